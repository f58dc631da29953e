package dev.breakwater.api.source;

/** How one attempt ended. Whether the service is healthy is a separate question, which its breaker answers. */
public enum Outcome {
    ANSWERED,
    NOT_FOUND,
    UNAVAILABLE,
    TIMED_OUT,
    BAD_REPLY,
    THROTTLED,
    CREDENTIALS,
    REFUSED,
    BREAKER_OPEN,
    NOT_CONFIGURED,
    PENDING
}
