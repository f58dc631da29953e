package dev.breakwater.clients.guard;

import dev.breakwater.api.source.BreakerStore;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a cluster has on record for one breaker.
 *
 * @param openUntil when it admits its probe; absent while it is closed
 */
public record SharedSourceState(
        @Nullable Instant openUntil,
        @Nullable Instant coolingDownUntil,
        @Nullable Instant lastAnswer,
        Outages outages,
        BreakerStore.@Nullable Refusal refusal) {
    public static final SharedSourceState NONE = new SharedSourceState(null, null, null, new Outages(null, null), null);

    /** The ids of outages. {@code newest} reveals one that began and ended between two polls. */
    public record Outages(
            @Nullable String underWay, @Nullable String newest) {}
}
