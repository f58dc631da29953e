package dev.breakwater.pipeline;

import dev.breakwater.api.source.CallWatch;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Knows when one question's call is overdue. It has no timer: the thread that waits for the answer looks. */
final class Watch extends CallWatch {
    /** No source's patience is shorter, unless it is zero, which needs no look. */
    private static final long LOOK_AGAIN = Duration.ofSeconds(1).toNanos();

    final CompletableFuture<Boolean> overdue = new CompletableFuture<>();
    private final Policy.Urgency urgency;
    private volatile @Nullable Long dueAtNanos;

    Watch(Policy.Urgency urgency) {
        this.urgency = urgency;
    }

    @Override
    public boolean isBackground() {
        return urgency == Policy.Urgency.BACKGROUND;
    }

    @Override
    public void overdueAfter(Duration patience) {
        if (urgency == Policy.Urgency.MOVES_ON) {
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
