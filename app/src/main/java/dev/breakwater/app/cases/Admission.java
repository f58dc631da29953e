package dev.breakwater.app.cases;

import dev.breakwater.app.settings.Settings;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.BeforeDestroyed;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.interceptor.Interceptor;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.logging.Logger;
import org.eclipse.microprofile.metrics.Counter;
import org.eclipse.microprofile.metrics.Metadata;
import org.eclipse.microprofile.metrics.MetricRegistry;

/** Counts the investigations that callers wait for, turns away those over the limit, and lets them finish at a stop. */
@ApplicationScoped
public class Admission {
    private static final Logger LOG = Logger.getLogger(Admission.class.getName());

    /** For saving the last reports. */
    private static final Duration MARGIN = Duration.ofSeconds(5);

    private final int limit;
    private final Duration timeLimit;
    private final Semaphore places;
    private final Counter refused;
    private volatile boolean stopping;

    @Inject
    Admission(Settings settings, MetricRegistry metrics) {
        this.refused = metrics.counter(Metadata.builder()
                .withName("breakwater.overload.refusals")
                .withDescription("Investigations that were turned away at the limit")
                .build());
        this.limit = settings.mostRunning();
        this.timeLimit = settings.policy().timeLimit();
        this.places = new Semaphore(limit);
    }

    public int running() {
        return limit - places.availablePermits();
    }

    public boolean isStopping() {
        return stopping;
    }

    /** Throws {@link Refused} at once if there is no place. */
    public <T> T admit(Supplier<T> investigation) {
        if (stopping) {
            throw new Refused("The server is stopping. Try again shortly.");
        } else if (!places.tryAcquire()) {
            refused.inc();
            throw new Refused(
                    "%d investigations are running, which is the limit. Try again shortly, or send Prefer: respond-async."
                            .formatted(limit));
        }
        try {
            return investigation.get();
        } finally {
            places.release();
        }
    }

    /** Comes before Helidon closes its connections. Accepted and waiting work is in the store already. */
    void drain(
            @Observes @Priority(Interceptor.Priority.PLATFORM_BEFORE - 1) @BeforeDestroyed(ApplicationScoped.class)
                    Object stop)
            throws InterruptedException {
        stopping = true;
        if (running() > 0) {
            LOG.info(() -> "Stopping, once %d running investigations have finished".formatted(running()));
        }
        if (places.tryAcquire(limit, timeLimit.plus(MARGIN).toMillis(), TimeUnit.MILLISECONDS)) {
            places.release(limit);
        } else {
            LOG.warning(() -> "%d investigations did not finish in time".formatted(running()));
        }
    }
}
