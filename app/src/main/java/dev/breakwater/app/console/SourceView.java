package dev.breakwater.app.console;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.breakwater.app.sources.RecentCalls;
import dev.breakwater.clients.guard.BreakerState;
import dev.breakwater.clients.guard.SourceStatus;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** One breaker as the status page shows it. */
public record SourceView(SourceStatus status, boolean isRegion, int failuresToOpen, List<RecentCalls.Call> calls) {

    public String name() {
        return isRegion
                ? status.name() + ": "
                        + status.id().substring(status.id().indexOf('-') + 1).toUpperCase(Locale.ROOT)
                : status.name();
    }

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
            return "It refuses our key";
        } else if (status.unanswered() > 0) {
            return Format.count(status.unanswered(), "call") + " in a row unanswered";
        }
        return Format.sentence(requireNonNullElse(status.notConfigured(), ""));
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
