package dev.breakwater.pipeline.judge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.RecordFinding;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Verdict;
import dev.breakwater.api.source.Outcome;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns what the checks learned, the version before and people's decisions into the next version. It asks nobody and
 * stores nothing, so the same input always gives the same report.
 *
 * @param required the checks whose gaps make a report INCOMPLETE
 */
public record Judge(Set<CheckId> required, boolean sandbox) {
    private static final Set<CheckId> ON_EVERY_PARTY = EnumSet.of(CheckId.SANCTIONS, CheckId.PEP, CheckId.MEDIA);

    public Report judge(String id, Draft draft, @Nullable Report previous, DecisionsInForce decisions, Instant now) {
        var scene = new Scene(id, draft);
        List<Finding> open = new ArrayList<>();
        List<Finding> dismissed = new ArrayList<>();
        for (Finding finding : StandingFindings.of(
                draft,
                previous == null ? List.of() : previous.allFindings(),
                Stream.concat(
                                decisions.confirmedOnPartiesOf(
                                        scene, previous == null ? List.of() : previous.everyone()),
                                fromOtherCases(draft, scene))
                        .toList())) {
            Finding judged = finding.with(finding.id(), decisions.verdict(finding, scene, now));
            (judged.is(Verdict.Kind.DISMISSED) ? dismissed : open).add(judged);
        }
        Map<CheckId, Check> checks = new EnumMap<>(CheckId.class);
        List<Gap> gaps = new ArrayList<>();
        draft.checks().forEach((check, learned) -> {
            List<Gap> own = Stream.concat(learned.gaps().stream(), leftByDismissals(check, dismissed, draft.company()))
                    .toList();
            gaps.addAll(own);
            checks.put(
                    check,
                    check(
                            learned,
                            open.stream().anyMatch(finding -> finding.check() == check),
                            own,
                            check == CheckId.PARTIES && draft.company().status() == CompanyStatus.DISSOLVED
                                    ? "The company is dissolved, and nobody serves."
                                    : learned.notApplicable(),
                            previous == null
                                    ? null
                                    : previous.check(check).map(Check::asOf).orElse(null)));
        });
        var report = new Report(
                id,
                previous == null ? 1 : previous.version() + 1,
                now,
                sandbox,
                draft.request().reference(),
                recommend(open, gaps),
                gaps.isEmpty(),
                draft.request(),
                draft.companyId(),
                draft.company(),
                draft.candidates(),
                draft.parties(),
                checks,
                open,
                dismissed,
                gaps,
                draft.lists(),
                List.of());
        return previous == null ? report : report.withChanges(Changes.between(previous, report));
    }

    /** One check on its own, for a caller who watches a first pass or screens a name without a case. */
    public static Check alone(Draft.Learned learned) {
        return check(learned, !learned.findings().isEmpty(), learned.gaps(), learned.notApplicable(), null);
    }

    /** Where this case has asked in full and later, its own answer counts. */
    private static Stream<Finding> fromOtherCases(Draft draft, Scene scene) {
        return draft.ofOtherCases().stream().flatMap(known -> {
            Finding finding = known.finding();
            if (finding instanceof RecordFinding) {
                return Stream.of(finding);
            }
            boolean mayHaveMissedIt = requireNonNull(draft.checks().get(finding.check())).attempts().stream()
                    .anyMatch(attempt -> attempt.outcome() != Outcome.NOT_CONFIGURED
                            && (attempt.cause() != null || attempt.at().isBefore(finding.lastSeenAt())));
            return scene.carryOver(known, false, party -> mayHaveMissedIt);
        });
    }

    /** The status follows from what was learned and is never set, so no check can pass by default. */
    private static Check check(
            Draft.Learned learned,
            boolean hasOpenFindings,
            List<Gap> gaps,
            @Nullable String notApplicable,
            @Nullable Instant lastTrue) {
        Check.Status status;
        if (hasOpenFindings) {
            status = Check.Status.FLAGGED;
        } else if (!gaps.isEmpty()) {
            status = Check.Status.NOT_ASSESSED;
        } else {
            status = notApplicable == null ? Check.Status.PASSED : Check.Status.NOT_APPLICABLE;
        }
        return new Check(
                status,
                learned.source(),
                gaps.isEmpty() ? notApplicable : gaps.stream().map(Gap::reason).collect(joining(" ")),
                gaps.isEmpty()
                        ? null
                        : gaps.stream().map(Gap::nextStep).distinct().collect(joining(" ")),
                gaps.isEmpty() ? Check.oldestAnswer(learned.attempts()) : lastTrue,
                learned.notes(),
                learned.attempts());
    }

    private static Recommendation recommend(List<Finding> findings, List<Gap> gaps) {
        if (findings.stream().anyMatch(Finding::stops)) {
            return Recommendation.STOP;
        } else if (!findings.isEmpty()) {
            return Recommendation.REVIEW;
        }
        return gaps.stream().anyMatch(Gap::required) ? Recommendation.INCOMPLETE : Recommendation.NO_FINDINGS;
    }

    /** Dismissing "the company is dissolved" does not read its officers, nor does dismissing "no such number" verify it. */
    private Stream<Gap> leftByDismissals(CheckId check, List<Finding> dismissed, Company company) {
        return dismissed.stream()
                .filter(finding ->
                        finding instanceof RecordFinding entry && leavesOpen(entry.concern(), check, company))
                .map(finding -> GapWording.word(
                        check,
                        required.contains(check),
                        Shortfall.of(Gap.Kind.LEFT_BY_DISMISSAL, finding.summary()),
                        Set.of()));
    }

    private static boolean leavesOpen(RecordFinding.Concern concern, CheckId check, Company company) {
        return switch (concern) {
            case DISSOLVED ->
                company.status() == CompanyStatus.DISSOLVED
                        && (check == CheckId.PARTIES || ON_EVERY_PARTY.contains(check));
            // If the LEI is the company's after all, its parents have not been read.
            case OTHERS_LEI -> check == concern.check || ON_EVERY_PARTY.contains(check);
            case UNKNOWN_COMPANY, INVALID_VAT_NUMBER, UNKNOWN_LEI, ERRONEOUS_LEI, DEAD_PAGE -> check == concern.check;
            case LIQUIDATION,
                    INSOLVENT,
                    STATUS_UNKNOWN,
                    STRIKE_OFF_PROPOSED,
                    REGISTRARS_REMARK,
                    PAST_INSOLVENCY,
                    OTHER_NAME,
                    OTHER_COUNTRY,
                    OTHER_COURT,
                    OTHERS_VAT_NUMBER,
                    INACTIVE_LEI,
                    OTHERS_PAGE -> false;
        };
    }
}
