package dev.breakwater.clients.guard;

import io.smallrye.faulttolerance.api.CircuitBreakerName;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.net.URI;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.microprofile.faulttolerance.CircuitBreaker;
import org.eclipse.microprofile.faulttolerance.Timeout;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;
import org.jspecify.annotations.Nullable;

/**
 * An outside service and its defaults.
 *
 * @param concurrency how many calls may be under way at once, in each region if it has regions
 * @param regions the parts of the service that fail on their own, and so get breakers of their own
 * @param options settings that only this service has, with their defaults
 */
public record Service(
        String name,
        Class<? extends Guarded<?>> client,
        Method call,
        Needs needs,
        @Nullable Rate rate,
        int concurrency,
        List<String> regions,
        Map<String, String> options,
        Tested tested) {
    private static final int USUAL_CONCURRENCY = 20;

    /** Whether calls need an API key. */
    public enum Needs {
        NO_KEY,
        A_KEY,
        A_KEY_UNLESS_SELF_HOSTED
    }

    /** What the client has been tested against. */
    public enum Tested {
        RECORDINGS,
        SPECIFICATION
    }

    public static Service of(String name, Class<? extends Guarded<?>> client, Needs needs) {
        try {
            return new Service(
                    name,
                    client,
                    client.getMethod("call", Function.class),
                    needs,
                    null,
                    USUAL_CONCURRENCY,
                    List.of(),
                    Map.of(),
                    Tested.RECORDINGS);
        } catch (NoSuchMethodException impossible) {
            throw new LinkageError("Guarded declares this method", impossible);
        }
    }

    public Service paced(String documentedRate) {
        return new Service(
                name, client, call, needs, Rate.parse(documentedRate), concurrency, regions, options, tested);
    }

    public Service capped(int callsAtOnce) {
        return new Service(name, client, call, needs, rate, callsAtOnce, regions, options, tested);
    }

    public Service inRegions(List<String> codes) {
        return new Service(name, client, call, needs, rate, concurrency, codes, options, tested);
    }

    public Service with(String option, String otherwise) {
        return new Service(name, client, call, needs, rate, concurrency, regions, Map.of(option, otherwise), tested);
    }

    public Service withNoRecordings() {
        return new Service(name, client, call, needs, rate, concurrency, regions, options, Tested.SPECIFICATION);
    }

    public String id() {
        return call.getAnnotation(CircuitBreakerName.class).value();
    }

    /** Empty for a service without a single base address, such as the sanctions lists. */
    public URI url() {
        RegisterRestClient rest = restInterface().getAnnotation(RegisterRestClient.class);
        return URI.create(rest == null ? "" : rest.baseUri());
    }

    public Duration timeout() {
        Timeout timeout = call.getAnnotation(Timeout.class);
        return Duration.of(timeout.value(), timeout.unit());
    }

    public int failures() {
        return breaker().requestVolumeThreshold();
    }

    public Duration delay() {
        return Duration.of(breaker().delay(), breaker().delayUnit());
    }

    /** The full name of one of this service's settings. */
    public String setting(String key) {
        return "breakwater.sources." + id() + "." + key;
    }

    /** Whether the annotated breaker counts this exception as a failure. */
    boolean counts(Throwable thrown) {
        return Arrays.stream(breaker().skipOn()).noneMatch(skipped -> skipped.isInstance(thrown));
    }

    Class<?> restInterface() {
        return (Class<?>) ((ParameterizedType) client.getGenericInterfaces()[0]).getActualTypeArguments()[0];
    }

    private CircuitBreaker breaker() {
        return call.getAnnotation(CircuitBreaker.class);
    }
}
