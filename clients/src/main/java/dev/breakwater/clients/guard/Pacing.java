package dev.breakwater.clients.guard;

import io.github.bucket4j.Bucket;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A source's rate and its cap on calls at once. It stands outside the breaker, which would count our own limits as the
 * source's failures.
 */
final class Pacing {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(5);
    private static final Duration LONGEST_BACKGROUND_WAIT = Duration.ofMinutes(2);
    private static final Duration BACKGROUND_POLL = Duration.ofMillis(50);

    private final @Nullable Bucket rate;
    private final int burst;
    private final int cap;
    private final Semaphore places;

    /** Thrown when a call's turn does not come in time. */
    static final class NoTurn extends RuntimeException {
        NoTurn(String cause) {
            super(cause, null, false, false);
        }
    }

    private Pacing(@Nullable Bucket rate, int burst, int cap) {
        this.rate = rate;
        this.burst = burst;
        this.cap = cap;
        this.places = new Semaphore(cap, true);
    }

    /** A fifth of a period's calls may go at once. The refill is smaller by as much, so no period holds too many. */
    static Pacing of(@Nullable Rate limit, int cap) {
        if (limit == null) {
            return new Pacing(null, 0, cap);
        }
        int burst = Math.max(1, limit.calls() / 5);
        return new Pacing(
                Bucket.builder()
                        .withNanosecondPrecision()
                        .addLimit(bucket ->
                                bucket.capacity(burst).refillGreedy(limit.calls() - burst + 1L, limit.period()))
                        .build(),
                burst,
                cap);
    }

    /** The same rate, with a cap of its own. */
    Pacing forRegion() {
        return new Pacing(rate, burst, cap);
    }

    /** {@code patience} is zero while the source has an overdue call, and then nobody queues for a place. */
    <T> T inTurn(boolean background, Supplier<Optional<Duration>> patience, Supplier<T> call) {
        try {
            long start = System.nanoTime();
            if (background) {
                takeSpareTurn(start + LONGEST_BACKGROUND_WAIT.toNanos());
            }
            takePlace(patience);
            try {
                // The rate comes last, so that calls which queued for a place do not then leave in a burst.
                long left = start + LONGEST_WAIT.toNanos() - System.nanoTime();
                if (!background
                        && rate != null
                        && !rate.asBlocking().tryConsume(1, Duration.ofNanos(Math.max(1, left)))) {
                    throw new NoTurn("our own pacing has no turn left for it");
                }
                return call.get();
            } finally {
                places.release();
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new NoTurn("the server is stopping");
        }
    }

    private void takePlace(Supplier<Optional<Duration>> patience) throws InterruptedException {
        long until = System.nanoTime() + LONGEST_WAIT.toNanos();
        long wait;
        do {
            wait = Math.min(
                    until - System.nanoTime(),
                    patience.get().orElse(LONGEST_WAIT).toNanos());
            if (places.tryAcquire(wait, TimeUnit.NANOSECONDS)) {
                return;
            }
        } while (wait > 0);
        throw new NoTurn("our limit of %d calls at once is reached".formatted(cap));
    }

    /** Leaves half of the burst and half of the places to callers who wait. */
    private void takeSpareTurn(long untilNanos) throws InterruptedException {
        while (places.availablePermits() <= cap / 2
                || (rate != null && (rate.getAvailableTokens() <= burst / 2 || !rate.tryConsume(1)))) {
            if (System.nanoTime() - untilNanos > 0) {
                throw new NoTurn("other work is using all of its rate");
            }
            Thread.sleep(BACKGROUND_POLL);
        }
    }
}
