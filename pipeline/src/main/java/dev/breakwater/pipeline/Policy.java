package dev.breakwater.pipeline;

import dev.breakwater.api.report.CheckId;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Set;

/**
 * The settings that shape a report.
 *
 * @param timeLimit how long a caller waits at most, whatever is down
 * @param mostMediaSearches how many names get a media search, since each is a paid call
 */
public record Policy(Set<CheckId> required, Duration timeLimit, int mostMediaSearches, boolean sandbox) {
    public static final Policy DEFAULT = new Policy(
            EnumSet.of(CheckId.IDENTITY, CheckId.PARTIES, CheckId.SANCTIONS, CheckId.PEP),
            Duration.ofSeconds(15),
            50,
            false);

    public Policy withTimeLimit(Duration limit) {
        return new Policy(required, limit, mostMediaSearches, sandbox);
    }
}
