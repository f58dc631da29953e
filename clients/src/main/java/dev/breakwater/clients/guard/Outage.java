package dev.breakwater.clients.guard;

import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;

/** The service itself is sick. Its breaker counts this as a failure. */
public final class Outage extends RuntimeException {
    private final Outcome outcome;

    /** The cause is shown and logged, so it must hold no text from the request or the reply. */
    public Outage(Outcome outcome, String cause) {
        super(cause, null, false, false);
        this.outcome = outcome;
    }

    <T> Result<T> result() {
        return Result.failed(outcome, String.valueOf(getMessage()));
    }
}
