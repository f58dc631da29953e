package dev.breakwater.pipeline.check;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.RecordFinding;
import dev.breakwater.api.report.RecordFinding.Concern;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.LeiIndex;
import dev.breakwater.api.source.Source;
import dev.breakwater.pipeline.judge.SearchDone;
import dev.breakwater.pipeline.judge.Shortfall;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the identity check makes of the entry that it has found. */
final class RecordAssessment {
    /** What a source that shows no insolvency or winding-up cannot contradict. */
    private static final Set<Concern> PROCEEDINGS =
            EnumSet.of(Concern.LIQUIDATION, Concern.INSOLVENT, Concern.PAST_INSOLVENCY);

    private final Assessment check;
    private final Attempt<?> attempt;
    private final Set<Concern> raised = EnumSet.noneOf(Concern.class);

    RecordAssessment(Assessment check, Attempt<?> attempt) {
        this.check = check;
        this.attempt = attempt;
    }

    /** {@code tiers} are the country's directories in order, behind which the LEI index comes last. */
    void assess(CompanyRecord record, InvestigationRequest request, List<Directory> tiers, LeiIndex leiIndex) {
        check.answeredBy(attempt);
        check.examined(attempt);
        record.notes().forEach(check::note);
        record.warnings().forEach(this::flag);
        flagStatus(record.company().status());
        compare(record.company(), request);
        replaceLowerTiers(tiers, leiIndex);
    }

    static boolean isProceeding(Finding finding) {
        return finding instanceof RecordFinding entry && PROCEEDINGS.contains(entry.concern());
    }

    /** For a lower tier's entry, whose word counts only on what the higher one does not publish. */
    void assessProceedings(CompanyRecord record) {
        CompanyStatus status = record.company().status();
        if (status != CompanyStatus.UNKNOWN) {
            check.searched(new SearchDone.OfRecord(Set.of(attempt.source()), attempt.at(), PROCEEDINGS));
            flagStatus(status);
        }
    }

    private void flag(CompanyRecord.Warning warning) {
        switch (warning) {
            case STRIKE_OFF_PROPOSED ->
                flag(Concern.STRIKE_OFF_PROPOSED, null, "There is a proposal to strike the company off.");
            case REGISTRARS_REMARK ->
                flag(Concern.REGISTRARS_REMARK, null, "The registrar has put a warning on the company's entry.");
            case PAST_INSOLVENCY ->
                flag(
                        Concern.PAST_INSOLVENCY,
                        null,
                        "The insolvency register has a record of the company, which may be of a closed case.");
        }
    }

    private void flagStatus(CompanyStatus status) {
        switch (status) {
            case ACTIVE -> {}
            case DISSOLVED -> flag(Concern.DISSOLVED, null, "The company is dissolved.");
            case LIQUIDATION -> flag(Concern.LIQUIDATION, null, "The company is being wound up.");
            case INSOLVENT -> flag(Concern.INSOLVENT, null, "The company is in an insolvency procedure.");
            case UNKNOWN -> flag(Concern.STATUS_UNKNOWN, null, "The source does not say that the company is active.");
        }
    }

    private void compare(Company company, InvestigationRequest request) {
        if (company.name() == null) {
            check.gap(Shortfall.of(Gap.Kind.LEGAL_NAME_WITHHELD));
        } else if (request.name() != null && CompanyName.conflicts(request.name(), company.names())) {
            flag(
                    Concern.OTHER_NAME,
                    company.name(),
                    "The given name is %s, but the company is %s.".formatted(request.name(), company.name()));
        }
        RegistrationNumber given = request.number();
        company.number()
                .filter(found -> given != null && given.isAtAnotherCourtThan(found))
                .ifPresent(found -> flag(
                        Concern.OTHER_COURT,
                        found.court(),
                        "The given number is %s, but the entry that was found is %s.".formatted(given, found)));
        if (!company.country().equals(request.country().code())) {
            flag(
                    Concern.OTHER_COUNTRY,
                    company.country(),
                    "The company is in %s, not in %s.".formatted(company.country(), request.country()));
        }
    }

    /** On a fact that both give, a higher tier's word replaces a lower one's, whose finding goes with it. */
    private void replaceLowerTiers(List<Directory> tiers, LeiIndex leiIndex) {
        List<Directory> fromThisOn = tiers.stream()
                .dropWhile(tier -> !tier.id().equals(attempt.source()))
                .toList();
        if (!fromThisOn.isEmpty()) {
            Set<Concern> shown = EnumSet.allOf(Concern.class);
            if (!fromThisOn.getFirst().publishes().contains(Directory.Published.PROCEEDINGS)) {
                shown.removeAll(PROCEEDINGS);
            }
            shown.addAll(raised);
            check.searched(new SearchDone.OfRecord(
                    Stream.concat(fromThisOn.stream(), Stream.of(leiIndex))
                            .map(Source::id)
                            .collect(Collectors.toSet()),
                    attempt.at(),
                    shown));
        }
        // A company that was found is not unknown, whoever else does not list it.
        check.searched(new SearchDone.OfRecord(
                tiers.stream()
                        .filter(tier -> !tier.publishes().contains(Directory.Published.EVERY_COMPANY))
                        .map(Source::id)
                        .collect(Collectors.toSet()),
                attempt.at(),
                Set.of(Concern.UNKNOWN_COMPANY)));
    }

    private void flag(Concern concern, @Nullable String about, String summary) {
        raised.add(concern);
        check.flag(concern, about, attempt, summary);
    }
}
