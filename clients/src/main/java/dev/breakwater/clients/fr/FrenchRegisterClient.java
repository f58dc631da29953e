package dev.breakwater.clients.fr;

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

/** The French register's breaker. */
@ApplicationScoped
public class FrenchRegisterClient implements Guarded<FrenchRegisterApi> {
    private final FrenchRegisterApi api;

    @Inject
    FrenchRegisterClient(@RestClient FrenchRegisterApi api) {
        this.api = api;
    }

    @Override
    @CircuitBreaker(
            requestVolumeThreshold = 5,
            failureRatio = 1.0,
            delay = 30,
            delayUnit = SECONDS,
            skipOn = ClientErrorException.class)
    @CircuitBreakerName("registry-fr")
    @Timeout(value = 10, unit = SECONDS)
    public Reply call(Function<FrenchRegisterApi, Response> request) {
        return Reply.of(api, request).requireAnswer();
    }
}
