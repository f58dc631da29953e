package dev.breakwater.pipeline.ask;

import dev.breakwater.api.report.CheckId;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Set;

/**
 * The settings that shape a report.
 *
 * @param timeLimit how long a caller waits at most, whatever is down
 * @param movesOn whether the next tier starts as soon as a call is overdue
 * @param waitedFor the breakers whose calls are waited for even so
 * @param background whether other passes' calls go first
 * @param mostMediaSearches how many media searches a case gets, since each is a paid call
 */
public record Policy(
        Set<CheckId> required,
        Duration timeLimit,
        boolean movesOn,
        Set<String> waitedFor,
        boolean background,
        int mostMediaSearches,
        boolean sandbox) {
    public static final Policy DEFAULT = new Policy(
            EnumSet.of(CheckId.IDENTITY, CheckId.PARTIES, CheckId.SANCTIONS, CheckId.PEP),
            Duration.ofSeconds(15),
            true,
            Set.of(),
            false,
            50,
            false);

    /** A batch's row waits longer for its turn at a source, so that our own pacing does not send it to a paid tier. */
    public Policy forBatches() {
        return new Policy(required, timeLimit.multipliedBy(4), movesOn, waitedFor, true, mostMediaSearches, sandbox);
    }

    /** Nobody waits for such a pass, so the sources that it retries may be slower than the time limit. */
    public Policy retrying(Set<String> breakers) {
        return new Policy(required, Duration.ofMinutes(5), movesOn, breakers, true, mostMediaSearches, sandbox);
    }
}
