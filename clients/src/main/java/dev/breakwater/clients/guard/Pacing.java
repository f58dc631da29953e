package dev.breakwater.clients.guard;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Enforces a source's rate limit and its cap on concurrent calls. It is outside the breaker, which would count our own
 * limits as the source's failures.
 */
final class Pacing {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(5);
    private static final Duration LONGEST_BACKGROUND_WAIT = Duration.ofMinutes(2);
    private static final Duration BACKGROUND_POLL = Duration.ofMillis(50);

    private final @Nullable RateLimit rate;
    private final int cap;
    private final Semaphore permits;

    /** Thrown when a call cannot start within the time that it may wait. */
    static final class Throttled extends RuntimeException {
        Throttled(String cause) {
            super(cause, null, false, false);
        }
    }

    Pacing(@Nullable RateLimit rate, int cap) {
        this.rate = rate;
        this.cap = cap;
        this.permits = new Semaphore(cap, true);
    }

    /** The same rate, with a cap of its own. */
    Pacing forRegion() {
        return new Pacing(rate, cap);
    }

    /**
     * Runs the call once both limits allow it. {@code allowedWait} is zero while the source has an overdue call, so
     * that new calls do not queue behind a source that hangs.
     */
    <T> T run(boolean background, Supplier<Optional<Duration>> allowedWait, Supplier<T> call) {
        try {
            long start = System.nanoTime();
            if (background) {
                awaitSpareCapacity(start + LONGEST_BACKGROUND_WAIT.toNanos());
            }
            acquirePermit(allowedWait);
            try {
                // The rate is checked last, so that calls which queued for a permit are not then sent in a burst.
                long left = start + LONGEST_WAIT.toNanos() - System.nanoTime();
                if (!background && rate != null && !rate.take(Duration.ofNanos(Math.max(1, left)))) {
                    throw new Throttled("our own pacing has no turn left for it");
                }
                return call.get();
            } finally {
                permits.release();
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new Throttled("the server is stopping");
        }
    }

    private void acquirePermit(Supplier<Optional<Duration>> allowedWait) throws InterruptedException {
        long until = System.nanoTime() + LONGEST_WAIT.toNanos();
        long wait;
        do {
            wait = Math.min(
                    until - System.nanoTime(),
                    allowedWait.get().orElse(LONGEST_WAIT).toNanos());
            if (permits.tryAcquire(wait, TimeUnit.NANOSECONDS)) {
                return;
            }
        } while (wait > 0);
        throw new Throttled("our limit of %d calls at once is reached".formatted(cap));
    }

    /** Background calls wait until they can leave half of the burst and half of the permits to interactive ones. */
    private void awaitSpareCapacity(long untilNanos) throws InterruptedException {
        while (permits.availablePermits() <= cap / 2 || (rate != null && !rate.takeSpare())) {
            if (System.nanoTime() - untilNanos > 0) {
                throw new Throttled("other work is using all of its rate");
            }
            Thread.sleep(BACKGROUND_POLL);
        }
    }
}
