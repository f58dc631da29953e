package dev.breakwater.clients.guard;

import io.github.bucket4j.Bucket;
import io.github.bucket4j.BucketConfiguration;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** The other nodes that call the same sources. What they have learned comes in through {@link SourceHealth#apply}. */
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

    /** Whether this node may send the one probe of a breaker that it knows to have been open until that time. */
    boolean allowProbe(String breaker, Instant openUntil, Duration longestCall);

    /** Returns at once. */
    void coolDownBegan(String breaker, Instant until);

    /** Returns at once. */
    void coolDownEnded(String breaker);

    /** The bucket that all nodes draw on, if there is one and it can be reached. */
    Optional<Bucket> bucket(String name, BucketConfiguration limit);
}
