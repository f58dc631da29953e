package dev.breakwater.clients.guard;

import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import jakarta.ws.rs.ClientErrorException;
import java.time.Duration;

/**
 * The service is healthy, but did not answer this request. Being a {@link ClientErrorException}, it is skipped by the
 * breaker. It stands for every 4xx, and for refusals that a service wraps in another status.
 */
public final class Rejection extends ClientErrorException {
    private final Outcome outcome;
    private final transient Reply reply;
    private final Duration coolDown;

    /** The cause is shown and logged, so it must hold no text from the request or the reply. */
    public Rejection(Outcome outcome, String cause, Reply reply) {
        this(outcome, cause, reply, Duration.ZERO);
    }

    private Rejection(Outcome outcome, String cause, Reply reply, Duration coolDown) {
        super(cause, reply.status() / 100 == 4 ? reply.status() : 400);
        this.outcome = outcome;
        this.reply = reply;
        this.coolDown = coolDown;
    }

    /** The service wants no call from anyone for {@code coolDown}. */
    public static Rejection throttled(String cause, Reply reply, Duration coolDown) {
        return new Rejection(Outcome.THROTTLED, cause, reply, coolDown);
    }

    <T> Result<T> result() {
        return Result.failed(outcome, String.valueOf(getMessage()));
    }

    /** A 404 in which the service's own rules saw nothing else. */
    boolean isPlainNotFound() {
        return reply.status() == 404 && outcome == Outcome.REFUSED;
    }

    Reply reply() {
        return reply;
    }

    Duration coolDown() {
        return coolDown;
    }
}
