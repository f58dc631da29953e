package dev.breakwater.pipeline.heal;

import dev.breakwater.api.report.Check.AttemptSummary;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.HeldLists;
import dev.breakwater.api.source.Outcome;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what a case waits for after a pass, and when it may try again. */
public record HealingPolicy(Duration retryAfter, Duration giveUpAfter) {
    public static final HealingPolicy DEFAULT = new HealingPolicy(Duration.ofSeconds(10), Duration.ofDays(7));

    private static final int MOST_DOUBLINGS = 8;

    /**
     * The breakers whose failures a pass asks again.
     *
     * @param inDoubt those that were failing for everyone, so that another failure says nothing about this case
     * @param lastTry those that the case gives up on if they fail again
     */
    public record Retry(Set<String> sources, Set<String> inDoubt, Set<String> lastTry) {
        public static final Retry NONE = new Retry(Set.of(), Set.of(), Set.of());

        /** The breakers whose failures are final after this pass. */
        public Set<String> givenUp(List<PendingRetry> before) {
            return Stream.concat(
                            lastTry.stream(),
                            before.stream().filter(PendingRetry::givenUp).map(PendingRetry::source))
                    .collect(Collectors.toSet());
        }
    }

    /** Every tier that failed is waited for, even where a lower one answered, so that the answer gets upgraded. */
    public List<PendingRetry> retriesAfter(Report report, List<PendingRetry> before, Retry retry) {
        Map<String, List<AttemptSummary>> failures = report.checks().entrySet().stream()
                .flatMap(check -> check.getValue().attempts().stream()
                        .filter(attempt -> isWorthRetrying(attempt, report.hasGapIn(check.getKey()))))
                .collect(Collectors.groupingBy(AttemptSummary::breaker, TreeMap::new, Collectors.toList()));
        List<PendingRetry> retries = new ArrayList<>();
        failures.forEach((source, attempts) -> {
            PendingRetry old = before.stream()
                    .filter(pending -> pending.source().equals(source))
                    .findFirst()
                    .orElse(null);
            boolean failedAnew = old == null
                    || retry.sources.contains(source)
                    || attempts.stream()
                            .anyMatch(attempt -> attempt.sent() && attempt.at().isAfter(old.failedAt()));
            retries.add(old != null && !failedAnew ? old : next(source, attempts, old, retry, report.createdAt()));
        });
        return retries;
    }

    /** The wait after a call that was turned away unsent, which says nothing about the source. */
    public Duration briefPause() {
        return retryAfter.dividedBy(10);
    }

    /** The first wait, doubled for each further failure, up to 256 times. */
    public Duration backOff(int failures) {
        return retryAfter.multipliedBy(1L << Math.clamp(failures - 1L, 0, MOST_DOUBLINGS));
    }

    /** A wait for a key never ends, because the operator may add one at any time. */
    public boolean hasWaitedTooLong(PendingRetry retry, Instant now) {
        return !retry.needsKey()
                && !retry.isForLists()
                && !now.isBefore(retry.since().plus(giveUpAfter));
    }

    private PendingRetry next(
            String source, List<AttemptSummary> failures, @Nullable PendingRetry old, Retry retry, Instant now) {
        boolean needsKey = failures.stream()
                .allMatch(attempt ->
                        attempt.outcome() == Outcome.CREDENTIALS || attempt.outcome() == Outcome.NOT_CONFIGURED);
        // The time spent waiting for a key does not count toward giving up.
        Instant since = old == null || (old.needsKey() && !needsKey) ? now : old.since();
        if (source.equals(HeldLists.ID)) {
            // The time of the search, so that a list which has loaded since then is seen as new.
            return new PendingRetry(
                    source, false, false, 0, since, failures.getFirst().at(), now.plus(retryAfter));
        }
        boolean givenUp = !needsKey && (retry.lastTry.contains(source) || (old != null && old.givenUp()));
        if (old != null && failures.stream().noneMatch(AttemptSummary::sent)) {
            // Turned away by the breaker or by pacing: no try, so no new back-off.
            return new PendingRetry(
                    source, needsKey, givenUp, old.tries(), since, old.failedAt(), now.plus(briefPause()));
        }
        // A call that was left running is counted when it ends.
        boolean isRunning = old == null
                && failures.stream().allMatch(attempt -> !attempt.sent() || attempt.outcome() == Outcome.PENDING);
        int tries = (old == null ? 0 : old.tries()) + (isRunning ? 0 : 1);
        return new PendingRetry(
                source,
                needsKey,
                givenUp,
                tries,
                since,
                now,
                now.plus(backOff(retry.inDoubt.contains(source) ? 1 : tries)));
    }

    private static boolean isWorthRetrying(AttemptSummary attempt, boolean checkHasGap) {
        return switch (attempt.outcome()) {
            case ANSWERED, NOT_FOUND -> false;
            case REFUSED -> !attempt.isFinalRefusal();
            case UNAVAILABLE, TIMED_OUT, BAD_REPLY, THROTTLED, CREDENTIALS, BREAKER_OPEN, PENDING -> true;
            // Having no key for a tier is a choice. Its later arrival fills gaps, but redoes no finished check.
            case NOT_CONFIGURED -> checkHasGap;
        };
    }
}
