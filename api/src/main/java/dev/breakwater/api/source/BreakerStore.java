package dev.breakwater.api.source;

import java.time.Instant;
import java.util.Optional;

/** Keeps breaker state and outages across restarts. Writes return at once, and are applied in order. */
public interface BreakerStore {

    /** When the breaker admits its probe, if it was not closed. */
    Optional<Instant> openUntil(String breaker);

    void opened(String breaker, Instant until);

    void closed(String breaker);

    boolean isInOutage(String breaker);

    void outageBegan(String breaker, Instant at, Outcome outcome, String cause);

    void outageEnded(String breaker, Instant at);
}
