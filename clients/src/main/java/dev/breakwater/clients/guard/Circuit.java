package dev.breakwater.clients.guard;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.CallWatch;
import dev.breakwater.api.source.Evidence;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.http.NetworkFault;
import dev.breakwater.clients.http.Rejection;
import dev.breakwater.clients.http.Reply;
import dev.breakwater.clients.http.Route;
import dev.breakwater.clients.http.ServiceDown;
import dev.breakwater.clients.http.WireJson;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.logging.Logger;
import org.eclipse.microprofile.faulttolerance.exceptions.CircuitBreakerOpenException;
import org.eclipse.microprofile.faulttolerance.exceptions.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Makes the calls to one service, or to one region of it. A call must pass an operator's hold, any cool-down, the
 * {@link Pacing} and the {@link Breaker}, in that order. Every result becomes an {@link Attempt}, except that an open
 * breaker throws {@link CircuitBreakerOpenException}, for the pipeline to catch.
 *
 * @param <A> the service's REST interface
 */
public final class Circuit<A> {
    private static final Logger LOG = Logger.getLogger(Circuit.class.getName());

    private final String id;
    private final ServiceSettings settings;
    private final Guarded<A> client;
    private final Clock clock;
    private final SourceHealth serviceHealth;
    private final SourceHealth circuitHealth;
    private final Pacing pacing;
    private final ReplyTimes replyTimes = new ReplyTimes();
    private final List<Consumer<Attempt<?>>> listeners;

    /** For the circuit of a whole service, {@code serviceHealth} and {@code circuitHealth} are the same object. */
    Circuit(
            ServiceSettings settings,
            Guarded<A> client,
            SourceHealth serviceHealth,
            SourceHealth circuitHealth,
            Pacing pacing,
            List<Consumer<Attempt<?>>> listeners,
            Clock clock) {
        this.id = settings.service().id();
        this.settings = settings;
        this.client = client;
        this.serviceHealth = serviceHealth;
        this.circuitHealth = circuitHealth;
        this.pacing = pacing;
        this.listeners = listeners;
        this.clock = clock;
    }

    /** The source's id. */
    public String id() {
        return id;
    }

    /** The breaker's name: the source's id, or for a region a name such as {@code vies-de}. */
    public String name() {
        return circuitHealth.name();
    }

    public ServiceSettings settings() {
        return settings;
    }

    /** The API key. Call this only while sending a request: a service that lacks its key is never called. */
    public String key() {
        return requireNonNull(settings.key());
    }

    /** One of the settings that only this service has. */
    public String option(String name) {
        return requireNonNull(settings.options().get(name));
    }

    /** Sends a request, such as a search, for which a 404 is an error. */
    public <W, T> Attempt<T> call(Function<A, Response> request, Class<W> wireType, Function<W, Result<T>> mapper) {
        return attempt(request, reply -> mapper.apply(WireJson.bind(reply.json(), wireType)), null);
    }

    /** Sends a request for one record. A 404 is a valid answer, and gives {@code onNotFound}. */
    public <W, T> Attempt<T> lookUp(
            Function<A, Response> request, Class<W> wireType, Function<W, Result<T>> mapper, Result<T> onNotFound) {
        return attempt(request, reply -> mapper.apply(WireJson.bind(reply.json(), wireType)), onNotFound);
    }

    /** Records a refusal without sending anything, for a request that the service is known to reject. */
    public <T> Attempt<T> refuse(String cause) {
        return notSent(Outcome.REFUSED, cause);
    }

    /** This circuit's own breaker, with its controls. */
    public SourceHealth health() {
        return circuitHealth;
    }

    /** Whether an operator holds this circuit, or its whole service. */
    public boolean isHeld() {
        return serviceHealth.hold().isPresent() || circuitHealth.hold().isPresent();
    }

    /** The later of this circuit's last reset and its service's. */
    public Instant resetAt() {
        return Collections.max(List.of(serviceHealth.resetAt(), circuitHealth.resetAt()));
    }

    public SourceStatus status() {
        return circuitHealth.status(settings, replyTimes.threshold().orElse(null));
    }

    /** The worse of this circuit's status and its service's, since either can stop a call. */
    public SourceStatus outlook() {
        SourceStatus region = status();
        SourceStatus service = serviceHealth.status(settings, null);
        return SourceStatus.WORSE.compare(service, region) > 0 ? service : region;
    }

    private <T> Attempt<T> attempt(
            Function<A, Response> request, Function<Reply, Result<T>> mapper, @Nullable Result<T> onNotFound) {
        Optional<String> notConfigured = settings.notConfigured();
        if (notConfigured.isPresent()) {
            return notSent(Outcome.NOT_CONFIGURED, notConfigured.get());
        }
        Optional<CallWatch> watch = CallWatch.current();
        try {
            if (serviceHealth.state() != BreakerState.CLOSED || circuitHealth.state() != BreakerState.CLOSED) {
                // Skip the pacing: the breaker will either reject this call at once, or send it as its only probe.
                return send(request, mapper, onNotFound, watch);
            }
            requireNoCoolDown();
            return pacing.run(
                    watch.filter(CallWatch::isBackground).isPresent(),
                    () -> replyTimes.allowedWait(System.nanoTime()),
                    () -> send(request, mapper, onNotFound, watch));
        } catch (Pacing.Throttled throttled) {
            return notSent(Outcome.THROTTLED, String.valueOf(throttled.getMessage()));
        } catch (CircuitBreakerOpenException open) {
            notSent(Outcome.BREAKER_OPEN, "");
            throw open;
        }
    }

    private <T> Attempt<T> send(
            Function<A, Response> request,
            Function<Reply, Result<T>> mapper,
            @Nullable Result<T> onNotFound,
            Optional<CallWatch> watch) {
        if (serviceHealth.state() != BreakerState.OPEN && circuitHealth.state() != BreakerState.OPEN) {
            requireNoCoolDown();
        }
        Instant at = clock.instant();
        var timed = new ReplyTimes.Call();
        long start = System.nanoTime();
        Result<T> result;
        Evidence evidence = null;
        SourceHealth down = null;
        IntFunction<Duration> pause = failuresBefore -> Duration.ZERO;
        try {
            Reply reply = throughBreakers(api -> {
                // The timing starts here, because the breakers have let the call through.
                replyTimes
                        .sent(timed, System.nanoTime())
                        .ifPresent(allowedWait -> watch.ifPresent(waiter -> waiter.overdueAfter(allowedWait)));
                return request.apply(api);
            });
            replyTimes.replied(timed, System.nanoTime(), true);
            result = read(reply, mapper);
            evidence = reply.evidence();
        } catch (Rejection rejection) {
            boolean isAnswer = onNotFound != null
                    && rejection.outcome() == Outcome.REFUSED
                    && rejection.reply().isOwn404();
            replyTimes.replied(timed, System.nanoTime(), isAnswer);
            result = isAnswer ? requireNonNull(onNotFound) : rejection.result();
            evidence = isAnswer || rejection.reach() == Rejection.Reach.THIS_INPUT
                    ? rejection.reply().evidence()
                    : null;
            if (rejection.reach() == Rejection.Reach.REGION || rejection.reach() == Rejection.Reach.SERVICE) {
                down = rejection.reach() == Rejection.Reach.REGION ? circuitHealth : serviceHealth;
                pause = rejection::coolDown;
            }
        } catch (ServiceDown outage) {
            down = settings.service().counts(outage) ? serviceHealth : circuitHealth;
            pause = failuresBefore -> outage.coolDown();
            result = outage.result();
        } catch (TimeoutException timeout) {
            down = settings.service().counts(timeout) ? serviceHealth : circuitHealth;
            result = Result.failed(
                    Outcome.TIMED_OUT,
                    "no complete reply within " + settings.timeout().toMillis() + " ms"
                            + Route.proxyTo(settings.url())
                                    .map(NetworkFault::through)
                                    .orElse(""));
        } finally {
            replyTimes.ended(timed);
            watch.ifPresent(CallWatch::callEnded);
        }
        var attempt = new Attempt<>(
                id(), name(), result, at, true, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start), evidence);
        note(attempt, down, pause);
        return attempt;
    }

    private Reply throughBreakers(Function<A, Response> request) {
        Supplier<Reply> service = () -> serviceHealth.guard(() -> client.call(request));
        // Bypass the region's breaker while the service's may reject the call. It would count that as a successful
        // probe.
        boolean serviceDecides = switch (serviceHealth.state()) {
            case OPEN -> true;
            case HALF_OPEN -> circuitHealth.state() != BreakerState.OPEN;
            case CLOSED -> false;
        };
        return circuitHealth.equals(serviceHealth) || serviceDecides ? service.get() : circuitHealth.guard(service);
    }

    /** Mapping happens outside the breaker: one company's odd record says nothing about the service's health. */
    private static <T> Result<T> read(Reply reply, Function<Reply, Result<T>> mapper) {
        try {
            return mapper.apply(reply);
        } catch (RuntimeException unreadable) {
            return Result.failed(Outcome.BAD_REPLY, "the reply does not have the expected content");
        }
    }

    private void requireNoCoolDown() {
        if (serviceHealth.isCoolingDown() || circuitHealth.isCoolingDown()) {
            throw new Pacing.Throttled("it asked for a pause, which has not ended");
        }
    }

    /** Records an attempt. {@code down} is the service or region that is failing for all callers, if any. */
    private void note(Attempt<?> attempt, @Nullable SourceHealth down, IntFunction<Duration> pause) {
        if (down != null) {
            down.noteDown(attempt, pause);
        } else {
            serviceHealth.noteServed(attempt);
            if (!circuitHealth.equals(serviceHealth)) {
                circuitHealth.noteServed(attempt);
            }
        }
        attempt.failure()
                .filter(cause -> attempt.outcome() != Outcome.PENDING)
                .ifPresent(cause ->
                        LOG.warning(() -> "%s gave no answer, %s: %s".formatted(name(), attempt.outcome(), cause)));
        listeners.forEach(listener -> listener.accept(attempt));
    }

    private <T> Attempt<T> notSent(Outcome outcome, String cause) {
        var attempt = new Attempt<T>(id(), name(), Result.failed(outcome, cause), clock.instant(), false, 0, null);
        listeners.forEach(listener -> listener.accept(attempt));
        return attempt;
    }
}
