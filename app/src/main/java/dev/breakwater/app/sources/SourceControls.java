package dev.breakwater.app.sources;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.app.support.Conflict;
import dev.breakwater.app.support.FreeText;
import dev.breakwater.app.support.Ids;
import dev.breakwater.clients.guard.BreakerState;
import dev.breakwater.clients.guard.Circuit;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.Hold;
import dev.breakwater.clients.guard.SourceHealth;
import dev.breakwater.clients.guard.SourceStatus;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.interceptor.Interceptor;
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

    /** Extends any hold that is in force, but never shortens it: whoever set that one relies on its end. */
    public void hold(Circuit<?> circuit, @Nullable String why, Instant until, @Nullable String by) {
        String reason = FreeText.required("reason", why, LONGEST_REASON);
        Instant now = clock.instant();
        if (!until.isAfter(now) || until.isAfter(now.plus(LONGEST_HOLD))) {
            throw new InvalidInput(
                    "until", "A hold must end in the future, and within %d days.".formatted(LONGEST_HOLD.toDays()));
        }
        var hold = new Hold(reason, until.truncatedTo(ChronoUnit.MILLIS));
        Consumer<ActionLog.Action> refuseToShorten = inForce -> {
            if (hold.until().isBefore(requireNonNull(inForce.until()))) {
                throw new Conflict(
                        "The source is already held until %s, and this hold would end sooner. To shorten that one, release it first."
                                .formatted(inForce.until().truncatedTo(ChronoUnit.SECONDS)));
            }
        };
        act(circuit, ActionLog.Kind.HOLD, hold, by, refuseToShorten, standing -> standing.hold(hold));
    }

    /** {@code seen} is the id of the hold that the operator means. Without it, any hold is released. */
    public void release(Circuit<?> circuit, @Nullable String seen, @Nullable String by) {
        Consumer<ActionLog.Action> refuseAnother = inForce -> {
            if (seen != null && !seen.equals(inForce.id())) {
                throw new Conflict("The hold has changed since you saw it. Read the new one, and decide again.");
            }
        };
        act(circuit, ActionLog.Kind.RELEASE, null, by, refuseAnother, SourceHealth::release);
    }

    public void reset(Circuit<?> circuit, @Nullable String by) {
        act(circuit, ActionLog.Kind.RESET, null, by, inForce -> {}, SourceHealth::reset);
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

    /** Before the other observers, one of which starts the lists' downloads. */
    void restoreHolds(
            @Observes @Priority(Interceptor.Priority.APPLICATION) @Initialized(ApplicationScoped.class)
                    Object beforeListening) {
        applyStoredHolds();
    }

    private static boolean hasNews(SourceStatus region) {
        return region.state() != BreakerState.CLOSED || region.lastSuccess() != null || region.lastError() != null;
    }

    private void act(
            Circuit<?> circuit,
            ActionLog.Kind kind,
            @Nullable Hold hold,
            @Nullable String by,
            Consumer<ActionLog.Action> check,
            Consumer<SourceHealth> effect) {
        oneAtATime.lock();
        try {
            Instant now = clock.instant();
            log.add(
                    new ActionLog.Action(
                            Ids.at(now),
                            now,
                            circuit.name(),
                            kind,
                            hold == null ? null : hold.reason(),
                            hold == null ? null : hold.until(),
                            by),
                    check);
            effect.accept(circuit.health());
        } finally {
            oneAtATime.unlock();
        }
    }
}
