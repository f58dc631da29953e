package dev.breakwater.app.sources;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.app.support.FreeText;
import dev.breakwater.app.support.Ids;
import dev.breakwater.clients.guard.BreakerState;
import dev.breakwater.clients.guard.Circuit;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.Hold;
import dev.breakwater.clients.guard.SourceHealth;
import dev.breakwater.clients.guard.SourceStatus;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What operators can do to a source. Each action is on disk before it takes effect. */
@ApplicationScoped
public class SourceControls {
    private static final Duration LONGEST_HOLD = Duration.ofDays(30);

    private static final int LONGEST_REASON = 500;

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

    /** Every source, and those of their regions about which there is something to say. */
    public List<Circuit<?>> worthShowing() {
        return circuits.all().stream()
                .filter(circuit -> circuit.name().equals(circuit.id()) || hasNews(circuit.status()))
                .toList();
    }

    /** Replaces any hold that is in force. */
    public void hold(Circuit<?> circuit, @Nullable String why, Instant until, @Nullable String by) {
        String reason = FreeText.required("reason", why, LONGEST_REASON);
        Instant now = clock.instant();
        if (!until.isAfter(now) || until.isAfter(now.plus(LONGEST_HOLD))) {
            throw new InvalidInput(
                    "until", "A hold must end in the future, and within %d days.".formatted(LONGEST_HOLD.toDays()));
        }
        var hold = new Hold(reason, until.truncatedTo(ChronoUnit.MILLIS));
        act(circuit, ActionLog.Kind.HOLD, reason, hold.until(), by, standing -> standing.hold(hold));
    }

    public void release(Circuit<?> circuit, @Nullable String by) {
        act(circuit, ActionLog.Kind.RELEASE, null, null, by, SourceHealth::release);
    }

    public void reset(Circuit<?> circuit, @Nullable String by) {
        act(circuit, ActionLog.Kind.RESET, null, null, by, SourceHealth::reset);
    }

    /** Puts in force the holds from before a restart or from other nodes, and ends those that were released there. */
    public void applyStoredHolds() {
        oneAtATime.lock();
        try {
            Map<String, Hold> stored = log.holdsInForce(clock.instant()).stream()
                    .collect(Collectors.toMap(
                            ActionLog.Action::source,
                            hold -> new Hold(requireNonNull(hold.reason()), requireNonNull(hold.until()))));
            for (Circuit<?> circuit : circuits.all()) {
                Optional<Hold> wanted = Optional.ofNullable(stored.get(circuit.name()));
                SourceHealth standing = circuit.health();
                if (!wanted.equals(standing.hold())) {
                    wanted.ifPresentOrElse(standing::hold, standing::release);
                }
            }
        } finally {
            oneAtATime.unlock();
        }
    }

    void restoreHolds(@Observes @Initialized(ApplicationScoped.class) Object beforeListening) {
        applyStoredHolds();
    }

    private static boolean hasNews(SourceStatus region) {
        return region.state() != BreakerState.CLOSED || region.lastSuccess() != null || region.lastError() != null;
    }

    private void act(
            Circuit<?> circuit,
            ActionLog.Kind kind,
            @Nullable String reason,
            @Nullable Instant until,
            @Nullable String by,
            Consumer<SourceHealth> effect) {
        oneAtATime.lock();
        try {
            Instant now = clock.instant();
            log.add(new ActionLog.Action(Ids.at(now), now, circuit.name(), kind, reason, until, by));
            effect.accept(circuit.health());
        } finally {
            oneAtATime.unlock();
        }
    }
}
