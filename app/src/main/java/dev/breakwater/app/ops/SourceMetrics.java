package dev.breakwater.app.ops;

import static dev.breakwater.app.support.Series.named;
import static java.util.Objects.requireNonNull;

import dev.breakwater.api.source.Outcome;
import dev.breakwater.clients.guard.Circuit;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.lists.ListKeeper;
import dev.breakwater.clients.lists.LocalLists;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.microprofile.metrics.Counter;
import org.eclipse.microprofile.metrics.Metadata;
import org.eclipse.microprofile.metrics.MetricRegistry;
import org.eclipse.microprofile.metrics.MetricUnits;
import org.eclipse.microprofile.metrics.Tag;
import org.eclipse.microprofile.metrics.Timer;

/** Each source's series. All are there from the first scrape, so that the first failure shows as an increase. */
@ApplicationScoped
class SourceMetrics {

    void register(
            @Observes @Initialized(ApplicationScoped.class) Object beforeListening,
            MetricRegistry metrics,
            CircuitRegistry circuits) {
        Map<String, Map<Outcome, Counter>> calls = new HashMap<>();
        Map<String, Timer> latency = new HashMap<>();
        for (Circuit<?> circuit : circuits.all()) {
            var service = new Tag("service", circuit.name());
            // SmallRye's own state gauge appears only after a first call, and goes stale on a reset.
            metrics.gauge(
                    named("breaker.state", "The circuit breaker: 0 closed, 1 open, 2 half-open"),
                    () -> circuit.health().state().gauge(),
                    service);
            metrics.gauge(
                    named("breaker.held", "1 while an operator holds the breaker open"),
                    () -> circuit.health().hold().isPresent() ? 1 : 0,
                    service);
            if (circuit.name().equals(circuit.id())) {
                registerGauges(metrics, circuit, service);
                Map<Outcome, Counter> byOutcome = new EnumMap<>(Outcome.class);
                for (Outcome outcome : Outcome.values()) {
                    byOutcome.put(
                            outcome,
                            metrics.counter(
                                    named("source.calls", "Attempts, sent or not, by how they ended"),
                                    service,
                                    new Tag("outcome", outcome.name())));
                }
                calls.put(circuit.id(), byOutcome);
                latency.put(
                        circuit.id(),
                        metrics.timer(
                                Metadata.builder(named("source.latency", "How long sent calls took"))
                                        .withUnit(MetricUnits.SECONDS)
                                        .build(),
                                service));
            }
        }
        circuits.onAttempt(attempt -> {
            requireNonNull(requireNonNull(calls.get(attempt.source())).get(attempt.outcome()))
                    .inc();
            if (attempt.sent()) {
                requireNonNull(latency.get(attempt.source())).update(Duration.ofMillis(attempt.millis()));
            }
        });
    }

    void registerLists(
            @Observes @Initialized(ApplicationScoped.class) Object beforeListening,
            MetricRegistry metrics,
            LocalLists lists) {
        for (ListKeeper keeper : lists.keepers()) {
            var list = new Tag("list", keeper.list().id());
            metrics.gauge(
                    named("list.entries", "The entries of a sanctions list; 0 until it is loaded"),
                    keeper::entries,
                    list);
            metrics.gauge(
                    named("list.age.seconds", "The time since the list was fetched; NaN until it is loaded"),
                    () -> keeper.age().map(age -> (double) age.toSeconds()).orElse(Double.NaN),
                    list);
            metrics.gauge(
                    named("list.usable", "1 while the list is loaded, and new enough to clear a name"),
                    () -> keeper.whyItClearsNobody().isEmpty() ? 1 : 0,
                    list);
            metrics.gauge(
                    named(
                            "list.download.refused",
                            "1 while the newest download was cut off, unreadable, too small or older"),
                    () -> keeper.hasRefusedDownload() ? 1 : 0,
                    list);
        }
    }

    private static void registerGauges(MetricRegistry metrics, Circuit<?> circuit, Tag service) {
        metrics.gauge(
                named("source.credentials.refused", "1 while the source refuses our key or address"),
                () -> circuit.status().refusesCredentials() ? 1 : 0,
                service);
        metrics.gauge(
                named("source.cool.down.seconds", "What is left of a pause that the source asked for"),
                () -> Optional.ofNullable(circuit.status().coolingDownUntil())
                        .map(until -> Duration.between(Instant.now(), until).toSeconds())
                        .orElse(0L),
                service);
        metrics.gauge(
                named(
                        "source.last.success.timestamp.seconds",
                        "When the source last answered; 0 if it has not since the start"),
                () -> Optional.ofNullable(circuit.status().lastSuccess())
                        .map(Instant::getEpochSecond)
                        .orElse(0L),
                service);
    }
}
