package dev.breakwater.pipeline;

import dev.breakwater.api.report.CheckId;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Set;

/**
 * The settings that shape a report.
 *
 * @param timeLimit how long a caller waits at most, whatever is down
 * @param mostMediaSearches how many media searches a case gets, since each is a paid call
 */
public record Policy(
        Set<CheckId> required, Duration timeLimit, Urgency urgency, int mostMediaSearches, boolean sandbox) {
    public static final Policy DEFAULT = new Policy(
            EnumSet.of(CheckId.IDENTITY, CheckId.PARTIES, CheckId.SANCTIONS, CheckId.PEP),
            Duration.ofSeconds(15),
            Urgency.MOVES_ON,
            50,
            false);

    /** What a pass does about a slow call. */
    public enum Urgency {
        /** Starts the next tier as soon as the call is overdue. */
        MOVES_ON,
        /** Waits for the call's timeout or the time limit. */
        WAITS,
        /** Waits, and lets other passes' calls go first. */
        BACKGROUND
    }

    /** Nobody waits for such a pass, so a source that is slower than the time limit can still answer it. */
    public Policy inBackground() {
        return new Policy(required, Duration.ofMinutes(5), Urgency.BACKGROUND, mostMediaSearches, sandbox);
    }
}
