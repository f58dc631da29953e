package dev.breakwater.clients.guard;

import dev.breakwater.api.source.BreakerStore;
import dev.breakwater.clients.http.Reply;
import io.smallrye.faulttolerance.api.CircuitBreakerMaintenance;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.microprofile.faulttolerance.exceptions.CircuitBreakerOpenException;
import org.jspecify.annotations.Nullable;

/** One circuit breaker: SmallRye's state machine behind a {@link Gate}. Its changes of state are logged and stored. */
final class Breaker {
    private static final Logger LOG = Logger.getLogger(Breaker.class.getName());

    private final String name;
    private final Duration delay;
    private final Duration timeout;
    private final Predicate<Throwable> counts;
    private final Function<Supplier<Reply>, Reply> stateMachine;
    private final CircuitBreakerMaintenance smallRye;
    private final BreakerStore store;
    private final Peers peers;
    private final Clock clock;
    private final Gate gate = new Gate();
    private final AtomicLong gateGeneration = new AtomicLong();
    private volatile Instant openUntil = Instant.EPOCH;

    /**
     * {@code stateMachine} wraps a call in a region's breaker. For a service it only runs the call, which has the
     * annotation.
     */
    Breaker(
            String name,
            ServiceSettings settings,
            Predicate<Throwable> counts,
            Function<Supplier<Reply>, Reply> stateMachine,
            CircuitBreakerMaintenance smallRye,
            BreakerStore store,
            Peers peers,
            Clock clock) {
        this.name = name;
        this.delay = settings.delay();
        this.timeout = settings.timeout();
        this.counts = counts;
        this.stateMachine = stateMachine;
        this.smallRye = smallRye;
        this.store = store;
        this.peers = peers;
        this.clock = clock;
        smallRye.onStateChange(name, state -> announce(BreakerState.valueOf(state.name())));
        store.openUntil(name).ifPresent(this::adoptOpen);
    }

    String name() {
        return name;
    }

    /** Announces the change itself, because SmallRye calls no listener on a reset. */
    void reset() {
        if (close()) {
            announce(BreakerState.CLOSED);
        }
    }

    /**
     * Opens the breaker because the store says so, after a restart or on another node's behalf. The gate then decides
     * instead of SmallRye, because it can leave the probe to another node.
     */
    void adoptOpen(Instant until) {
        boolean isChange = state() != BreakerState.OPEN;
        // Clamped, because the node that stored the time may have another clock or another delay.
        Duration left = Duration.ofMillis(
                Math.clamp(Duration.between(clock.instant(), until).toMillis(), 0, delay.toMillis()));
        openUntil = Collections.min(List.of(until, clock.instant().plus(delay)));
        shutFor(left);
        if (isChange) {
            log(BreakerState.OPEN, left);
        }
    }

    void adoptClosed() {
        if (state() != BreakerState.CLOSED && close()) {
            log(BreakerState.CLOSED, Duration.ZERO);
        }
    }

    BreakerState state() {
        return gate.state()
                .orElseGet(
                        () -> BreakerState.valueOf(smallRye.currentState(name).name()));
    }

    @Nullable
    Instant openUntil() {
        return state() == BreakerState.OPEN ? openUntil : null;
    }

    /** Runs the call through the gate and the breaker. The gate's probe fails on the same exceptions as SmallRye's. */
    Reply guard(Supplier<Reply> call) {
        if (!gate.enter()) {
            return stateMachine.apply(call);
        } else if (!peers.allowProbe(name, openUntil, timeout)) {
            gate.giveBack();
            throw new CircuitBreakerOpenException("Another node sends the probe");
        }
        boolean healthy = false;
        try {
            Reply reply = stateMachine.apply(call);
            healthy = true;
            return reply;
        } catch (RuntimeException thrown) {
            healthy = !counts.test(thrown);
            throw thrown;
        } finally {
            if (healthy) {
                gate.lift();
                announce(BreakerState.CLOSED);
            } else {
                shutFor(delay);
                announce(BreakerState.OPEN);
            }
        }
    }

    /** Returns whether that changed its state. */
    private boolean close() {
        boolean wasClosed = state() == BreakerState.CLOSED;
        gate.lift();
        smallRye.reset(name);
        return !wasClosed;
    }

    private void shutFor(Duration time) {
        gate.shutFor(time);
        // Otherwise five failed probes would open SmallRye's breaker as well, behind the gate.
        smallRye.reset(name);
        long generation = gateGeneration.incrementAndGet();
        CompletableFuture.delayedExecutor(time.toNanos(), TimeUnit.NANOSECONDS, Thread::startVirtualThread)
                .execute(() -> gate.state()
                        .filter(state -> state == BreakerState.HALF_OPEN && generation == gateGeneration.get())
                        .ifPresent(this::announce));
    }

    private void announce(BreakerState state) {
        switch (state) {
            case OPEN -> {
                Instant until = clock.instant().plus(delay);
                openUntil = until;
                store.opened(name, until);
            }
            case HALF_OPEN -> {}
            case CLOSED -> store.closed(name);
        }
        log(state, delay);
    }

    private void log(BreakerState state, Duration openFor) {
        String meaning = switch (state) {
            case OPEN -> "it gets no calls for " + openFor.toMillis() + " ms";
            case HALF_OPEN -> "the next call is a probe";
            case CLOSED -> "calls go through";
        };
        LOG.log(
                state == BreakerState.OPEN ? Level.WARNING : Level.INFO,
                () -> "Breaker %s is %s: %s".formatted(name, state, meaning));
    }
}
