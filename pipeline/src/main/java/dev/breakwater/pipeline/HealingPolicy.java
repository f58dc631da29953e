package dev.breakwater.pipeline;

import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Outcome;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides what a case waits for after a pass, and when it may try again. */
public record HealingPolicy(Duration retryAfter, Duration giveUpAfter) {
    public static final HealingPolicy DEFAULT = new HealingPolicy(Duration.ofSeconds(10), Duration.ofDays(7));

    private static final int MOST_DOUBLINGS = 8;

    /**
     * The sources that a pass asked again.
     *
     * @param inDoubt those that were failing for everyone, so that another failure says nothing about this case
     */
    public record Retry(Set<String> sources, Set<String> inDoubt) {
        public static final Retry NONE = new Retry(Set.of(), Set.of());
    }

    /** Every tier that failed is waited for, even where a lower one answered, so that the answer gets upgraded. */
    public List<Wait> waitsAfter(Report report, List<Wait> before, Retry retry) {
        Map<String, List<Check.AttemptSummary>> failures = report.checks().values().stream()
                .flatMap(check -> check.attempts().stream().filter(attempt -> isWorthRetrying(attempt, check)))
                .collect(Collectors.groupingBy(Check.AttemptSummary::breaker, TreeMap::new, Collectors.toList()));
        List<Wait> waits = new ArrayList<>();
        failures.forEach((source, attempts) -> {
            Wait old = before.stream()
                    .filter(wait -> wait.source().equals(source))
                    .findFirst()
                    .orElse(null);
            boolean failedAnew = old == null
                    || retry.sources.contains(source)
                    || attempts.stream()
                            .anyMatch(attempt -> attempt.sent() && attempt.at().isAfter(old.failedAt()));
            waits.add(old != null && !failedAnew ? old : next(source, attempts, old, retry, report.createdAt()));
        });
        return waits;
    }

    /** The wait after a call that was turned away unsent, which says nothing about the source. */
    public Duration briefPause() {
        return retryAfter.dividedBy(10);
    }

    /** The first wait, doubled for each further failure, up to 256 times. */
    public Duration backOff(int failures) {
        return retryAfter.multipliedBy(1L << Math.clamp(failures - 1L, 0, MOST_DOUBLINGS));
    }

    /** The version that says that retries have ended; none if the report promised none. */
    public Optional<Report> giveUp(Report report, Instant now) {
        String ended = "Automatic retries ended on %s. Rerun the investigation."
                .formatted(LocalDate.ofInstant(now, ZoneOffset.UTC));
        UnaryOperator<String> reword = step -> step.replace(Assessment.AFTER_RECOVERY, ended);
        Map<CheckId, Check> checks = new EnumMap<>(report.checks());
        List<Report.Change> changes = new ArrayList<>();
        report.checks().forEach((id, check) -> {
            if (check.nextStep() != null && check.nextStep().contains(Assessment.AFTER_RECOVERY)) {
                checks.put(
                        id,
                        new Check(
                                check.status(),
                                check.source(),
                                check.reason(),
                                reword.apply(check.nextStep()),
                                check.notes(),
                                check.attempts()));
                changes.add(new Report.Change(id, ended));
            }
        });
        List<Gap> gaps = report.gaps().stream()
                .map(gap -> new Gap(gap.check(), gap.required(), gap.reason(), reword.apply(gap.nextStep())))
                .toList();
        return changes.isEmpty()
                ? Optional.empty()
                : Optional.of(new Report(
                        report.id(),
                        report.version() + 1,
                        now,
                        report.sandbox(),
                        report.reference(),
                        report.recommendation(),
                        report.complete(),
                        report.request(),
                        report.company(),
                        report.candidates(),
                        report.parties(),
                        checks,
                        report.findings(),
                        report.dismissed(),
                        gaps,
                        changes));
    }

    private Wait next(
            String source, List<Check.AttemptSummary> failures, @Nullable Wait old, Retry retry, Instant now) {
        boolean needsKey = failures.stream()
                .allMatch(attempt ->
                        attempt.outcome() == Outcome.CREDENTIALS || attempt.outcome() == Outcome.NOT_CONFIGURED);
        if (old != null && failures.stream().noneMatch(Check.AttemptSummary::sent)) {
            // Turned away by the breaker or by pacing: no try, so no new back-off.
            return new Wait(source, needsKey, old.tries(), old.since(), old.failedAt(), now.plus(briefPause()));
        }
        // A call that was left running is counted when it ends.
        boolean isRunning = old == null
                && failures.stream().allMatch(attempt -> !attempt.sent() || attempt.outcome() == Outcome.PENDING);
        int tries = (old == null ? 0 : old.tries()) + (isRunning ? 0 : 1);
        return new Wait(
                source,
                needsKey,
                tries,
                old == null ? now : old.since(),
                now,
                now.plus(backOff(retry.inDoubt.contains(source) ? 1 : tries)));
    }

    private static boolean isWorthRetrying(Check.AttemptSummary attempt, Check check) {
        return switch (attempt.outcome()) {
            case ANSWERED, NOT_FOUND -> false;
            case REFUSED -> !attempt.isFinalRefusal();
            case UNAVAILABLE, TIMED_OUT, BAD_REPLY, THROTTLED, CREDENTIALS, BREAKER_OPEN, PENDING -> true;
            // Having no key for a tier is a choice. Its later arrival fills gaps, but redoes no finished check.
            case NOT_CONFIGURED -> check.nextStep() != null;
        };
    }
}
