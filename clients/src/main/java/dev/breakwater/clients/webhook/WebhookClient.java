package dev.breakwater.clients.webhook;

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

/** The webhook's breaker. Any 2xx is a delivery, whatever its body. */
@ApplicationScoped
public class WebhookClient implements Guarded<WebhookApi> {
    private final WebhookApi api;

    @Inject
    WebhookClient(@RestClient WebhookApi api) {
        this.api = api;
    }

    @Override
    @CircuitBreaker(
            requestVolumeThreshold = 5,
            failureRatio = 1.0,
            delay = 30,
            delayUnit = SECONDS,
            skipOn = ClientErrorException.class)
    @CircuitBreakerName("webhook")
    @Timeout(value = 15, unit = SECONDS)
    public Reply call(Function<WebhookApi, Response> request) {
        Reply reply = Reply.ofInternal(api, request);
        reply.requireSuccess(reply.status());
        return reply;
    }
}
