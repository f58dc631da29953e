package dev.breakwater.clients.guard;

import io.github.bucket4j.Bandwidth;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.BucketConfiguration;
import io.github.bucket4j.BucketExceptions;
import io.github.bucket4j.EstimationProbe;
import java.time.Duration;

/** A token bucket for a source's {@link Rate}. It is the cluster's, or a local one if that is absent or unreachable. */
final class RateLimit {
    private final String name;
    private final int burst;
    private final BucketConfiguration limit;
    private final Bucket local;
    private final Peers peers;
    private volatile long noSpareUntilNanos = System.nanoTime();

    private interface Draw {
        boolean from(Bucket bucket) throws InterruptedException;
    }

    /**
     * A fifth of a period's calls may go in a burst. The refill is that much smaller, so no period exceeds the rate.
     */
    RateLimit(String source, Rate rate, Peers peers) {
        this.burst = Math.max(1, rate.calls() / 5);
        Bandwidth bandwidth = Bandwidth.builder()
                .capacity(burst)
                .refillGreedy(rate.calls() - burst + 1L, rate.period())
                .build();
        // A stored bucket keeps the limit that it was made with, so another rate needs another name.
        this.name = "%s %d/%s".formatted(source, rate.calls(), rate.period());
        this.limit = BucketConfiguration.builder().addLimit(bandwidth).build();
        this.local =
                Bucket.builder().withNanosecondPrecision().addLimit(bandwidth).build();
        this.peers = peers;
    }

    boolean take(Duration longestWait) throws InterruptedException {
        return draw(bucket -> bucket.asBlocking().tryConsume(1, longestWait));
    }

    /**
     * Takes a token only if half of the burst remains. After a refusal, the bucket is not asked until it has refilled.
     */
    boolean takeSpare() throws InterruptedException {
        return System.nanoTime() - noSpareUntilNanos >= 0
                && draw(bucket -> {
                    EstimationProbe spare = bucket.estimateAbilityToConsume(burst / 2 + 1L);
                    noSpareUntilNanos = System.nanoTime() + spare.getNanosToWaitForRefill();
                    return spare.canBeConsumed() && bucket.tryConsume(1);
                });
    }

    private boolean draw(Draw draw) throws InterruptedException {
        try {
            return draw.from(peers.bucket(name, limit).orElse(local));
        } catch (BucketExceptions.BucketExecutionException unreachable) {
            return draw.from(local);
        }
    }
}
