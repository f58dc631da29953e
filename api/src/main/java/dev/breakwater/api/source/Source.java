package dev.breakwater.api.source;

/**
 * An outside service. Every question returns an {@link Attempt}, and throws only MicroProfile's
 * {@code CircuitBreakerOpenException}. Questions block, and must be asked on virtual threads: only there does a timeout
 * close the socket.
 */
public interface Source {
    /** The name in reports, settings and metrics, such as {@code gleif} or {@code registry-fr}. */
    String id();
}
