package dev.breakwater.app.support;

/** A reason not to start or go on, which the user can mend. It is shown as one line, with no stack trace. */
public final class CannotRun extends RuntimeException {
    public CannotRun(String message) {
        super(message);
    }

    public CannotRun(String message, Throwable cause) {
        super(message, cause);
    }
}
