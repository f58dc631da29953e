package dev.breakwater.pipeline;

import dev.breakwater.api.fact.Fact;
import dev.breakwater.api.report.Check;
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

    /** These facts without what the sources behind these breakers failed to answer, so that a pass asks them again. */
    public Facts reopening(Set<String> breakers) {
        Map<Question, Attempt<? extends Fact>> kept = new HashMap<>(attempts);
        kept.values()
                .removeIf(attempt -> breakers.contains(attempt.breaker())
                        && attempt.failure().isPresent()
                        && !Check.AttemptSummary.of(attempt).isFinalRefusal());
        return new Facts(kept);
    }

    /** Whether the question still waits for the very call that gives this reply. A rerun may have asked it anew. */
    public boolean awaits(Investigation.LateReply reply) {
        Attempt<?> now = attempts.get(reply.question());
        return now != null && now.outcome() == Outcome.PENDING && now.at().equals(reply.askedAt());
    }

    /** These facts with the replies, which must have arrived, in place of what was PENDING. */
    public Facts with(List<Investigation.LateReply> replies) {
        Map<Question, Attempt<? extends Fact>> merged = new HashMap<>(attempts);
        replies.forEach(reply -> merged.put(reply.question(), reply.attempt().join()));
        return new Facts(merged);
    }

    /** The attempts that {@code earlier} does not have. */
    public List<Attempt<? extends Fact>> since(Facts earlier) {
        List<Attempt<? extends Fact>> added = new ArrayList<>();
        attempts.forEach((question, attempt) -> {
            if (!attempt.equals(earlier.attempts.get(question))) {
                added.add(attempt);
            }
        });
        return added;
    }

    /** One thing that one source was asked, worded the same way in every pass. */
    public record Question(String source, String about) {}
}
