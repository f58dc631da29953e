package dev.breakwater.app.ops;

import dev.breakwater.clients.guard.Circuit;
import dev.breakwater.clients.guard.CircuitRegistry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import org.eclipse.microprofile.metrics.Metadata;
import org.eclipse.microprofile.metrics.MetricRegistry;
import org.eclipse.microprofile.metrics.Tag;

/** SmallRye's own state gauge appears only after a breaker's first call, and goes stale on a reset. This one does neither. */
@ApplicationScoped
class BreakerMetrics {

    void register(
            @Observes @Initialized(ApplicationScoped.class) Object beforeListening,
            MetricRegistry metrics,
            CircuitRegistry circuits) {
        Metadata state = Metadata.builder()
                .withName("breakwater.breaker.state")
                .withDescription("The state of a service's circuit breaker: 0 closed, 1 open, 2 half-open")
                .build();
        for (Circuit<?> circuit : circuits.all()) {
            metrics.gauge(state, () -> circuit.state().gauge(), new Tag("service", circuit.id()));
        }
    }
}
