package dev.breakwater.app.cluster;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.breakwater.app.db.Claims;
import dev.breakwater.app.sources.SourceControls;
import dev.breakwater.app.sources.SqlEditionLog;
import dev.breakwater.app.support.Logs;
import dev.breakwater.clients.guard.Circuit;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.SharedSourceState;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** Brings what the other nodes know of each source into this one's memory, so that a call never has to ask the database about a breaker. */
public final class SharedStateFeed implements AutoCloseable {
    private static final Duration INTERVAL = Duration.ofMillis(200);
    private static final int LOOKS_PER_REPORT = 5;

    private final SharedStateStore store;
    private final Claims claims;
    private final List<Circuit<?>> circuits;
    private final SourceControls controls;
    private final SqlEditionLog editions;
    private Map<String, SharedSourceState> heard = Map.of();
    private volatile boolean stopped;

    public SharedStateFeed(
            SharedStateStore store,
            Claims claims,
            CircuitRegistry circuits,
            SourceControls controls,
            SqlEditionLog editions) {
        this.editions = editions;
        this.store = store;
        this.claims = claims;
        this.circuits = circuits.all();
        this.controls = controls;
    }

    /** Returns once the present state is read. A platform thread does not queue behind thousands of investigations. */
    public void start() {
        Logs.succeeds("Reading the shared state", this::listen);
        Thread.ofPlatform().name("shared-state").daemon().start(() -> {
            for (long look = 1; !stopped; look++) {
                if (Logs.succeeds("Reading the shared state", this::listen) && look % LOOKS_PER_REPORT == 0) {
                    Logs.succeeds("Telling the other nodes", this::report);
                }
                LockSupport.parkNanos(INTERVAL.toNanos());
            }
        });
    }

    @Override
    public void close() {
        stopped = true;
    }

    private void listen() {
        Map<String, SharedSourceState> now =
                store.about(circuits.stream().map(Circuit::name).toList());
        for (Circuit<?> circuit : circuits) {
            circuit.health().apply(lastHeard(circuit), requireNonNull(now.get(circuit.name())));
        }
        heard = now;
        controls.applyStoredHolds();
    }

    /** Answers are too many to write one by one. Cases that wait for a key heal on whichever node hears of one. */
    private void report() {
        for (Circuit<?> circuit : circuits) {
            Instant own = circuit.status().lastSuccess();
            if (own != null && own.isAfter(requireNonNullElse(lastHeard(circuit).lastAnswer(), Instant.EPOCH))) {
                store.answered(circuit.name(), own);
            }
        }
        claims.tidy();
        editions.refresh();
    }

    private SharedSourceState lastHeard(Circuit<?> circuit) {
        return heard.getOrDefault(circuit.name(), SharedSourceState.NONE);
    }
}
