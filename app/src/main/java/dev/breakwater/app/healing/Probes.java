package dev.breakwater.app.healing;

import dev.breakwater.clients.guard.BreakerState;
import dev.breakwater.clients.guard.SourceStatus;
import dev.breakwater.pipeline.heal.HealingPolicy;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The healer's probes of one source since its last answer.
 *
 * @param lastAnswer the source's last answer when the last probe was sent
 */
public record Probes(@Nullable Instant lastAnswer, Instant lastSent, int sentWhileClosed, boolean lastWasACase) {
    static final Probes NONE = new Probes(null, Instant.EPOCH, 0, false);

    /** Keeps a source that refuses everyone, with its breaker closed, to about one call in five minutes. */
    private static final int MOST_BACK_OFFS = 6;

    /** An answer or a reset starts the count again. */
    Probes asOf(SourceOutlook.Source source) {
        Instant answer = source.status().lastSuccess();
        return Objects.equals(lastAnswer, answer) && !source.resetAt().isAfter(lastSent)
                ? this
                : new Probes(answer, lastSent, 0, false);
    }

    boolean isDue(SourceOutlook.Source source, Instant now, HealingPolicy policy) {
        // While another caller's probe is under way, ours is rejected at once.
        if (Duration.between(lastSent, now).abs().compareTo(policy.briefPause()) < 0) {
            return false;
        }
        SourceStatus.LastError error = source.status().lastError();
        if (source.status().state() == BreakerState.HALF_OPEN || error == null) {
            return true;
        }
        // The last probe may have been another node's, whose failure this one has not seen.
        Instant lastMiss = sentWhileClosed > 0 && lastSent.isAfter(error.at()) ? lastSent : error.at();
        return !now.isBefore(lastMiss.plus(policy.backOff(Math.min(MOST_BACK_OFFS, sentWhileClosed))));
    }

    Probes after(SourceStatus source, Instant sent, boolean isACase) {
        return new Probes(lastAnswer, sent, sentWhileClosed + (source.state() == BreakerState.CLOSED ? 1 : 0), isACase);
    }
}
