package dev.breakwater.api.source;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps breaker state and outages across restarts. Writes return at once, and are applied in order. */
public interface BreakerStore {
    /** A source's refusal of our key. */
    record Refusal(String cause, Instant at) {}

    /** When the breaker admits its probe, if it was not closed. */
    Optional<Instant> openUntil(String breaker);

    void opened(String breaker, Instant until);

    void closed(String breaker);

    boolean isInOutage(String breaker);

    void outageBegan(String breaker, Instant at, Outcome outcome, String cause);

    void outageEnded(String breaker, Instant at);

    /** The one that stands in the outage under way. */
    Optional<Refusal> refusal(String breaker);

    /** Null once the source has replied in another way. */
    void keyRefused(String breaker, @Nullable Refusal refusal);

    /** Notes in the outage under way when its list stopped clearing names. */
    void becameUnusable(String breaker, Instant at);
}
