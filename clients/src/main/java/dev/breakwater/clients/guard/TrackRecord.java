package dev.breakwater.clients.guard;

import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.BreakerStore;
import dev.breakwater.api.source.Outcome;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * How a service's calls have gone lately. An outage runs from a call that the service could not or would not serve to
 * its next answer, whether or not the breaker opens: a refused key stops the checks just as well.
 */
final class TrackRecord {
    private static final Logger LOG = Logger.getLogger(TrackRecord.class.getName());

    private final String name;
    private final BreakerStore store;
    private final ReentrantLock lock = new ReentrantLock();
    private boolean inOutage;
    private final AtomicInteger unanswered = new AtomicInteger();
    private volatile @Nullable Instant lastSuccess;
    private volatile SourceStatus.@Nullable LastError lastError;

    TrackRecord(String name, BreakerStore store) {
        this.name = name;
        this.store = store;
        this.inOutage = store.isInOutage(name);
    }

    void note(Attempt<?> attempt, Instant now) {
        Outcome outcome = attempt.outcome();
        String cause =
                attempt.failure().filter(failure -> outcome != Outcome.PENDING).orElse(null);
        if (cause == null) {
            lastSuccess = now;
        } else {
            lastError = new SourceStatus.LastError(outcome, cause, now);
            LOG.warning(() -> "%s gave no answer, %s: %s".formatted(name, outcome, cause));
        }
        // A refusal, or JSON that we cannot use, is about one request and says that the service is there.
        boolean down = cause != null && outcome != Outcome.REFUSED && attempt.evidence() == null;
        lock.lock();
        try {
            unanswered.set(down ? unanswered.get() + 1 : 0);
            if (cause != null && down && !inOutage) {
                store.outageBegan(name, attempt.at(), outcome, cause);
            } else if (!down && inOutage) {
                store.outageEnded(name, now);
            }
            inOutage = down;
        } finally {
            lock.unlock();
        }
    }

    int unanswered() {
        return unanswered.get();
    }

    @Nullable
    Instant lastSuccess() {
        return lastSuccess;
    }

    SourceStatus.@Nullable LastError lastError() {
        return lastError;
    }
}
