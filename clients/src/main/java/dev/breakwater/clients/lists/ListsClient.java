package dev.breakwater.clients.lists;

import static java.time.temporal.ChronoUnit.MINUTES;
import static java.time.temporal.ChronoUnit.SECONDS;

import dev.breakwater.clients.guard.Guarded;
import dev.breakwater.clients.http.RegionDown;
import dev.breakwater.clients.http.Reply;
import io.smallrye.faulttolerance.api.CircuitBreakerName;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.ClientErrorException;
import jakarta.ws.rs.core.Response;
import java.util.function.Function;
import org.eclipse.microprofile.faulttolerance.CircuitBreaker;
import org.eclipse.microprofile.faulttolerance.Timeout;
import org.eclipse.microprofile.faulttolerance.exceptions.TimeoutException;

/** The downloads' timeout. Each failure is skipped here, and counts on that list's own breaker. */
@ApplicationScoped
public class ListsClient implements Guarded<ListHosts> {
    private final ListHosts hosts = new ListHosts();

    @Override
    @CircuitBreaker(
            requestVolumeThreshold = 5,
            failureRatio = 1.0,
            delay = 30,
            delayUnit = SECONDS,
            skipOn = {ClientErrorException.class, RegionDown.class, TimeoutException.class})
    @CircuitBreakerName("lists")
    @Timeout(value = 5, unit = MINUTES)
    public Reply call(Function<ListHosts, Response> request) {
        return Reply.ofStatus(request.apply(hosts).getStatus());
    }
}
