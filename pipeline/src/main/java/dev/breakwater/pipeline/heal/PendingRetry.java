package dev.breakwater.pipeline.heal;

import dev.breakwater.api.source.HeldLists;
import java.time.Instant;

/**
 * A case's wait for one source.
 *
 * @param source the source's id, or for VIES the member state's breaker
 * @param needsKey whether the key was missing or refused; such a wait is never given up
 * @param givenUp whether it has failed for so long that it is not tried again
 * @param tries the passes whose calls reached the source and failed
 * @param failedAt when it last failed
 * @param dueAt the earliest time for the next try
 */
public record PendingRetry(
        String source, boolean needsKey, boolean givenUp, int tries, Instant since, Instant failedAt, Instant dueAt) {

    /** The held lists are searched again when they have changed. No call is retried for them. */
    public boolean isForLists() {
        return source.equals(HeldLists.ID);
    }
}
