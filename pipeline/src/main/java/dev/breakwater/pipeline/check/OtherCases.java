package dev.breakwater.pipeline.check;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.CompanyId;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.DecidedFinding;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.PartyFinding;
import dev.breakwater.api.report.RecordFinding;
import dev.breakwater.api.report.RecordFinding.Concern;
import dev.breakwater.api.report.Report;
import dev.breakwater.pipeline.judge.Findings;
import dev.breakwater.pipeline.judge.Scene;
import java.time.Instant;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The newest reports of other cases of the same company. What they have learned since this case last asked is known to
 * the server, so an outage or an older answer must not hide it here.
 *
 * @param own this case's newest version, if it has one
 */
public record OtherCases(List<Report> reports, @Nullable Report own) {
    /** Those that say something about the company itself. The others are about what a request gave for it. */
    private static final Set<Concern> ABOUT_THE_COMPANY = EnumSet.of(
            Concern.DISSOLVED,
            Concern.LIQUIDATION,
            Concern.INSOLVENT,
            Concern.STRIKE_OFF_PROPOSED,
            Concern.REGISTRARS_REMARK,
            Concern.PAST_INSOLVENCY);

    public static OtherCases of(Report own, EarlierReports store) {
        return of(own.company(), own.companyId(), own, store);
    }

    public static OtherCases of(
            Company company, @Nullable CompanyId pinned, @Nullable Report own, EarlierReports store) {
        return new OtherCases(
                company.idOr(pinned)
                        .map(id -> store.otherCasesOf(id, own == null ? "" : own.id()))
                        .orElse(List.of()),
                own);
    }

    /** When one of them read a later record, with another status or name or with a party whom this case lacks. */
    public Optional<Instant> changedRecordAt() {
        return reports.stream()
                .filter(other -> own != null
                        && asOf(other, CheckId.IDENTITY).isAfter(asOf(own, CheckId.IDENTITY))
                        && differs(other, own))
                .map(other -> asOf(other, CheckId.IDENTITY))
                .max(Comparator.naturalOrder());
    }

    /** Whether a pass would learn something from them. */
    public boolean haveNews() {
        return changedRecordAt().isPresent()
                || (own != null && newFindings().stream().anyMatch(new Scene(own)::isTouchedBy));
    }

    /** Their open findings that are later than this case's own answers, and that it does not have. */
    public List<DecidedFinding> newFindings() {
        return reports.stream()
                .flatMap(other -> other.findings().stream()
                        .filter(finding -> !(finding instanceof RecordFinding entry)
                                || ABOUT_THE_COMPANY.contains(entry.concern()))
                        .filter(finding -> finding.lastSeenAt().isAfter(asOf(own, finding.check())))
                        .filter(finding -> !isShownHere(finding))
                        .map(new Scene(other)::describe))
                .toList();
    }

    /** With the ties that were read since. The declared ones have none: only their own case's caller vouches for them. */
    public List<Party> parties() {
        Instant since = asOf(own, CheckId.IDENTITY);
        return reports.stream()
                .flatMap(other -> other.parties().stream())
                .map(party -> party.withId(null)
                        .withTies(party.ties().stream()
                                .filter(tie -> tie.at().isAfter(since))
                                .toList()))
                .filter(party -> !party.ties().isEmpty())
                .toList();
    }

    /** This case's newest version first, if a source has identified its company. */
    public List<Report> withOwn() {
        return Stream.concat(Stream.ofNullable(own).filter(report -> report.companyId() != null), reports.stream())
                .toList();
    }

    /** Every name that any case knows the company by. */
    public List<String> names() {
        return withOwn().stream()
                .flatMap(report -> report.company().names().stream())
                .toList();
    }

    /** The LEI that GLEIF has confirmed for any of the cases. */
    public Optional<String> lei() {
        return withOwn().stream()
                .flatMap(report -> Stream.ofNullable(report.company().lei()))
                .findFirst();
    }

    /** One record can match two parties, so a hit on a namesake does not count. */
    private boolean isShownHere(Finding other) {
        Predicate<Finding> isOnSameParty =
                finding -> !(finding instanceof PartyFinding hit && other instanceof PartyFinding another)
                        || hit.party().equals(another.party());
        return own != null
                && Findings.showedAllOf(
                        own.allFindings().stream().filter(isOnSameParty).toList(), other);
    }

    private static boolean differs(Report other, Report own) {
        Set<String> known = own.everyone().stream()
                .flatMap(party -> party.names().stream())
                .map(Words::key)
                .collect(Collectors.toSet());
        return other.company().status() != own.company().status()
                || Stream.concat(
                                Stream.ofNullable(other.company().name()),
                                other.parties().stream()
                                        .filter(party -> !party.declared())
                                        .map(Party::name))
                        .anyMatch(name -> !known.contains(Words.key(name)));
    }

    private static Instant asOf(@Nullable Report report, CheckId check) {
        return Optional.ofNullable(report)
                .flatMap(known -> known.check(check))
                .map(Check::asOf)
                .orElse(Instant.EPOCH);
    }
}
