package dev.breakwater.clients.guard;

import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.BreakerStore;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.clients.http.Reply;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.logging.Logger;
import org.eclipse.microprofile.faulttolerance.exceptions.CircuitBreakerOpenException;
import org.jspecify.annotations.Nullable;

/**
 * The health of one service, or of one region of it: its breaker, an operator's hold, a cool-down that it asked for,
 * and its recent results. An outage lasts from a call that fails for a reason common to all callers until the next call
 * that is served. The breaker need not open: a refused API key is an outage too. A hold is recorded
 * apart from this, with the operator's action, so that it neither hides a failure nor waits for a call to end.
 */
public final class SourceHealth {
    private static final Logger LOG = Logger.getLogger(SourceHealth.class.getName());

    private final Breaker breaker;
    private final BreakerStore store;
    private final Peers peers;
    private final Clock clock;
    private final CoolDown coolDown = new CoolDown();
    private volatile @Nullable Hold hold;
    private volatile Instant resetAt = Instant.EPOCH;
    private boolean inOutage;
    private boolean isUnusable;
    private int unanswered;
    private @Nullable Instant lastSuccess;
    private SourceStatus.@Nullable LastError lastError;

    SourceHealth(Breaker breaker, BreakerStore store, Peers peers, Clock clock) {
        this.breaker = breaker;
        this.store = store;
        this.peers = peers;
        this.clock = clock;
        this.inOutage = store.isInOutage(breaker.name());
        store.refusal(breaker.name()).ifPresent(this::adopt);
    }

    public String name() {
        return breaker.name();
    }

    /** OPEN during an operator's hold, and otherwise the breaker's state. */
    public BreakerState state() {
        return hold().isPresent() ? BreakerState.OPEN : breaker.state();
    }

    public Optional<Hold> hold() {
        return Optional.ofNullable(hold).filter(order -> order.until().isAfter(clock.instant()));
    }

    /** The reason is an operator's free text, and so stays out of the log. */
    public void hold(Hold order) {
        hold = order;
        LOG.warning(() -> "An operator holds %s until %s".formatted(name(), order.until()));
    }

    public void release() {
        hold = null;
        LOG.info(() -> "An operator released " + name());
    }

    /** Closes the breaker and ends a cool-down. A hold stays, and so does a refused key. */
    public synchronized void reset() {
        breaker.reset();
        coolDown.end();
        peers.coolDownEnded(name());
        forgetFailures();
    }

    /**
     * For a list whose copy clears nobody, whatever its downloads do. That is an outage until {@link #noteUsable}.
     */
    public synchronized void noteUnusable(Instant since, String cause) {
        if (!isUnusable && unanswered == 0) {
            lastError = new SourceStatus.LastError(Outcome.UNAVAILABLE, cause, clock.instant());
        }
        if (beginOutage(since, Outcome.UNAVAILABLE, cause) || !isUnusable) {
            store.becameUnusable(name(), since);
        }
        isUnusable = true;
    }

    public synchronized void noteUsable() {
        isUnusable = false;
        endOutageIfWell();
    }

    /**
     * Adopts what changed in the cluster's shared state. Unchanged fields are ignored, because they may be older than
     * this node's own latest writes.
     */
    public synchronized void apply(SharedSourceState before, SharedSourceState now) {
        if (!Objects.equals(before.openUntil(), now.openUntil())) {
            if (now.openUntil() == null) {
                breaker.adoptClosed();
                forgetFailures();
            } else {
                breaker.adoptOpen(now.openUntil());
            }
        }
        if (!Objects.equals(before.coolingDownUntil(), now.coolingDownUntil())) {
            if (now.coolingDownUntil() == null || now.coolingDownUntil().isBefore(clock.instant())) {
                coolDown.end();
                forgetFailures();
            } else {
                coolDown.extend(Duration.between(clock.instant(), now.coolingDownUntil()));
            }
        }
        if (!before.outages().equals(now.outages())) {
            inOutage = now.outages().underWay() != null;
        }
        if (!Objects.equals(before.refusal(), now.refusal())) {
            if (now.refusal() != null) {
                adopt(now.refusal());
            } else if (refusal() != null) {
                unanswered = 0;
            }
        }
        Instant answer = now.lastAnswer();
        if (answer != null && (lastSuccess == null || answer.isAfter(lastSuccess))) {
            lastSuccess = answer;
            if (lastError == null || answer.isAfter(lastError.at())) {
                unanswered = 0;
            }
        }
    }

    synchronized SourceStatus status(ServiceSettings settings, @Nullable Duration overdueAfter) {
        Optional<String> notConfigured = settings.notConfigured();
        Hold held = hold().orElse(null);
        return new SourceStatus(
                name(),
                settings.service().name(),
                state(),
                notConfigured.isEmpty(),
                notConfigured.orElse(null),
                notConfigured.isEmpty() ? unanswered : 0,
                held == null ? breaker.openUntil() : held.until(),
                held,
                coolDown.remaining().map(clock.instant()::plus).orElse(null),
                overdueAfter == null ? null : overdueAfter.toMillis(),
                lastSuccess,
                lastError);
    }

    /** When it was last given a fresh start, here or on another node. */
    Instant resetAt() {
        return resetAt;
    }

    Reply guard(Supplier<Reply> call) {
        if (hold().isPresent()) {
            throw new CircuitBreakerOpenException("An operator holds it open");
        }
        return breaker.guard(call);
    }

    boolean isCoolingDown() {
        return coolDown.remaining().isPresent();
    }

    /** {@code pause} gives the cool-down from the number of failures in a row before this one. */
    synchronized void noteDown(Attempt<?> attempt, IntFunction<Duration> pause) {
        boolean wasRefused = refusal() != null;
        Duration asked = pause.apply(unanswered++);
        if (asked.isPositive()) {
            coolDown.extend(asked);
            coolDown.remaining()
                    .ifPresent(
                            left -> peers.coolDownBegan(name(), clock.instant().plus(left)));
        }
        noteResult(attempt);
        boolean began =
                beginOutage(attempt.at(), attempt.outcome(), attempt.failure().orElseThrow());
        storeRefusal(wasRefused && !began);
    }

    /** Records that the service was working, even if it had no answer to this one request. */
    synchronized void noteServed(Attempt<?> attempt) {
        boolean wasRefused = refusal() != null;
        unanswered = 0;
        noteResult(attempt);
        storeRefusal(wasRefused);
        endOutageIfWell();
    }

    /** Only a call can show that a refused key has been mended. */
    private void forgetFailures() {
        unanswered = refusal() == null ? 0 : 1;
        resetAt = clock.instant();
    }

    private BreakerStore.@Nullable Refusal refusal() {
        return unanswered > 0 && lastError != null && lastError.isAboutKey()
                ? new BreakerStore.Refusal(lastError.cause(), lastError.at())
                : null;
    }

    private void storeRefusal(boolean isStored) {
        if (isStored != (refusal() != null)) {
            store.keyRefused(name(), refusal());
        }
    }

    /** Takes over a refusal from before a restart or from another node, unless this one has had a later reply. */
    private void adopt(BreakerStore.Refusal stored) {
        if ((lastSuccess == null || stored.at().isAfter(lastSuccess))
                && (lastError == null || !stored.at().isBefore(lastError.at()))) {
            lastError = new SourceStatus.LastError(Outcome.CREDENTIALS, stored.cause(), stored.at());
            unanswered = Math.max(1, unanswered);
        }
    }

    private void noteResult(Attempt<?> attempt) {
        attempt.failure()
                .filter(cause -> attempt.outcome() != Outcome.PENDING)
                .ifPresentOrElse(
                        cause -> lastError = new SourceStatus.LastError(attempt.outcome(), cause, clock.instant()),
                        () -> lastSuccess = clock.instant());
    }

    /** False if one is under way. */
    private boolean beginOutage(Instant at, Outcome outcome, String cause) {
        if (inOutage) {
            return false;
        }
        inOutage = true;
        store.outageBegan(name(), at, outcome, cause);
        return true;
    }

    /** A slow call can succeed after others have opened the breaker or begun a pause. */
    private void endOutageIfWell() {
        if (inOutage && unanswered == 0 && !isUnusable && breaker.state() != BreakerState.OPEN && !isCoolingDown()) {
            inOutage = false;
            store.outageEnded(name(), clock.instant());
        }
    }
}
