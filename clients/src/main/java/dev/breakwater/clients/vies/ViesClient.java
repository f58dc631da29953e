package dev.breakwater.clients.vies;

import static java.time.temporal.ChronoUnit.SECONDS;

import dev.breakwater.clients.guard.Guarded;
import dev.breakwater.clients.http.RegionDown;
import dev.breakwater.clients.http.Reply;
import io.smallrye.faulttolerance.api.CircuitBreakerName;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.ClientErrorException;
import jakarta.ws.rs.core.Response;
import java.util.function.Function;
import org.eclipse.microprofile.faulttolerance.CircuitBreaker;
import org.eclipse.microprofile.faulttolerance.Timeout;
import org.eclipse.microprofile.faulttolerance.exceptions.TimeoutException;
import org.eclipse.microprofile.rest.client.inject.RestClient;

/**
 * VIES's breaker. It skips a member state's failures, which count on that state's own breaker. The timeout is long,
 * because good answers have taken 12 s.
 */
@ApplicationScoped
public class ViesClient implements Guarded<ViesApi> {
    private final ViesApi api;

    @Inject
    ViesClient(@RestClient ViesApi api) {
        this.api = api;
    }

    @Override
    @CircuitBreaker(
            requestVolumeThreshold = 5,
            failureRatio = 1.0,
            delay = 30,
            delayUnit = SECONDS,
            skipOn = {ClientErrorException.class, RegionDown.class, TimeoutException.class})
    @CircuitBreakerName("vies")
    @Timeout(value = 30, unit = SECONDS)
    public Reply call(Function<ViesApi, Response> request) {
        return ViesErrors.requireNone(Reply.of(api, request).requireAnswer());
    }
}
