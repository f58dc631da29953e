package dev.breakwater.clients.http;

import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import java.time.Duration;

/** The service itself is failing. Its breaker counts this as a failure. */
public sealed class ServiceDown extends RuntimeException permits RegionDown {
    private final Outcome outcome;
    private final Duration coolDown;

    /** The cause is shown and logged, so it must hold no text from the request or the reply. */
    public ServiceDown(Outcome outcome, String cause) {
        this(outcome, cause, Duration.ZERO);
    }

    ServiceDown(Outcome outcome, String cause, Duration coolDown) {
        super(cause, null, false, false);
        this.outcome = outcome;
        this.coolDown = coolDown;
    }

    public Duration coolDown() {
        return coolDown;
    }

    public <T> Result<T> result() {
        return Result.failed(outcome, String.valueOf(getMessage()));
    }
}
