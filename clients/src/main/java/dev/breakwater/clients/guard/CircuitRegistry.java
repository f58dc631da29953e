package dev.breakwater.clients.guard;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.source.BreakerStore;
import io.smallrye.faulttolerance.api.CircuitBreakerMaintenance;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Function;

/** Holds one {@link Circuit} for each service. Sources reach the network through it and in no other way. */
public final class CircuitRegistry {
    private final SequencedMap<Class<?>, Circuit<?>> circuits = new LinkedHashMap<>();

    /** {@code beans} finds a client's CDI bean, on which the annotations take effect. */
    public CircuitRegistry(
            List<ServiceSettings> services,
            Function<Class<? extends Guarded<?>>, Guarded<?>> beans,
            CircuitBreakerMaintenance breakers,
            BreakerStore store,
            Clock clock) {
        for (ServiceSettings settings : services) {
            var client = settings.service().client();
            circuits.put(client, new Circuit<>(settings, beans.apply(client), breakers, store, clock));
        }
    }

    @SuppressWarnings("unchecked") // Each circuit is filed under its own client's class.
    public <A> Circuit<A> circuit(Class<? extends Guarded<A>> client) {
        return (Circuit<A>) requireNonNull(circuits.get(client), "The client is not listed in Services");
    }

    public Optional<Circuit<?>> named(String id) {
        return circuits.values().stream()
                .filter(circuit -> circuit.id().equals(id))
                .findFirst();
    }

    public List<Circuit<?>> all() {
        return List.copyOf(circuits.values());
    }
}
