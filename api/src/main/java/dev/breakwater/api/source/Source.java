package dev.breakwater.api.source;

/**
 * An outside service. Every question returns an {@link Attempt}, and throws only MicroProfile's
 * {@code CircuitBreakerOpenException}. Questions block, and must be asked on virtual threads: only there does a timeout
 * close the socket.
 */
public interface Source {
    /** The name in reports, settings and metrics, such as {@code gleif} or {@code registry-fr}. */
    String id();

    /** The breaker that decides over its calls: its own, or that of the one region which it asks, such as {@code vies-de}. */
    default String breaker() {
        return id();
    }
}
