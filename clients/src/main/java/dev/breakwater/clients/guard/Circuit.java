package dev.breakwater.clients.guard;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.BreakerStore;
import dev.breakwater.api.source.Evidence;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import io.smallrye.faulttolerance.api.CircuitBreakerMaintenance;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.eclipse.microprofile.faulttolerance.exceptions.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * The way to one service: its settings, then its cool-down, then the gate, then its annotated bean. Whatever happens becomes an
 * {@link Attempt}; only {@link CircuitBreakerOpenException} is thrown, for the pipeline to catch.
 *
 * @param <A> the service's REST interface
 */
public final class Circuit<A> {
    private final ServiceSettings settings;
    private final Guarded<A> client;
    private final Breaker breaker;
    private final TrackRecord record;
    private final Clock clock;
    private final CoolDown coolDown = new CoolDown();

    Circuit(
            ServiceSettings settings,
            Guarded<A> client,
            CircuitBreakerMaintenance breakers,
            BreakerStore store,
            Clock clock) {
        this.settings = settings;
        this.client = client;

        this.clock = clock;
        this.breaker = new Breaker(settings.service().id(), settings.delay(), breakers, store, clock);
        this.record = new TrackRecord(settings.service().id(), store);
    }

    public String id() {
        return settings.service().id();
    }

    public ServiceSettings settings() {
        return settings;
    }

    /** The key, for a request that is being sent: a service that needs one is never called without it. */
    public String key() {
        return requireNonNull(settings.key());
    }

    /** Sends a request to which a 404 is a refusal, as it is from a search or a screening. */
    public <W, T> Attempt<T> call(Function<A, Response> request, Class<W> wireType, Function<W, Result<T>> mapper) {
        return attempt(request, wireType, mapper, null);
    }

    /** Sends a request to which a 404 is an answer, and means {@code onNotFound}. */
    public <W, T> Attempt<T> lookUp(
            Function<A, Response> request, Class<W> wireType, Function<W, Result<T>> mapper, Result<T> onNotFound) {
        return attempt(request, wireType, mapper, onNotFound);
    }

    /** For a question that the service is known to refuse, and that is therefore not sent. */
    public <T> Attempt<T> refuse(String cause) {
        return Attempt.notSent(id(), Outcome.REFUSED, cause, clock.instant());
    }

    public BreakerState state() {
        return breaker.state();
    }

    public SourceStatus status() {
        Optional<String> notConfigured = settings.notConfigured();
        return new SourceStatus(
                id(),
                settings.service().name(),
                state(),
                notConfigured.isEmpty(),
                notConfigured.orElse(null),
                record.unanswered(),
                breaker.openUntil(),
                coolDown.remaining().map(clock.instant()::plus).orElse(null),
                record.lastSuccess(),
                record.lastError());
    }

    private <W, T> Attempt<T> attempt(
            Function<A, Response> request,
            Class<W> wireType,
            Function<W, Result<T>> mapper,
            @Nullable Result<T> onNotFound) {
        Instant at = clock.instant();
        Optional<String> notConfigured = settings.notConfigured();
        if (notConfigured.isPresent()) {
            return Attempt.notSent(id(), Outcome.NOT_CONFIGURED, notConfigured.get(), at);
        }
        if (coolDown.remaining().isPresent()) {
            return Attempt.notSent(id(), Outcome.THROTTLED, "it asked for a pause, which has not ended", at);
        }
        long start = System.nanoTime();
        Result<T> result;
        Evidence evidence = null;
        try {
            Reply reply = breaker.throughGate(() -> client.call(request));
            result = read(reply, wireType, mapper);
            evidence = reply.evidence();
        } catch (Rejection rejection) {
            coolDown.extend(rejection.coolDown());
            result = rejection.result();
            if (onNotFound != null && rejection.isPlainNotFound()) {
                result = onNotFound;
                evidence = rejection.reply().evidence();
            }
        } catch (Outage outage) {
            result = outage.result();
        } catch (TimeoutException timeout) {
            result = Result.failed(
                    Outcome.TIMED_OUT,
                    "no complete reply within " + settings.timeout().toMillis() + " ms");
        }
        var attempt = new Attempt<>(
                id(), result, at, true, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start), evidence);
        record.note(attempt, clock.instant());
        return attempt;
    }

    /** Mapping happens outside the breaker: one company's odd record says nothing about the service's health. */
    private static <W, T> Result<T> read(Reply reply, Class<W> wireType, Function<W, Result<T>> mapper) {
        try {
            return mapper.apply(WireJson.bind(reply.json(), wireType));
        } catch (RuntimeException unreadable) {
            return Result.failed(Outcome.BAD_REPLY, "the reply does not have the expected content");
        }
    }
}
