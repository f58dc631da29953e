package dev.breakwater.app.ops;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.app.store.ActionLog;
import dev.breakwater.app.store.Ids;
import dev.breakwater.clients.guard.Circuit;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.Hold;
import dev.breakwater.clients.guard.Standing;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What operators can do to a source. Each action is on disk before it takes effect. */
@ApplicationScoped
public class SourceControls {
    private static final Duration LONGEST_HOLD = Duration.ofDays(30);

    private final CircuitRegistry circuits;
    private final ActionLog log;
    private final Clock clock;
    private final ReentrantLock oneAtATime = new ReentrantLock();

    @Inject
    SourceControls(CircuitRegistry circuits, ActionLog log, Clock clock) {
        this.circuits = circuits;
        this.log = log;
        this.clock = clock;
    }

    /** Replaces any hold that is in force. */
    public void hold(Circuit<?> circuit, String reason, Instant until) {
        Instant now = clock.instant();
        if (!until.isAfter(now) || until.isAfter(now.plus(LONGEST_HOLD))) {
            throw new InvalidInput(
                    "until", "A hold must end in the future, and within %d days.".formatted(LONGEST_HOLD.toDays()));
        }
        var hold = new Hold(reason, until.truncatedTo(ChronoUnit.MILLIS));
        act(circuit, ActionLog.Kind.HOLD, reason, hold.until(), standing -> standing.hold(hold));
    }

    public void release(Circuit<?> circuit) {
        act(circuit, ActionLog.Kind.RELEASE, null, null, Standing::release);
    }

    public void reset(Circuit<?> circuit) {
        act(circuit, ActionLog.Kind.RESET, null, null, Standing::reset);
    }

    void restoreHolds(@Observes @Initialized(ApplicationScoped.class) Object beforeListening) {
        for (ActionLog.Action hold : log.holdsInForce(clock.instant())) {
            circuits.named(hold.source())
                    .ifPresent(circuit -> circuit.standing()
                            .hold(new Hold(requireNonNull(hold.reason()), requireNonNull(hold.until()))));
        }
    }

    private void act(
            Circuit<?> circuit,
            ActionLog.Kind kind,
            @Nullable String reason,
            @Nullable Instant until,
            Consumer<Standing> effect) {
        oneAtATime.lock();
        try {
            Instant now = clock.instant();
            log.add(new ActionLog.Action(Ids.at(now), now, circuit.name(), kind, reason, until));
            effect.accept(circuit.standing());
        } finally {
            oneAtATime.unlock();
        }
    }
}
