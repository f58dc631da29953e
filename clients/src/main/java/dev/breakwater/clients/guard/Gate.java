package dev.breakwater.clients.guard;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.microprofile.faulttolerance.exceptions.CircuitBreakerOpenException;
import org.jspecify.annotations.Nullable;

/**
 * SmallRye's breaker cannot be forced open, which is needed after a restart or when another node has opened it. This
 * gate stands in front of it, rejects calls until a given time, and then admits one probe.
 */
final class Gate {
    private record Shut(long untilNanos, boolean probing) {}

    private final AtomicReference<@Nullable Shut> shut = new AtomicReference<>();

    void shutFor(Duration time) {
        shut.set(new Shut(System.nanoTime() + time.toNanos(), false));
    }

    void lift() {
        shut.set(null);
    }

    /** Lets another caller be the probe, when the admitted one was not sent. */
    void giveBack() {
        shut.updateAndGet(now -> now == null ? null : new Shut(now.untilNanos, false));
    }

    /** Empty while the gate is lifted, and SmallRye's breaker decides. */
    Optional<BreakerState> state() {
        return Optional.ofNullable(shut.get()).map(now -> isDue(now) ? BreakerState.HALF_OPEN : BreakerState.OPEN);
    }

    /** Returns whether the caller is the probe, who must then call {@link #lift}, {@link #shutFor} or {@link #giveBack}. */
    boolean enter() {
        Shut now = shut.get();
        if (now != null && !(isDue(now) && !now.probing && shut.compareAndSet(now, new Shut(now.untilNanos, true)))) {
            throw new CircuitBreakerOpenException("The gate is shut");
        }
        return now != null;
    }

    private static boolean isDue(Shut shut) {
        return System.nanoTime() - shut.untilNanos >= 0;
    }
}
