package dev.breakwater.app.support;

/** A problem that stops a command and that the user can fix. It is shown as one line, with no stack trace. */
public final class CannotRun extends RuntimeException {
    public CannotRun(String message) {
        super(message);
    }

    public CannotRun(String message, Throwable cause) {
        super(message, cause);
    }
}
