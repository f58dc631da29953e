package dev.breakwater.app.cluster;

import static java.util.Objects.requireNonNull;

import dev.breakwater.app.db.Claims;
import dev.breakwater.app.support.StoreUnavailable;
import dev.breakwater.clients.guard.Peers;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.BucketConfiguration;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A node's peers. While the database is out of reach, each node guards its own calls. */
public final class OtherNodes implements Peers {
    /** For the probe's result to be stored. */
    private static final Duration MARGIN = Duration.ofSeconds(2);

    private final SharedStateStore news;
    private final Claims claims;
    private final Clock clock;

    public OtherNodes(SharedStateStore news, Claims claims, Clock clock) {
        this.news = news;
        this.claims = claims;
        this.clock = clock;
    }

    @Override
    public boolean allowProbe(String breaker, Instant openUntil, Duration longestCall) {
        try {
            Instant stored = news.isReachable()
                    ? requireNonNull(news.about(List.of(breaker)).get(breaker)).openUntil()
                    : null;
            if (stored == null) {
                return true;
            }
            boolean openedAgain = stored.isAfter(openUntil) && stored.isAfter(clock.instant());
            return !openedAgain && claims.takeProbe(breaker, stored, longestCall.plus(MARGIN));
        } catch (StoreUnavailable alone) {
            return true;
        }
    }

    @Override
    public void coolDownBegan(String breaker, Instant until) {
        news.coolDownBegan(breaker, until);
    }

    @Override
    public void coolDownEnded(String breaker) {
        news.coolDownEnded(breaker, clock.instant());
    }

    @Override
    public Optional<Bucket> bucket(String name, BucketConfiguration limit) {
        return news.isReachable() ? Optional.of(news.bucket(name, limit)) : Optional.empty();
    }
}
