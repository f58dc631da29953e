package dev.breakwater.pipeline;

import java.time.Duration;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** Waits for a moment, on a timer that all waiters share. Most replies come that soon, and a timer each is costly. */
final class ShortWait {
    static final Duration LONGEST = Duration.ofMillis(250);

    private static final Executor TIMER =
            CompletableFuture.delayedExecutor(LONGEST.toNanos(), TimeUnit.NANOSECONDS, Thread::startVirtualThread);
    private static final Queue<CompletableFuture<Boolean>> WAITERS = new ConcurrentLinkedQueue<>();
    private static final AtomicBoolean TIMER_IS_SET = new AtomicBoolean();

    private ShortWait() {}

    /** Completes when {@code reply} is done, or after at most {@link #LONGEST}. */
    static CompletableFuture<Boolean> on(CompletableFuture<?> reply) {
        CompletableFuture<Boolean> woken = reply.handle((value, failure) -> true);
        if (!woken.isDone()) {
            WAITERS.add(woken);
            if (TIMER_IS_SET.compareAndSet(false, true)) {
                TIMER.execute(ShortWait::wakeAll);
            }
        }
        return woken;
    }

    private static void wakeAll() {
        // First, so that whoever comes too late for this round sets the next.
        TIMER_IS_SET.set(false);
        Stream.generate(WAITERS::poll).takeWhile(Objects::nonNull).forEach(waiter -> waiter.complete(true));
    }
}
