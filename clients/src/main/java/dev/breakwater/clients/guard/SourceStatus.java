package dev.breakwater.clients.guard;

import dev.breakwater.api.source.Outcome;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What an operator sees of one source.
 *
 * @param notConfigured why the source is never called
 * @param unanswered how many calls in a row gave no answer
 * @param openUntil when an open breaker admits its probe
 * @param coolingDownUntil when the pause that the source asked for ends
 */
public record SourceStatus(
        String id,
        String name,
        BreakerState state,
        boolean configured,
        @Nullable String notConfigured,
        int unanswered,
        @Nullable Instant openUntil,
        @Nullable Instant coolingDownUntil,
        @Nullable Instant lastSuccess,
        @Nullable LastError lastError) {

    public boolean takesCalls() {
        return configured && state != BreakerState.OPEN && coolingDownUntil == null;
    }

    /** The newest call that gave no answer. */
    public record LastError(Outcome outcome, String cause, Instant at) {}
}
