package dev.breakwater.clients.guard;

import dev.breakwater.api.source.Outcome;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What an operator sees of one source.
 *
 * @param notConfigured why the source is never called
 * @param coolingDownUntil when the pause that the source asked for ends
 */
public record SourceStatus(
        String id,
        String name,
        BreakerState state,
        boolean configured,
        @Nullable String notConfigured,
        @Nullable Instant coolingDownUntil,
        @Nullable Instant lastSuccess,
        @Nullable LastError lastError) {

    /** The newest call that gave no answer. */
    public record LastError(Outcome outcome, String cause, Instant at) {}
}
