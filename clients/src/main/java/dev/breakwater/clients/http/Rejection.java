package dev.breakwater.clients.http;

import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import jakarta.ws.rs.ClientErrorException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The service is healthy, but did not answer this request. Being a {@link ClientErrorException}, it is skipped by the
 * breaker. It stands for every 4xx, and for refusals that a service wraps in another status.
 */
public final class Rejection extends ClientErrorException {
    /** A quota comes back next month or when someone pays, so one call an hour is enough to notice. */
    private static final Duration SPENT_QUOTA = Duration.ofHours(1);

    /** Which other calls would get the same rejection. */
    public enum Reach {
        THIS_REQUEST,
        /** Every request with this input, because the service finds the input itself invalid. */
        THIS_INPUT,
        REGION,
        SERVICE
    }

    private final Outcome outcome;
    private final transient Reply reply;
    private final Reach reach;
    private final @Nullable Duration coolDown;

    /** The cause is shown and logged, so it must hold no text from the request or the reply. */
    public Rejection(Outcome outcome, String cause, Reply reply) {
        this(outcome, cause, reply, outcome == Outcome.CREDENTIALS ? Reach.SERVICE : Reach.THIS_REQUEST, Duration.ZERO);
    }

    /** Calls within {@code reach} are paused for as long as Retry-After says, or else for {@code coolDown}. */
    public Rejection(Outcome outcome, String cause, Reply reply, Reach reach, @Nullable Duration coolDown) {
        super(cause, reply.status() / 100 == 4 ? reply.status() : 400);
        this.outcome = outcome;
        this.reply = reply;
        this.reach = reach;
        this.coolDown = reply.retryAfter().orElse(coolDown);
    }

    public static Rejection ofInput(String cause, Reply reply) {
        return new Rejection(Outcome.REFUSED, cause, reply, Reach.THIS_INPUT, Duration.ZERO);
    }

    public static Rejection throttled(String cause, Reply reply, Duration coolDown) {
        return new Rejection(Outcome.THROTTLED, cause, reply, Reach.SERVICE, coolDown);
    }

    /** Without Retry-After, the pause starts at 2 s and doubles with each failure in a row, up to 256 s. */
    public static Rejection backingOff(String cause, Reply reply) {
        return new Rejection(Outcome.THROTTLED, cause, reply, Reach.SERVICE, null);
    }

    public static Rejection quotaSpent(String sign, Reply reply) {
        return throttled("the account's quota is spent, " + sign, reply, SPENT_QUOTA);
    }

    public <T> Result<T> result() {
        return Result.failed(outcome, String.valueOf(getMessage()));
    }

    public Outcome outcome() {
        return outcome;
    }

    public Reach reach() {
        return reach;
    }

    public Reply reply() {
        return reply;
    }

    public Duration coolDown(int failuresBefore) {
        return coolDown != null ? coolDown : Duration.ofSeconds(2L << Math.min(failuresBefore, 7));
    }
}
