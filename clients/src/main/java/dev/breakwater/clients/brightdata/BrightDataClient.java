package dev.breakwater.clients.brightdata;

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

/** Bright Data's breaker. The timeout is long, because good searches take up to 27 s. */
@ApplicationScoped
public class BrightDataClient implements Guarded<BrightDataApi> {
    private final BrightDataApi api;

    @Inject
    BrightDataClient(@RestClient BrightDataApi api) {
        this.api = api;
    }

    @Override
    @CircuitBreaker(
            requestVolumeThreshold = 5,
            failureRatio = 1.0,
            delay = 30,
            delayUnit = SECONDS,
            skipOn = ClientErrorException.class)
    @CircuitBreakerName("brightdata")
    @Timeout(value = 30, unit = SECONDS)
    public Reply call(Function<BrightDataApi, Response> request) {
        return BrightDataErrors.requireNone(Reply.of(api, request)).requireAnswer();
    }
}
