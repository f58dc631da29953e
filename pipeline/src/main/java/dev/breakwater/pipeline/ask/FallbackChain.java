package dev.breakwater.pipeline.ask;

import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import dev.breakwater.api.source.Source;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.microprofile.faulttolerance.exceptions.CircuitBreakerOpenException;

/** Asks sources in order until one settles the question. An open breaker sends it to the next, with no wait. */
public final class FallbackChain<T> {
    private record Tier<T>(Source source, Supplier<Attempt<T>> ask) {}

    private final QuestionRun run;
    private final List<Tier<T>> tiers = new ArrayList<>();

    public FallbackChain(QuestionRun run) {
        this.run = run;
    }

    public FallbackChain<T> then(Source source, Supplier<Attempt<T>> ask) {
        tiers.add(new Tier<>(source, ask));
        return this;
    }

    /** Every attempt, in order. Only the last can hold an answer. */
    public List<Attempt<T>> attempts() {
        List<Attempt<T>> attempts = new ArrayList<>();
        for (Tier<T> tier : tiers) {
            Attempt<T> attempt;
            try {
                attempt = tier.ask.get();
            } catch (CircuitBreakerOpenException open) {
                attempt = breakerOpen(tier.source, run.now());
            }
            attempts.add(attempt);
            if (settles(tier.source, attempt)) {
                break;
            }
        }
        return attempts;
    }

    static <T> Attempt<T> breakerOpen(Source source, Instant at) {
        return Attempt.notSent(source, Outcome.BREAKER_OPEN, "its circuit breaker is open", at);
    }

    /** "No such company" is final only from a register that lists them all. Anyone else may simply not know it. */
    private static boolean settles(Source source, Attempt<?> attempt) {
        return switch (attempt.result()) {
            case Result.Answered<?> answered -> true;
            case Result.NotFound<?> notFound ->
                source instanceof Directory directory
                        && directory.publishes().contains(Directory.Published.EVERY_COMPANY);
            case Result.Failed<?> failed -> false;
        };
    }
}
