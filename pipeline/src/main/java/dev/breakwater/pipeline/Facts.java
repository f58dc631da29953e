package dev.breakwater.pipeline;

import dev.breakwater.api.fact.Fact;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What each source said to each question so far. A pass asks only the questions that are not here. */
public record Facts(Map<Question, Attempt<? extends Fact>> attempts) {
    public static final Facts NONE = new Facts(Map.of());

    /** These facts without what the given sources failed to answer, so that a pass asks them again. */
    public Facts reopening(Set<String> sources) {
        Map<Question, Attempt<? extends Fact>> kept = new HashMap<>(attempts);
        kept.values()
                .removeIf(attempt -> sources.contains(attempt.source())
                        && attempt.failure().isPresent()
                        && attempt.outcome() != Outcome.REFUSED);
        return new Facts(kept);
    }

    /** The attempts that {@code earlier} does not have. */
    public List<Attempt<? extends Fact>> since(Facts earlier) {
        List<Attempt<? extends Fact>> added = new ArrayList<>();
        attempts.forEach((question, attempt) -> {
            if (!earlier.attempts.containsKey(question)) {
                added.add(attempt);
            }
        });
        return added;
    }

    /** One thing that one source was asked, worded the same way in every pass. */
    public record Question(String source, String about) {}
}
