package dev.breakwater.api.source;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Links whoever waits for a question to the calls that it causes, which happen on the thread that asks it. A source
 * knows when a call is overdue, and only the one who waits can move on.
 */
public abstract class CallWatch {
    private static final ThreadLocal<@Nullable CallWatch> CURRENT = new ThreadLocal<>();

    public static Optional<CallWatch> current() {
        return Optional.ofNullable(CURRENT.get());
    }

    public final <T> T watch(Supplier<T> question) {
        CURRENT.set(this);
        try {
            return question.get();
        } finally {
            CURRENT.remove();
        }
    }

    /** Whether no caller is waiting, so that its calls should use only what others leave of a source's rate. */
    public abstract boolean isBackground();

    /** A call has gone out, and is overdue after {@code patience}, which may be zero. */
    public abstract void overdueAfter(Duration patience);

    public abstract void callEnded();
}
