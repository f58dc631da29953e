package dev.breakwater.clients.guard;

import io.github.bucket4j.Bucket;
import io.github.bucket4j.BucketConfiguration;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** The other nodes of a cluster. Their changes to a source's state arrive through {@link SourceHealth#apply}. */
public interface Peers {
    /** For a server that runs alone. */
    Peers NONE = new Peers() {
        @Override
        public boolean allowProbe(String breaker, Instant openUntil, Duration longestCall) {
            return true;
        }

        @Override
        public void coolDownBegan(String breaker, Instant until) {}

        @Override
        public void coolDownEnded(String breaker) {}

        @Override
        public Optional<Bucket> bucket(String name, BucketConfiguration limit) {
            return Optional.empty();
        }
    };

    /**
     * Claims the cluster's single probe for a breaker that was open until {@code openUntil}. False if this node must
     * not send it.
     */
    boolean allowProbe(String breaker, Instant openUntil, Duration longestCall);

    /** Returns at once. */
    void coolDownBegan(String breaker, Instant until);

    /** Returns at once. */
    void coolDownEnded(String breaker);

    /** The token bucket that all nodes share. Empty without a cluster, or while its database is unreachable. */
    Optional<Bucket> bucket(String name, BucketConfiguration limit);
}
