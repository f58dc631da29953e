package dev.breakwater.app.cases;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.report.DecidedFinding;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.PartyFinding;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Verdict;
import dev.breakwater.pipeline.Investigation;
import dev.breakwater.pipeline.heal.PendingRetry;
import dev.breakwater.pipeline.judge.CaseLifecycle;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that one transaction does to a case.
 *
 * @param next the report as it would be now, which becomes a version if it is news
 * @param isNews whether it is, apart from what follows for the case's state
 * @param pass what the sources said, if any were asked
 * @param decision what a person decided, if this is their doing
 * @param lapses the dismissals that confirmations in other cases have ended
 * @param confirmationsSeen the store's count when the decisions were read; absent if nothing was judged
 */
public record CaseUpdate(
        Case before,
        Report next,
        boolean isNews,
        @Nullable Pass pass,
        @Nullable Decision decision,
        List<Decision> lapses,
        @Nullable Long confirmationsSeen) {

    /** What a pass leaves for the next. */
    public record Pass(Investigation investigation, List<PendingRetry> retries) {}

    /** For a decision that calls nothing clear, and so needs no judging: a rejection, or the pick of a candidate. */
    public static CaseUpdate recording(Case before, Decision decision) {
        return new CaseUpdate(before, requireNonNull(before.report()), false, null, decision, List.of(), null);
    }

    /** For an update that comes from a pass. */
    Investigation investigation() {
        return requireNonNull(pass).investigation();
    }

    public CaseUpdate withoutDecision() {
        return new CaseUpdate(before, next, isNews, pass, null, lapses, confirmationsSeen);
    }

    public boolean addsVersion() {
        return isNews
                || !lapses.isEmpty()
                || (confirmationsSeen != null && reopening().isPresent());
    }

    /** The case's newest version once this is saved. */
    Report newest() {
        return addsVersion() ? next : requireNonNull(before.report());
    }

    /** For the trail, in order. */
    List<Decision> entries() {
        return Stream.of(Stream.ofNullable(decision), lapses.stream(), reopening().stream())
                .flatMap(Function.identity())
                .toList();
    }

    CaseLifecycle lifecycle() {
        CaseLifecycle lifecycle = before.lifecycle();
        for (Decision entry : entries()) {
            lifecycle = lifecycle.after(entry, newest());
        }
        return lifecycle;
    }

    /** Whether the new version holds nothing that its decider must read before their next decision. */
    boolean isDecidersOwn() {
        return decision != null
                && addsVersion()
                && (pass == null || CaseLifecycle.addsNothing(requireNonNull(before.report()), next));
    }

    /** Whether the decision confirms a hit or takes a confirmation back, either of which other cases must follow. */
    boolean reachesOtherCases() {
        DecidedFinding hit = decision == null ? null : decision.hit();
        return hit != null
                && hit.finding() instanceof PartyFinding
                && Stream.of(requireNonNull(before.report()), next)
                        .flatMap(report -> report.finding(hit.id()).stream())
                        .anyMatch(finding -> finding.is(Verdict.Kind.CONFIRMED));
    }

    private Optional<Decision> reopening() {
        return (decision == null ? before.lifecycle() : before.lifecycle().after(decision, next)).reopening(next);
    }
}
