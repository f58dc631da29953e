package dev.breakwater.app.db;

import dev.breakwater.app.support.StoreUnavailable;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.sqlite.ProgressHandler;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Knows whether a SQLite file is damaged: from reading all of it after the start, and from any statement that meets damage. */
final class Integrity {
    private static final Logger LOG = Logger.getLogger(Integrity.class.getName());
    /** A small store is checked before the server is ready. A large one takes longer than a start may. */
    private static final Duration AT_START = Duration.ofMillis(500);

    private static final Duration AFTER_GIVING_WAY = Duration.ofMinutes(1);
    private static final int STEPS_BETWEEN_LOOKS = 100;
    private static final int PRIMARY_CODE = 0xFF;

    private final Path file;
    private final AtomicBoolean damaged = new AtomicBoolean();
    private final Thread checker;
    private volatile boolean mustGiveWay;

    Integrity(Path file, DataSource source) {
        this.file = file;
        this.checker = Thread.ofPlatform().name("store-check").daemon().unstarted(() -> check(source));
    }

    void startCheck() {
        checker.start();
        try {
            checker.join(AT_START);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    /** The check is one long read, which keeps the write-ahead log from being emptied. It starts again later. */
    void giveWay() {
        mustGiveWay = true;
    }

    void stopCheck() {
        giveWay();
        checker.interrupt();
    }

    boolean isDamaged() {
        return damaged.get();
    }

    /** Runs the work, and names the cause if it fails on damage. */
    <T> T watching(Supplier<T> work) {
        try {
            return work.get();
        } catch (RuntimeException failure) {
            if (!isDamage(failure)) {
                throw failure;
            }
            found();
            throw StoreUnavailable.damaged();
        }
    }

    private void check(DataSource source) {
        try {
            while (!hasChecked(source)) {
                Thread.sleep(AFTER_GIVING_WAY);
                mustGiveWay = false;
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean hasChecked(DataSource source) {
        try (Connection connection = source.getConnection();
                Statement statement = connection.createStatement()) {
            ProgressHandler.setHandler(connection, STEPS_BETWEEN_LOOKS, new ProgressHandler() {
                @Override
                protected int progress() {
                    return mustGiveWay ? 1 : 0;
                }
            });
            ResultSet verdict = statement.executeQuery("pragma quick_check(1)");
            if (verdict.next() && !verdict.getString(1).equals("ok")) {
                found();
            }
            return true;
        } catch (SQLException failure) {
            if (isDamage(failure)) {
                found();
            }
            return isDamaged();
        }
    }

    private void found() {
        if (!damaged.getAndSet(true)) {
            LOG.severe(() ->
                    "The database %s is damaged. Nothing more is written to it. Restore a backup.".formatted(file));
        }
    }

    private static boolean isDamage(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .anyMatch(cause -> cause instanceof SQLiteException known
                        && Set.of(SQLiteErrorCode.SQLITE_CORRUPT.code, SQLiteErrorCode.SQLITE_NOTADB.code)
                                .contains(known.getResultCode().code & PRIMARY_CODE));
    }
}
