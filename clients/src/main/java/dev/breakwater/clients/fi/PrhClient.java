package dev.breakwater.clients.fi;

import static java.time.temporal.ChronoUnit.SECONDS;

import dev.breakwater.clients.guard.Guarded;
import dev.breakwater.clients.http.Reply;
import io.smallrye.faulttolerance.api.CircuitBreakerName;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.ClientErrorException;
import jakarta.ws.rs.core.Response;
import java.util.function.Function;
import org.eclipse.microprofile.faulttolerance.CircuitBreaker;
import org.eclipse.microprofile.faulttolerance.Timeout;
import org.eclipse.microprofile.rest.client.inject.RestClient;

/** PRH's breaker. */
@ApplicationScoped
public class PrhClient implements Guarded<PrhApi> {
    private final PrhApi api;

    @Inject
    PrhClient(@RestClient PrhApi api) {
        this.api = api;
    }

    @Override
    @CircuitBreaker(
            requestVolumeThreshold = 5,
            failureRatio = 1.0,
            delay = 30,
            delayUnit = SECONDS,
            skipOn = ClientErrorException.class)
    @CircuitBreakerName("registry-fi")
    @Timeout(value = 10, unit = SECONDS)
    public Reply call(Function<PrhApi, Response> request) {
        return Reply.of(api, request).requireAnswer();
    }
}
