package dev.breakwater.api.fact;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One subject's result from sanctions and PEP lists.
 *
 * @param shortfall why these hits may not be all, however often the source is asked
 * @param awaited why they may not be all for now, such as a list that has yet to load
 * @param editions the lists that were searched; none when the source does not say
 */
public record Screening(
        List<Hit> hits,
        @Nullable String shortfall,
        @Nullable String awaited,
        List<String> notes,
        List<Edition> editions)
        implements Fact {

    /** A screening older than this clears nobody. */
    public static final Duration MAX_AGE = Duration.ofDays(1);

    public Screening(List<Hit> hits, @Nullable String shortfall) {
        this(hits, shortfall, null, List.of(), List.of());
    }

    public boolean isComplete() {
        return shortfall == null && awaited == null;
    }
}
