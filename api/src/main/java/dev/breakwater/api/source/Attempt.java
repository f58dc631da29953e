package dev.breakwater.api.source;

import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One question put to one source, and what came of it.
 *
 * @param breaker see {@link Source#breaker()}
 * @param at when the attempt began
 * @param sent false when the source was not called at all
 * @param evidence the reply, where there was one
 */
public record Attempt<T>(
        String source,
        String breaker,
        Result<T> result,
        Instant at,
        boolean sent,
        long millis,
        @Nullable Evidence evidence) {

    /** An attempt that ended before any call. */
    public static <T> Attempt<T> notSent(Source source, Outcome outcome, String cause, Instant at) {
        return new Attempt<>(source.id(), source.breaker(), Result.failed(outcome, cause), at, false, 0, null);
    }

    public Outcome outcome() {
        return switch (result) {
            case Result.Answered<T> answered -> Outcome.ANSWERED;
            case Result.NotFound<T> notFound -> Outcome.NOT_FOUND;
            case Result.Failed<T> failed -> failed.outcome();
        };
    }

    public Optional<T> value() {
        return result instanceof Result.Answered<T>(T value) ? Optional.of(value) : Optional.empty();
    }

    /** Why the source could not look. */
    public Optional<String> failure() {
        return result instanceof Result.Failed<T> failed ? Optional.of(failed.cause()) : Optional.empty();
    }

    public <U> Attempt<U> with(Result<U> other) {
        return new Attempt<>(source, breaker, other, at, sent, millis, evidence);
    }

    /** This attempt as the last step of a question that began with {@code first}, whose reply stays in the evidence. */
    public Attempt<T> after(Attempt<?> first) {
        return new Attempt<>(
                source,
                breaker,
                result,
                first.at,
                sent,
                first.millis + millis,
                evidence == null ? null : evidence.after(first.evidence));
    }

    /** Asks a second question with the answer to this one. */
    public <U> Attempt<U> followedBy(Function<T, Attempt<U>> next) {
        return value().map(next).map(second -> second.after(this)).orElseGet(this::unanswered);
    }

    public Attempt<T> orIfNotFound(Supplier<Attempt<T>> elsewhere) {
        return outcome() == Outcome.NOT_FOUND ? elsewhere.get().after(this) : this;
    }

    /** See {@link Result#unanswered()}. */
    public <U> Attempt<U> unanswered() {
        return with(result.unanswered());
    }

    /** The same attempt, with its answer read further. */
    public <U> Attempt<U> then(Function<T, Result<U>> next) {
        return with(result.then(next));
    }
}
