package dev.breakwater.app.support;

import org.jspecify.annotations.Nullable;

/** The database cannot be used for now, and the caller should try again. */
public final class StoreUnavailable extends RuntimeException {
    public StoreUnavailable(@Nullable Throwable cause) {
        this(
                "The store cannot be used, so nothing was saved. Its disk may be full or read-only, or its server down. Try again later.",
                cause);
    }

    private StoreUnavailable(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    public static StoreUnavailable damaged() {
        return new StoreUnavailable(
                "The store's file is damaged, so nothing was saved. An operator must restore a backup.", null);
    }

    public static StoreUnavailable duringCommit(Throwable cause) {
        return new StoreUnavailable(
                "The database went away while saving, so this may or may not have been saved. Look before you repeat it, or repeat it with the same Idempotency-Key.",
                cause);
    }
}
