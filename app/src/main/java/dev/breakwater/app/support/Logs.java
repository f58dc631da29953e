package dev.breakwater.app.support;

import io.helidon.logging.common.HelidonMdc;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** Sets up logging, and marks each line with the investigation that caused it. */
public final class Logs {
    private static final String KEY = "investigation";

    private Logs() {}

    /** Logs to standard error, unless the standard {@code java.util.logging.config.file} says otherwise. */
    public static void configure() {
        System.setProperty("io.helidon.logging.config.disabled", "true");
        if (System.getProperty("java.util.logging.config.file") == null) {
            try (InputStream defaults = Logs.class.getResourceAsStream("logging.properties")) {
                LogManager.getLogManager().readConfiguration(defaults);
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        }
        // Helidon's formatter fills a cache without a lock, so of two first lines at once, one could be lost.
        Arrays.stream(Logger.getLogger("").getHandlers())
                .flatMap(handler -> Stream.ofNullable(handler.getFormatter()))
                .forEach(formatter -> formatter.format(new LogRecord(Level.INFO, "")));
    }

    /** For a command whose output is a report. */
    public static void keepOnlyErrors() {
        Arrays.stream(Logger.getLogger("").getHandlers()).forEach(handler -> handler.setLevel(Level.SEVERE));
    }

    /** Runs each task on a new virtual thread whose log lines carry the id. */
    public static Executor threadsOf(String investigation) {
        return task -> Thread.startVirtualThread(() -> {
            HelidonMdc.set(KEY, investigation);
            task.run();
        });
    }

    /** Marks the calling thread's log lines with the id while it does the work. */
    public static <T> T during(String investigation, Supplier<T> work) {
        Optional<String> outer = investigation();
        HelidonMdc.set(KEY, investigation);
        try {
            return work.get();
        } finally {
            outer.ifPresentOrElse(id -> HelidonMdc.set(KEY, id), () -> HelidonMdc.remove(KEY));
        }
    }

    /** The one with which the calling thread's lines are marked. */
    public static Optional<String> investigation() {
        return HelidonMdc.get(KEY);
    }

    /** Runs background work, and logs a failure that nobody else would see. The store logs its own. */
    public static boolean succeeds(String what, Runnable work) {
        try {
            work.run();
            return true;
        } catch (StoreUnavailable loggedByTheStore) {
            return false;
        } catch (RuntimeException bug) {
            Logger.getLogger(Logs.class.getName()).severe(() -> what + " failed" + describe(bug));
            return false;
        }
    }

    /** A bug's type and place. Messages are left out, because they can quote a name or a key. */
    public static String describe(Throwable bug) {
        StringBuilder text = new StringBuilder();
        for (Throwable cause = bug; cause != null; cause = cause.getCause()) {
            text.append(System.lineSeparator()).append(cause.getClass().getName());
            Arrays.stream(cause.getStackTrace())
                    .limit(12)
                    .forEach(frame ->
                            text.append(System.lineSeparator()).append("\tat ").append(frame));
        }
        return text.toString();
    }
}
