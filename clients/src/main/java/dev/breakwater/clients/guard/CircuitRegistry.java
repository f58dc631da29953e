package dev.breakwater.clients.guard;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.BreakerStore;
import io.smallrye.faulttolerance.api.CircuitBreakerMaintenance;
import java.time.Clock;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Holds one {@link Circuit} for each service and each region. Sources reach the network through it and in no other way. */
public final class CircuitRegistry {
    private final SequencedMap<String, Circuit<?>> circuits = new LinkedHashMap<>();
    private final Map<Class<?>, String> ids = new HashMap<>();
    private final List<Consumer<Attempt<?>>> listeners = new CopyOnWriteArrayList<>();

    /** {@code beans} finds a client's CDI bean, on which the annotations take effect. */
    public CircuitRegistry(
            List<ServiceSettings> services,
            Function<Class<? extends Guarded<?>>, Guarded<?>> beans,
            CircuitBreakerMaintenance smallRye,
            BreakerStore store,
            Peers peers,
            Clock clock) {
        for (ServiceSettings settings : services) {
            Service service = settings.service();
            Guarded<?> client = beans.apply(service.client());
            var serviceHealth = new SourceHealth(
                    new Breaker(service.id(), settings, service::counts, Supplier::get, smallRye, store, peers, clock),
                    store,
                    peers,
                    clock);
            Rate rate = settings.rate();
            var pacing =
                    new Pacing(rate == null ? null : new RateLimit(service.id(), rate, peers), settings.concurrency());
            ids.put(service.client(), service.id());
            circuits.put(
                    service.id(),
                    new Circuit<>(settings, client, serviceHealth, serviceHealth, pacing, listeners, clock));
            for (String region : service.regions()) {
                String name = regionName(service.id(), region);
                var breaker = new Breaker(
                        name,
                        settings,
                        Regions.counts(service),
                        Regions.breaker(name, settings)::get,
                        smallRye,
                        store,
                        peers,
                        clock);
                circuits.put(
                        name,
                        new Circuit<>(
                                settings,
                                client,
                                serviceHealth,
                                new SourceHealth(breaker, store, peers, clock),
                                pacing.forRegion(),
                                listeners,
                                clock));
            }
        }
    }

    public <A> Circuit<A> circuit(Class<? extends Guarded<A>> client) {
        return typed(ids.get(client));
    }

    public <A> Circuit<A> circuit(Class<? extends Guarded<A>> client, String region) {
        return typed(regionName(circuit(client).id(), region));
    }

    public Optional<Circuit<?>> named(String breaker) {
        return Optional.ofNullable(circuits.get(breaker));
    }

    public List<Circuit<?>> all() {
        return List.copyOf(circuits.values());
    }

    /** Tells {@code listener} of every attempt, sent or not, on the thread that made it. */
    public void onAttempt(Consumer<Attempt<?>> listener) {
        listeners.add(listener);
    }

    private static String regionName(String service, String region) {
        return service + "-" + region.toLowerCase(Locale.ROOT);
    }

    @SuppressWarnings("unchecked") // Each circuit is found through its own client's class.
    private <A> Circuit<A> typed(@Nullable String name) {
        return (Circuit<A>) requireNonNull(circuits.get(name), "The client is not listed in Services");
    }
}
