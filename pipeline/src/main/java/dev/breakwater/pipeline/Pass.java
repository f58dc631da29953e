package dev.breakwater.pipeline;

import dev.breakwater.api.fact.Fact;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import dev.breakwater.api.source.Source;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * One run through the checks. It puts each question to a source at most once, however many checks need the answer, and
 * moves on when a call is overdue or time is up. Such a call is left running: its breaker learns the truth, and its
 * answer can still upgrade the report.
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

    /** A question that may be put. Its wording, {@code about}, is what checks and later passes know it by. */
    record Question<T extends Fact>(Source source, String about, Supplier<Attempt<T>> call) {}

    /**
     * A question that was put.
     *
     * @param reply the source's attempt, whenever it ends
     * @param seen what every check of this pass is told: the reply if it came in time, and otherwise PENDING
     */
    private record Asked<T extends Fact>(
            Source source,
            Instant at,
            Watch watch,
            CompletableFuture<Attempt<T>> reply,
            CompletableFuture<Attempt<T>> seen) {}

    private final long start = System.nanoTime();
    private final Policy policy;
    private final Facts known;
    private final Executor threads;
    private final Clock clock;
    private final Map<Facts.Question, Asked<?>> questions = new ConcurrentHashMap<>();

    Pass(Policy policy, Facts known, Executor threads, Clock clock) {
        this.policy = policy;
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
    <T extends Fact> Attempt<T> ask(Question<T> question, Until until) {
        return waitFor(begin(question), until);
    }

    /** Returns at once, so that {@link #ask} finds the question under way. */
    void start(Question<?> question) {
        begin(question);
    }

    /** Starts the question, and forks work that begins by asking it. After a quick answer, that needs no thread. */
    <T> CompletableFuture<T> forkUnlessSettled(Question<?> question, Supplier<T> work) {
        CompletableFuture<? extends Attempt<?>> seen = begin(question).seen;
        return nanosLeft(Until.END) <= ShortWait.LONGEST.toNanos()
                ? fork(work)
                : ShortWait.on(seen)
                        .thenCompose(
                                woken -> seen.state() == Future.State.SUCCESS && FallbackChain.settles(seen.resultNow())
                                        ? CompletableFuture.completedFuture(work.get())
                                        : fork(work));
    }

    /** For a local source, which needs no waiting. It is asked in every pass, and an unchanged answer is no news. */
    @SuppressWarnings("unchecked") // A question's wording fixes the type of its answer.
    <T extends Fact> Attempt<T> askHere(Source source, String about, Supplier<Attempt<T>> call) {
        var question = new Facts.Question(source.id(), about);
        Attempt<T> fresh = call.get();
        Attempt<T> before = (Attempt<T>) known.attempts().get(question);
        var answer = CompletableFuture.completedFuture(
                before != null && before.result().equals(fresh.result()) ? before : fresh);
        questions.put(question, new Asked<>(source, fresh.at(), new Watch(policy, source), answer, answer));
        return answer.join();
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
            var watch = new Watch(policy, source);
            CompletableFuture<Attempt<List<Result<T>>>> reply = fork(() -> watch.watch(() -> call.apply(batch)));
            for (int i = 0; i < batch.size(); i++) {
                int index = i;
                begin(
                        source,
                        about.apply(batch.get(i)),
                        watch,
                        () -> reply.thenApply(attempt -> attempt.then(results -> results.get(index))));
            }
        }
    }

    /** Ends the pass, with the facts as its checks saw them and the replies that are still to come. */
    Investigation end(Report report) {
        Map<Facts.Question, Attempt<? extends Fact>> attempts = new HashMap<>();
        List<Investigation.LateReply> late = new ArrayList<>();
        questions.forEach((question, asked) -> end(question, asked, attempts, late));
        return new Investigation(report, new Facts(attempts), late);
    }

    private <T extends Fact> void end(
            Facts.Question question,
            Asked<T> asked,
            Map<Facts.Question, Attempt<? extends Fact>> attempts,
            List<Investigation.LateReply> late) {
        moveOn(asked);
        Function<Throwable, Attempt<T>> rejected = open -> FallbackChain.breakerOpen(asked.source, asked.at);
        Attempt<T> seen = asked.seen.exceptionally(rejected).join();
        attempts.put(question, seen);
        CompletableFuture<Attempt<T>> reply = asked.reply.exceptionally(rejected);
        if (seen.outcome() == Outcome.PENDING
                && !(reply.isDone() && reply.join().equals(seen))) {
            late.add(new Investigation.LateReply(question, seen.at(), reply));
        }
    }

    private boolean isOpen(Facts.Question question) {
        return !questions.containsKey(question) && !known.attempts().containsKey(question);
    }

    private boolean isOver() {
        return nanosLeft(Until.END) <= 0;
    }

    private <T extends Fact> Asked<T> begin(Question<T> question) {
        var watch = new Watch(policy, question.source());
        return begin(question.source(), question.about(), watch, () -> fork(() -> watch.watch(question.call())));
    }

    // A question's wording fixes the type of its answer, and the callbacks only complete futures.
    @SuppressWarnings({"unchecked", "FutureReturnValueIgnored"})
    private <T extends Fact> Asked<T> begin(
            Source source, String about, Watch watch, Supplier<CompletableFuture<Attempt<T>>> call) {
        return (Asked<T>) questions.computeIfAbsent(new Facts.Question(source.id(), about), question -> {
            Attempt<T> settled = (Attempt<T>) known.attempts().get(question);
            if (settled == null && isOver()) {
                settled =
                        Attempt.notSent(source, Outcome.PENDING, "the time limit came before it could be asked", now());
            }
            Instant at = now();
            CompletableFuture<Attempt<T>> reply =
                    settled == null ? call.get() : CompletableFuture.completedFuture(settled);
            var asked = new Asked<>(source, at, watch, reply, reply.copy());
            watch.overdue.thenRun(() -> moveOn(asked));
            return asked;
        });
    }

    private <T extends Fact> Attempt<T> waitFor(Asked<T> asked, Until until) {
        // A tier that is reached late still gets a moment, or two hung sources would hide a healthy third.
        long deadline = System.nanoTime() + Math.min(nanosLeft(Until.END), Math.max(nanosLeft(until), thirtieth()));
        LongSupplier untilNextLook = () -> Math.min(deadline - System.nanoTime(), asked.watch.nanosUntilNextLook());
        while (true) {
            try {
                if (untilNextLook.getAsLong() > ShortWait.LONGEST.toNanos()) {
                    ShortWait.on(asked.seen).get();
                }
                return asked.seen.get(untilNextLook.getAsLong(), TimeUnit.NANOSECONDS);
            } catch (ExecutionException thrown) {
                throw thrown.getCause() instanceof RuntimeException unchecked
                        ? unchecked
                        : new IllegalStateException(thrown);
            } catch (InterruptedException stopping) {
                moveOn(asked);
                Thread.currentThread().interrupt();
                return asked.seen.join();
            } catch (TimeoutException notYet) {
                if (System.nanoTime() - deadline >= 0) {
                    moveOn(asked);
                }
            }
        }
    }

    private <T extends Fact> void moveOn(Asked<T> asked) {
        if (!asked.seen.isDone()) {
            asked.seen.complete(new Attempt<>(
                    asked.source.id(),
                    asked.source.breaker(),
                    Result.failed(Outcome.PENDING, "it had not replied when we moved on"),
                    asked.at,
                    true,
                    Duration.between(asked.at, now()).toMillis(),
                    null));
        }
    }

    private long nanosLeft(Until until) {
        return start + thirtieth() * until.share - System.nanoTime();
    }

    private long thirtieth() {
        return policy.timeLimit().toNanos() / 30;
    }
}
