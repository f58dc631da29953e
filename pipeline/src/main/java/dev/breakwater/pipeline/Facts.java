package dev.breakwater.pipeline;

import dev.breakwater.api.fact.Fact;
import dev.breakwater.api.source.Attempt;
import java.util.Map;

/** What each source said to each question so far. A pass asks only the questions that are not here. */
public record Facts(Map<Question, Attempt<? extends Fact>> attempts) {
    public static final Facts NONE = new Facts(Map.of());

    /** One thing that one source was asked, worded the same way in every pass. */
    public record Question(String source, String about) {}
}
