package dev.breakwater.clients.guard;

import dev.breakwater.clients.http.Reply;
import io.smallrye.faulttolerance.api.TypedGuard;
import jakarta.ws.rs.ClientErrorException;
import java.time.temporal.ChronoUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Gives each region of a service a breaker of its own, outside the annotated one, from SmallRye's programmatic API. */
final class Regions {
    private Regions() {}

    /** A region's breaker counts the failures that the service's breaker skips, except for client errors. */
    static Predicate<Throwable> counts(Service service) {
        return failure -> !service.counts(failure) && !(failure instanceof ClientErrorException);
    }

    static TypedGuard<Reply> breaker(String name, ServiceSettings settings) {
        TypedGuard<Reply> guard = TypedGuard.create(Reply.class)
                .withDescription(name)
                .withCircuitBreaker()
                .name(name)
                .requestVolumeThreshold(settings.failures())
                .failureRatio(1.0)
                .delay(settings.delay().toMillis(), ChronoUnit.MILLIS)
                .when(counts(settings.service()))
                .done()
                .build();
        // SmallRye registers the name only on first use.
        @SuppressWarnings("NullAway")
        Supplier<Reply> nothing = () -> null;
        guard.get(nothing);
        return guard;
    }
}
