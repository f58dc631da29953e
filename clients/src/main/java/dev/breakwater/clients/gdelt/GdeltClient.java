package dev.breakwater.clients.gdelt;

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

/** GDELT's breaker. The timeout is long, because it can take 13 s even to refuse. */
@ApplicationScoped
public class GdeltClient implements Guarded<GdeltApi> {
    private final GdeltApi api;

    @Inject
    GdeltClient(@RestClient GdeltApi api) {
        this.api = api;
    }

    @Override
    @CircuitBreaker(
            requestVolumeThreshold = 5,
            failureRatio = 1.0,
            delay = 30,
            delayUnit = SECONDS,
            skipOn = ClientErrorException.class)
    @CircuitBreakerName("gdelt")
    @Timeout(value = 30, unit = SECONDS)
    public Reply call(Function<GdeltApi, Response> request) {
        return GdeltErrors.requireNone(Reply.of(api, request)).requireAnswer();
    }
}
