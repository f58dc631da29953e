package dev.breakwater.clients.guard;

import dev.breakwater.api.source.BreakerStore;
import io.smallrye.faulttolerance.api.CircuitBreakerMaintenance;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** One breaker as the outside sees it: SmallRye's state machine behind its {@link Gate}, logged and stored. */
final class Breaker {
    private static final Logger LOG = Logger.getLogger(Breaker.class.getName());

    private final String name;
    private final Duration delay;
    private final Predicate<Throwable> counts;
    private final Function<Supplier<Reply>, Reply> stateMachine;
    private final CircuitBreakerMaintenance smallRye;
    private final BreakerStore store;
    private final Clock clock;
    private final Gate gate = new Gate();
    private volatile @Nullable Instant openUntil;

    /** {@code stateMachine} applies a programmatic breaker. An annotated one is inside the call already. */
    Breaker(
            String name,
            Duration delay,
            Predicate<Throwable> counts,
            Function<Supplier<Reply>, Reply> stateMachine,
            CircuitBreakerMaintenance smallRye,
            BreakerStore store,
            Clock clock) {
        this.name = name;
        this.delay = delay;
        this.counts = counts;
        this.stateMachine = stateMachine;
        this.smallRye = smallRye;
        this.store = store;
        this.clock = clock;
        smallRye.onStateChange(name, state -> announce(BreakerState.valueOf(state.name()), delay));
        // Clamped, because the wall clock or the setting may have changed while the server was down.
        store.openUntil(name)
                .map(until -> Duration.between(clock.instant(), until))
                .ifPresent(left -> shutFor(Duration.ofMillis(Math.clamp(left.toMillis(), 0, delay.toMillis()))));
    }

    String name() {
        return name;
    }

    /** SmallRye tells no listener of a reset. */
    void reset() {
        boolean wasClosed = state() == BreakerState.CLOSED;
        gate.lift();
        smallRye.reset(name);
        if (!wasClosed) {
            announce(BreakerState.CLOSED, Duration.ZERO);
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

    /** The gate judges its probe by the same rule as SmallRye. */
    Reply guard(Supplier<Reply> call) {
        if (!gate.enter()) {
            return stateMachine.apply(call);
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
                announce(BreakerState.CLOSED, Duration.ZERO);
            } else {
                // Otherwise five failed probes would open SmallRye's breaker as well, behind the gate.
                smallRye.reset(name);
                shutFor(delay);
            }
        }
    }

    private void shutFor(Duration time) {
        gate.shutFor(time);
        announce(BreakerState.OPEN, time);
        CompletableFuture.delayedExecutor(time.toNanos(), TimeUnit.NANOSECONDS, Thread::startVirtualThread)
                .execute(() -> gate.state()
                        .filter(BreakerState.HALF_OPEN::equals)
                        .ifPresent(state -> announce(state, Duration.ZERO)));
    }

    private void announce(BreakerState state, Duration openFor) {
        String meaning = switch (state) {
            case OPEN -> {
                Instant until = clock.instant().plus(openFor);
                openUntil = until;
                store.opened(name, until);
                yield "it gets no calls for " + openFor.toMillis() + " ms";
            }
            case HALF_OPEN -> "the next call is a probe";
            case CLOSED -> {
                store.closed(name);
                yield "calls go through";
            }
        };
        LOG.log(
                state == BreakerState.OPEN ? Level.WARNING : Level.INFO,
                () -> "Breaker %s is %s: %s".formatted(name, state, meaning));
    }
}
