package dev.breakwater.pipeline.ask;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.breakwater.api.fact.Fact;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Observation;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Question;
import dev.breakwater.api.source.Result;
import dev.breakwater.api.source.Source;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.eclipse.microprofile.faulttolerance.exceptions.CircuitBreakerOpenException;

/**
 * The questions of one pass. Each is put to a source at most once, however many checks need the answer, and the pass
 * moves on when a call is overdue or time is up. Such a call is left running: its breaker learns the truth, and its
 * answer can still upgrade the report.
 */
public final class QuestionRun {
    private static final Logger LOG = Logger.getLogger(QuestionRun.class.getName());

    /** The least that a tier is waited for when it is reached late, as a share of the time limit: 0.5 s of 15 s. */
    private static final double LAST_CHANCE = 1.0 / 30;

    /** How long a question may be waited for, as a share of the time limit. */
    public enum Deadline {
        /** For a question that yields names: 12 s of 15 s, which leaves time to screen them. */
        NAMES(0.8),
        /** 14 s of 15 s, which leaves time to save the report and send it. */
        END(14.0 / 15);

        private final double share;

        Deadline(double share) {
            this.share = share;
        }
    }

    /**
     * What a pass has learned.
     *
     * @param all what the case keeps: the earlier answers, and every observation that this pass's checks saw
     * @param made those of them that are new in this pass
     */
    public record Harvest(Observations all, Observations made, List<LateReply> late) {}

    /**
     * A question that was put.
     *
     * @param reply the source's attempt, whenever it ends
     * @param seen what every check of this pass is told: the reply if it came in time, and otherwise PENDING
     */
    private record Asked(
            Source source,
            Question<?> question,
            Instant at,
            OverdueTimer timer,
            CompletableFuture<Observation<?>> reply,
            CompletableFuture<Observation<?>> seen) {}

    private final long start = System.nanoTime();
    private final Policy policy;
    private final Observations known;
    private final Executor threads;
    private final Clock clock;
    private final Instant beganAt;
    private final Map<Observation.Key, Asked> questions = new ConcurrentHashMap<>();

    /** {@code threads} runs each task on a new virtual thread. */
    public QuestionRun(Policy policy, Observations known, Executor threads, Clock clock) {
        this.policy = policy;
        this.known = known;
        this.threads = threads;
        this.clock = clock;
        this.beganAt = clock.instant();
    }

    public Instant now() {
        return clock.instant();
    }

    public <T> CompletableFuture<T> fork(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, threads);
    }

    /** The earlier answers that have not expired, whether or not a check of this pass puts their question. */
    public Stream<Observation<?>> keptAnswers() {
        return known.stream().filter(observation -> !observation.isFailure() && !observation.hasExpired(beganAt));
    }

    /** Works on all items side by side, and returns the results in order. */
    public <Q, T> List<T> each(List<Q> items, Function<Q, T> work) {
        return items.stream().map(item -> fork(() -> work.apply(item))).toList().stream()
                .map(CompletableFuture::join)
                .toList();
    }

    /** Ends the pass. Failures on questions that no check has any more are forgotten, since nobody would retry them. */
    public Harvest end() {
        Map<Observation.Key, Observation<?>> all = new HashMap<>(known.byQuestion());
        all.values().removeIf(Observation::isFailure);
        Map<Observation.Key, Observation<?>> made = new HashMap<>();
        List<LateReply> late = new ArrayList<>();
        questions.forEach((key, asked) -> {
            moveOn(asked);
            Function<Throwable, Observation<?>> rejected =
                    open -> observe(asked.question, FallbackChain.breakerOpen(asked.source, asked.at));
            Observation<?> seen = asked.seen.exceptionally(rejected).join();
            all.put(key, seen);
            if (kept(key).isEmpty()) {
                made.put(key, seen);
            }
            CompletableFuture<Observation<?>> reply = asked.reply.exceptionally(rejected);
            if (seen.attempt().outcome() == Outcome.PENDING
                    && !(reply.isDone() && reply.join().equals(seen))) {
                late.add(new LateReply(key, asked.at, reply));
            }
        });
        return new Harvest(new Observations(all), new Observations(made), late);
    }

    /** Lets a source's {@code CircuitBreakerOpenException} through, for the fallback chain to catch. */
    <T extends Fact> Attempt<T> ask(Source source, Question<T> question, Supplier<Attempt<T>> call, Deadline deadline) {
        start(source, question, call);
        return answer(source, question, deadline);
    }

    /** Returns at once. */
    <T extends Fact> void start(Source source, Question<T> question, Supplier<Attempt<T>> call) {
        var timer = new OverdueTimer(policy, source);
        begin(source, question, timer, () -> fork(() -> timer.watch(call)));
    }

    /** Starts the questions that are still open, several to a call, and returns at once. */
    <T extends Fact, Q extends Question<T>> void startTogether(
            Source source, List<Q> wanted, int batchSize, Function<List<Q>, Attempt<List<Result<T>>>> call) {
        List<Q> open = wanted.stream()
                .distinct()
                .filter(question -> isOpen(new Observation.Key(source.id(), question)))
                .toList();
        for (int from = 0; from < open.size() && !isOver(); from += batchSize) {
            List<Q> batch = open.subList(from, Math.min(open.size(), from + batchSize));
            var timer = new OverdueTimer(policy, source);
            CompletableFuture<Attempt<List<Result<T>>>> reply = fork(() -> timer.watch(() -> call.apply(batch)));
            for (int i = 0; i < batch.size(); i++) {
                int index = i;
                begin(
                        source,
                        batch.get(i),
                        timer,
                        () -> reply.thenApply(attempt -> attempt.then(all -> all.get(index))));
            }
        }
    }

    private <T extends Fact> Attempt<T> answer(Source source, Question<T> question, Deadline deadline) {
        Asked asked = requireNonNull(questions.get(new Observation.Key(source.id(), question)));
        if (!asked.reply.isDone()) {
            waitFor(asked, deadline);
        }
        moveOn(asked);
        try {
            return asked.seen
                    .join()
                    .attempt()
                    .then(fact -> Result.answered(question.answerType().cast(fact)));
        } catch (CompletionException thrown) {
            throw thrown.getCause() instanceof CircuitBreakerOpenException open ? open : thrown;
        }
    }

    private <T extends Fact> void begin(
            Source source, Question<T> question, OverdueTimer timer, Supplier<CompletableFuture<Attempt<T>>> call) {
        questions.computeIfAbsent(new Observation.Key(source.id(), question), key -> {
            Instant at = now();
            CompletableFuture<Observation<?>> reply = kept(key)
                    .or(() -> isOver() ? Optional.of(tooLate(source, question, at)) : Optional.empty())
                    .map(CompletableFuture::<Observation<?>>completedFuture)
                    .orElseGet(() -> call.get()
                            .exceptionally(thrown -> ownFault(source, at, thrown))
                            .thenApply(attempt -> new Observation<>(question, attempt)));
            return new Asked(source, question, at, timer, reply, new CompletableFuture<>());
        });
    }

    private Optional<Observation<?>> kept(Observation.Key key) {
        return Optional.<Observation<?>>ofNullable(known.byQuestion().get(key))
                .filter(observation -> !observation.hasExpired(beganAt));
    }

    private boolean isOpen(Observation.Key key) {
        return !questions.containsKey(key) && kept(key).isEmpty();
    }

    private void waitFor(Asked asked, Deadline deadline) {
        // A tier that is reached late still gets a moment, or two hung sources would hide a healthy third.
        long nanos = Math.min(nanosLeft(Deadline.END), Math.max(nanosLeft(deadline), nanosOf(LAST_CHANCE)));
        try {
            CompletableFuture.anyOf(asked.reply, asked.seen, asked.timer.overdue)
                    .get(nanos, TimeUnit.NANOSECONDS);
        } catch (ExecutionException | TimeoutException settledByTheCaller) {
            // The reply holds the exception, or is still to come.
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    /** Fixes what this pass's checks see of the question. */
    private void moveOn(Asked asked) {
        if (asked.reply.isDone()) {
            var unused = asked.reply.handle((observation, thrown) ->
                    thrown == null ? asked.seen.complete(observation) : asked.seen.completeExceptionally(thrown));
        } else {
            asked.seen.complete(observe(
                    asked.question,
                    new Attempt<>(
                            asked.source.id(),
                            asked.source.breaker(),
                            Result.failed(Outcome.PENDING, "it had not replied when we moved on"),
                            asked.at,
                            true,
                            Duration.between(asked.at, now()).toMillis(),
                            null)));
        }
    }

    private static Observation<?> tooLate(Source source, Question<?> question, Instant at) {
        return observe(
                question, Attempt.notSent(source, Outcome.PENDING, "the time limit came before it could be asked", at));
    }

    /** A bug in a client is a failure like any other, so that the case falls back and heals. It is not an open breaker. */
    private static <T> Attempt<T> ownFault(Source source, Instant at, Throwable thrown) {
        Throwable cause = requireNonNullElse(thrown.getCause(), thrown);
        if (cause instanceof CircuitBreakerOpenException open) {
            throw open;
        }
        // An exception's message can quote a name or a key.
        LOG.severe(() -> "Asking %s failed with %s at %s"
                .formatted(
                        source.id(),
                        cause.getClass().getName(),
                        Arrays.stream(cause.getStackTrace()).limit(6).toList()));
        return new Attempt<>(
                source.id(),
                source.breaker(),
                Result.failed(Outcome.BAD_REPLY, "Breakwater failed while asking it, and its log says where"),
                at,
                true,
                0,
                null);
    }

    private static <T extends Fact> Observation<T> observe(Question<T> question, Attempt<?> failure) {
        return new Observation<>(question, failure.unanswered());
    }

    private boolean isOver() {
        return nanosLeft(Deadline.END) <= 0;
    }

    private long nanosLeft(Deadline deadline) {
        return start + nanosOf(deadline.share) - System.nanoTime();
    }

    private long nanosOf(double share) {
        return (long) (policy.timeLimit().toNanos() * share);
    }
}
