package dev.breakwater.pipeline;

import dev.breakwater.api.source.CallWatch;
import dev.breakwater.api.source.Source;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Knows when one question's call is overdue. It has no timer: the thread that waits for the answer looks. */
final class Watch extends CallWatch {
    /** No source's patience is shorter, unless it is zero, which needs no look. */
    private static final long LOOK_AGAIN = Duration.ofSeconds(1).toNanos();

    final CompletableFuture<Boolean> overdue = new CompletableFuture<>();
    private final boolean background;
    private final boolean movesOn;
    private volatile @Nullable Long dueAtNanos;

    Watch(Policy policy, Source source) {
        this.background = policy.background();
        this.movesOn = policy.movesOn() && !policy.waitedFor().contains(source.breaker());
    }

    @Override
    public boolean isBackground() {
        return background;
    }

    @Override
    public void overdueAfter(Duration patience) {
        if (movesOn) {
            dueAtNanos = System.nanoTime() + patience.toNanos();
            if (patience.isZero()) {
                overdue.complete(true);
            }
        }
    }

    @Override
    public void callEnded() {
        dueAtNanos = null;
    }

    /** Also declares the call overdue if it now is. */
    long nanosUntilNextLook() {
        Long dueAt = dueAtNanos;
        long left = dueAt == null ? LOOK_AGAIN : dueAt - System.nanoTime();
        if (left <= 0) {
            overdue.complete(true);
        }
        return left;
    }
}
