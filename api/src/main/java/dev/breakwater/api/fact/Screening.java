package dev.breakwater.api.fact;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One subject's result from sanctions and PEP lists.
 *
 * @param shortfall why these hits may not be all; absent when the subject was screened in full
 */
public record Screening(List<Hit> hits, @Nullable String shortfall, List<String> notes) implements Fact {

    public Screening(List<Hit> hits, @Nullable String shortfall) {
        this(hits, shortfall, List.of());
    }
}
