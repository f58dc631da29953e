package dev.breakwater.clients.guard;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** A pause that a service asked for. It runs on monotonic time, so setting the clock does not move it. */
final class CoolDown {
    /** A mistaken header must not silence a source for good. */
    private static final Duration LONGEST = Duration.ofDays(1);

    private final AtomicLong endsAtNanos = new AtomicLong(System.nanoTime());

    void extend(Duration pause) {
        if (pause.isPositive()) {
            long end = System.nanoTime() + (pause.compareTo(LONGEST) > 0 ? LONGEST : pause).toNanos();
            endsAtNanos.updateAndGet(current -> end - current > 0 ? end : current);
        }
    }

    void end() {
        endsAtNanos.set(System.nanoTime());
    }

    Optional<Duration> remaining() {
        long nanos = endsAtNanos.get() - System.nanoTime();
        return nanos > 0 ? Optional.of(Duration.ofNanos(nanos)) : Optional.empty();
    }
}
