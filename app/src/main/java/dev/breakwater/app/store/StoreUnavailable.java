package dev.breakwater.app.store;

import org.jspecify.annotations.Nullable;

/** The database cannot be used for now. Nothing was saved, and the caller should try again. */
public final class StoreUnavailable extends RuntimeException {
    StoreUnavailable(@Nullable Throwable cause) {
        super(
                "The store cannot be used, so nothing was saved. Its disk may be full or read-only. Try again later.",
                cause);
    }
}
