package dev.breakwater.pipeline;

import dev.breakwater.api.fact.Fact;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import dev.breakwater.api.source.Source;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One run through the checks. It puts each question to a source at most once, however many checks need the answer, and
 * stops waiting in time. A call that it stops waiting for is left running: cancelling would count against a healthy
 * service's breaker.
 */
final class Pass {
    /** How long a question may be waited for, in thirtieths of the time limit. The rest is for writing the reply. */
    enum Until {
        /** Questions that yield names end early, so that those names can still be screened. */
        NAMES_ARE_DUE(24),
        END(28);

        private final int share;

        Until(int share) {
            this.share = share;
        }
    }

    private final long start = System.nanoTime();
    private final long thirtieth;
    private final Facts known;
    private final Executor threads;
    private final Clock clock;
    private final Map<Facts.Question, Call<?>> calls = new ConcurrentHashMap<>();

    private record Call<T extends Fact>(Instant at, CompletableFuture<Attempt<T>> attempt) {}

    Pass(Duration timeLimit, Facts known, Executor threads, Clock clock) {
        this.thirtieth = timeLimit.toNanos() / 30;
        this.known = known;
        this.threads = threads;
        this.clock = clock;
    }

    Instant now() {
        return clock.instant();
    }

    <T> CompletableFuture<T> fork(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, threads);
    }

    /** Works on all items side by side, and returns the results in order. */
    <Q, T> List<T> each(List<Q> items, Function<Q, T> work) {
        return items.stream().map(item -> fork(() -> work.apply(item))).toList().stream()
                .map(CompletableFuture::join)
                .toList();
    }

    /** Lets a source's {@code CircuitBreakerOpenException} through, for the fallback chain to catch. */
    <T extends Fact> Attempt<T> ask(Source source, String about, Supplier<Attempt<T>> call, Until until) {
        var question = new Facts.Question(source.id(), about);
        return waitFor(question, begin(question, () -> fork(call)), until);
    }

    /** Starts the questions that are still open, several to a call, so that {@link #ask} finds each under way. */
    <Q, T extends Fact> void askTogether(
            Source source,
            List<Q> items,
            Function<Q, String> about,
            int batchSize,
            Function<List<Q>, Attempt<List<Result<T>>>> call) {
        List<Q> open = items.stream()
                .distinct()
                .filter(item -> isOpen(new Facts.Question(source.id(), about.apply(item))))
                .toList();
        for (int from = 0; from < open.size() && !isOver(); from += batchSize) {
            List<Q> batch = open.subList(from, Math.min(open.size(), from + batchSize));
            CompletableFuture<Attempt<List<Result<T>>>> reply = fork(() -> call.apply(batch));
            for (int i = 0; i < batch.size(); i++) {
                int index = i;
                begin(
                        new Facts.Question(source.id(), about.apply(batch.get(i))),
                        () -> reply.thenApply(attempt -> attempt.then(results -> results.get(index))));
            }
        }
    }

    /** The attempts that this pass used, as they stand now. */
    Facts facts() {
        Map<Facts.Question, Attempt<? extends Fact>> attempts = new HashMap<>();
        calls.forEach((question, call) -> attempts.put(
                question,
                switch (call.attempt.state()) {
                    case SUCCESS -> call.attempt.resultNow();
                    case RUNNING, CANCELLED -> pending(question, call);
                    case FAILED -> FallbackChain.<Fact>breakerOpen(question.source(), call.at);
                }));
        return new Facts(attempts);
    }

    private boolean isOpen(Facts.Question question) {
        return !calls.containsKey(question) && !known.attempts().containsKey(question);
    }

    private boolean isOver() {
        return nanosLeft(Until.END) <= 0;
    }

    @SuppressWarnings("unchecked") // A question's wording fixes the type of its answer.
    private <T extends Fact> Call<T> begin(Facts.Question question, Supplier<CompletableFuture<Attempt<T>>> call) {
        return (Call<T>) calls.computeIfAbsent(question, unasked -> {
            Attempt<T> settled = (Attempt<T>) known.attempts().get(question);
            if (settled == null && isOver()) {
                settled = Attempt.notSent(
                        question.source(), Outcome.PENDING, "the time limit came before it could be asked", now());
            }
            return new Call<>(now(), settled == null ? call.get() : CompletableFuture.completedFuture(settled));
        });
    }

    private <T extends Fact> Attempt<T> waitFor(Facts.Question question, Call<T> call, Until until) {
        // A tier that is reached late still gets a moment, or two hung sources would hide a healthy third.
        long patience = Math.min(nanosLeft(Until.END), Math.max(nanosLeft(until), thirtieth));
        try {
            return call.attempt.get(patience, TimeUnit.NANOSECONDS);
        } catch (ExecutionException thrown) {
            throw thrown.getCause() instanceof RuntimeException unchecked
                    ? unchecked
                    : new IllegalStateException(thrown);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            return pending(question, call);
        } catch (TimeoutException late) {
            return pending(question, call);
        }
    }

    private <T extends Fact> Attempt<T> pending(Facts.Question question, Call<T> call) {
        return new Attempt<>(
                question.source(),
                Result.failed(Outcome.PENDING, "it had not replied when we moved on"),
                call.at,
                true,
                Duration.between(call.at, now()).toMillis(),
                null);
    }

    private long nanosLeft(Until until) {
        return start + thirtieth * until.share - System.nanoTime();
    }
}
