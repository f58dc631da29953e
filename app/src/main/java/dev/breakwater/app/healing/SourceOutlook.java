package dev.breakwater.app.healing;

import dev.breakwater.clients.guard.SourceStatus;
import java.time.Instant;
import java.util.Optional;

/** What the healer needs of the sources. Tests give it fake ones. */
public interface SourceOutlook {

    /**
     * The source behind one breaker.
     *
     * @param id the source's own id, which for a VIES member state is not its breaker's name
     * @param resetAt when an operator last reset it, perhaps after mending its account
     */
    record Source(String id, SourceStatus status, int failuresToOpen, Instant resetAt) {}

    /** Empty for a breaker that this release does not have. */
    Optional<Source> of(String breaker);

    /** Sends a question whose answer does not matter, so that the breaker learns how the source is. */
    void askAboutNobody(String breaker);
}
