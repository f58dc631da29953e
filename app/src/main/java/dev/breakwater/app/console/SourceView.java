package dev.breakwater.app.console;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.breakwater.api.source.Outcome;
import dev.breakwater.app.sources.RecentCalls;
import dev.breakwater.clients.guard.BreakerState;
import dev.breakwater.clients.guard.SourceStatus;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * One breaker as the status page shows it.
 *
 * @param isUnused true for lists of which none is enabled
 * @param listFlaws why each of its lists clears nobody; a closed breaker says nothing about that
 */
public record SourceView(
        SourceStatus status,
        boolean isRegion,
        int failuresToOpen,
        List<RecentCalls.Call> calls,
        boolean isUnused,
        List<String> listFlaws) {

    public String name() {
        return isRegion ? Format.source(status.id()) : status.name();
    }

    public Label label() {
        if (isUnused) {
            return Label.of(Outcome.NOT_CONFIGURED);
        }
        return listFlaws.isEmpty() || status.hold() != null ? Label.of(status) : Label.CLEARS_NOBODY;
    }

    /** Whether calls go through. */
    public boolean isWell() {
        return status.state() == BreakerState.CLOSED && status.unanswered() == 0 && status.coolingDownUntil() == null;
    }

    /** What happens next, with its countdown; empty while all is well. */
    public String outlook() {
        if (status.hold() != null) {
            return "The hold ends in " + Format.until(status.hold().until());
        } else if (status.openUntil() != null) {
            return "Probe in " + Format.until(status.openUntil());
        } else if (status.coolingDownUntil() != null) {
            return "Asked for a pause, which ends in " + Format.until(status.coolingDownUntil());
        } else if (status.state() == BreakerState.HALF_OPEN) {
            return "The next call is the probe";
        } else if (status.refusesCredentials()) {
            return "It refuses our key or address";
        } else if (status.unanswered() > 0) {
            return Format.count(status.unanswered(), "call") + " in a row unanswered";
        }
        return Format.sentence(requireNonNullElse(
                status.notConfigured(), isUnused ? "it is left out of breakwater.lists.enabled" : ""));
    }

    /** The median and the slowest of the recent calls that were sent. */
    public String latency() {
        long[] millis = calls.stream()
                .filter(RecentCalls.Call::sent)
                .mapToLong(RecentCalls.Call::millis)
                .sorted()
                .toArray();
        return millis.length == 0
                ? ""
                : Format.millis(millis[millis.length / 2]) + " / " + Format.millis(millis[millis.length - 1]);
    }

    /** The recent calls in words, for those who cannot see their marks. */
    public String history() {
        return calls.stream()
                .collect(Collectors.groupingBy(RecentCalls.Call::outcome, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(count ->
                        count.getValue() + " " + Label.of(count.getKey()).text().toLowerCase(Locale.ROOT))
                .collect(joining(", "));
    }
}
