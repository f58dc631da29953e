package dev.breakwater.clients.guard;

import dev.breakwater.api.source.Outcome;
import java.time.Instant;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * What an operator sees of one breaker.
 *
 * @param notConfigured why the source is never called
 * @param unanswered how many calls in a row failed because the source was down or refused all calls
 * @param openUntil when an open breaker admits its probe, or a hold ends
 * @param coolingDownUntil when the pause that the source asked for ends
 * @param overdueAfterMillis how long a call may take before it is overdue; absent until enough have been timed
 */
public record SourceStatus(
        String id,
        String name,
        BreakerState state,
        boolean configured,
        @Nullable String notConfigured,
        int unanswered,
        @Nullable Instant openUntil,
        @Nullable Hold hold,
        @Nullable Instant coolingDownUntil,
        @Nullable Long overdueAfterMillis,
        @Nullable Instant lastSuccess,
        @Nullable LastError lastError) {

    static final Comparator<SourceStatus> WORSE = Comparator.comparing((SourceStatus status) -> !status.takesCalls())
            .thenComparing(status -> status.state == BreakerState.HALF_OPEN)
            .thenComparingInt(SourceStatus::unanswered);

    /** The newest call that gave no answer. */
    public record LastError(Outcome outcome, String cause, Instant at) {
        boolean isAboutKey() {
            return outcome == Outcome.CREDENTIALS;
        }
    }

    public boolean takesCalls() {
        return configured && state != BreakerState.OPEN && coolingDownUntil == null;
    }

    /** Whether the source rejects our key. The breaker stays closed, since a 401 comes from a working service. */
    public boolean refusesCredentials() {
        return unanswered > 0 && lastError != null && lastError.isAboutKey();
    }
}
