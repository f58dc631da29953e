package dev.breakwater.api.source;

import dev.breakwater.api.fact.Fact;
import java.time.Instant;

/** A question, with one source's answer or failure, its time and its evidence. */
public record Observation<T extends Fact>(Question<T> question, Attempt<T> attempt) {

    /** A case keeps one observation for each source and question. */
    public record Key(String source, Question<?> question) {}

    public Key key() {
        return new Key(attempt.source(), question);
    }

    public boolean isFailure() {
        return attempt.failure().isPresent();
    }

    /** A failure does not expire: it stands until healing asks again. */
    public boolean hasExpired(Instant now) {
        return !isFailure() && !now.isBefore(attempt.at().plus(question.maxAge()));
    }
}
