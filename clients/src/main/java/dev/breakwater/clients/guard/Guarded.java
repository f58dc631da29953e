package dev.breakwater.clients.guard;

import dev.breakwater.clients.http.Reply;
import jakarta.ws.rs.core.Response;
import java.util.function.Function;

/**
 * A bean that holds a service's REST interface privately, so that its one method, which carries the
 * {@code @CircuitBreaker}, is the only way to the network.
 *
 * @param <A> the REST interface
 */
public interface Guarded<A> {

    /**
     * Sends one request, and returns its reply if that is a 2xx with a JSON body.
     *
     * @throws ServiceDown when the service is failing, which the breaker counts
     * @throws Rejection when only this request failed, which the breaker skips
     */
    Reply call(Function<A, Response> request);
}
