package dev.breakwater.clients.guard;

import io.smallrye.faulttolerance.api.CircuitBreakerName;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.microprofile.faulttolerance.CircuitBreaker;
import org.eclipse.microprofile.faulttolerance.Timeout;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;

/**
 * An outside service and its defaults, which its annotations state.
 *
 * @param options settings that only this service has, with their defaults
 */
public record Service(
        String id,
        String name,
        Class<? extends Guarded<?>> client,
        Key key,
        URI url,
        Duration timeout,
        int failures,
        Duration delay,
        Map<String, String> options) {

    /** Whether calls need an API key. */
    public enum Key {
        NONE,
        REQUIRED,
        UNLESS_SELF_HOSTED
    }

    public static Service of(String name, Class<? extends Guarded<?>> client, Key key) {
        return of(name, client, key, Map.of());
    }

    public static Service of(String name, Class<? extends Guarded<?>> client, Key key, Map<String, String> options) {
        Method call = guardedMethod(client);
        CircuitBreaker breaker = call.getAnnotation(CircuitBreaker.class);
        Timeout timeout = call.getAnnotation(Timeout.class);
        return new Service(
                call.getAnnotation(CircuitBreakerName.class).value(),
                name,
                client,
                key,
                URI.create(restInterface(client)
                        .getAnnotation(RegisterRestClient.class)
                        .baseUri()),
                Duration.of(timeout.value(), timeout.unit()),
                breaker.requestVolumeThreshold(),
                Duration.of(breaker.delay(), breaker.delayUnit()),
                options);
    }

    /** The full name of one of this service's settings. */
    public String setting(String name) {
        return "breakwater.sources." + id + "." + name;
    }

    static Class<?> restInterface(Class<?> client) {
        return (Class<?>) ((ParameterizedType) client.getGenericInterfaces()[0]).getActualTypeArguments()[0];
    }

    private static Method guardedMethod(Class<?> client) {
        try {
            return client.getMethod("call", Function.class);
        } catch (NoSuchMethodException impossible) {
            throw new LinkageError("Guarded declares this method", impossible);
        }
    }
}
