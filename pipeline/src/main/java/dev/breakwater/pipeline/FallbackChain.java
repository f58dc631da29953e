package dev.breakwater.pipeline;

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
final class FallbackChain<T> {
    private record Tier<T>(Source source, Supplier<Attempt<T>> ask) {}

    private final Pass pass;
    private final List<Tier<T>> tiers = new ArrayList<>();

    FallbackChain(Pass pass) {
        this.pass = pass;
    }

    /** A chain of one tier. */
    static <T> Attempt<T> only(Pass pass, Source source, Supplier<Attempt<T>> ask) {
        return new FallbackChain<T>(pass).then(source, ask).run().getLast();
    }

    FallbackChain<T> then(Source source, Supplier<Attempt<T>> ask) {
        tiers.add(new Tier<>(source, ask));
        return this;
    }

    /** Every attempt, in order. Only the last can hold an answer. */
    List<Attempt<T>> run() {
        List<Attempt<T>> attempts = new ArrayList<>();
        for (Tier<T> tier : tiers) {
            Attempt<T> attempt;
            try {
                attempt = tier.ask.get();
            } catch (CircuitBreakerOpenException open) {
                attempt = breakerOpen(tier.source, pass.now());
            }
            attempts.add(attempt);
            if (settles(attempt)) {
                break;
            }
        }
        return attempts;
    }

    static <T> Attempt<T> breakerOpen(Source source, Instant at) {
        return Attempt.notSent(source, Outcome.BREAKER_OPEN, "its circuit breaker is open", at);
    }

    /** A national register's "no such company" is final. Anyone else may simply not know the company. */
    static boolean settles(Attempt<?> attempt) {
        return switch (attempt.result()) {
            case Result.Answered<?> answered -> true;
            case Result.NotFound<?> notFound -> Directory.isRegister(attempt.source());
            case Result.Failed<?> failed -> false;
        };
    }
}
