package dev.breakwater.app.support;

/** The request is valid, but the current state does not allow it. Nothing was recorded. */
public final class Conflict extends RuntimeException {
    public Conflict(String why) {
        super(why, null, false, false);
    }

    public static Conflict outdated(int newest) {
        return new Conflict(
                "The report has changed since you saw it. Read version %d, and decide again.".formatted(newest));
    }
}
