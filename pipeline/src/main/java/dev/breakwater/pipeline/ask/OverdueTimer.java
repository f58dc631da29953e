package dev.breakwater.pipeline.ask;

import dev.breakwater.api.source.CallWatch;
import dev.breakwater.api.source.Source;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Tells whoever waits for a question that its call is taking far longer than the source usually needs. */
final class OverdueTimer extends CallWatch {
    final CompletableFuture<Boolean> overdue = new CompletableFuture<>();

    private final boolean background;
    private final boolean movesOn;

    /** Completes with true if the patience for the call under way runs out first. */
    private CompletableFuture<Boolean> ranOut = new CompletableFuture<>();

    OverdueTimer(Policy policy, Source source) {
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
            ranOut = new CompletableFuture<Boolean>().completeOnTimeout(true, patience.toNanos(), TimeUnit.NANOSECONDS);
            var unused = ranOut.thenApply(isLate -> isLate && overdue.complete(true));
        }
    }

    @Override
    public void callEnded() {
        ranOut.complete(false);
    }
}
