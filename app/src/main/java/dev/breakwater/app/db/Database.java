package dev.breakwater.app.db;

import dev.breakwater.app.settings.ClusterSettings.DatabaseAccess;
import dev.breakwater.app.support.Logs;
import dev.breakwater.app.support.StoreUnavailable;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteException;

/** The store's database: SQLite in the data folder, or a cluster's PostgreSQL. */
public final class Database implements AutoCloseable {
    private static final int PROBE_BYTES = 1024 * 1024;

    private final DataFolder folder;
    private final Engine engine;
    private final GroupWriter writer;

    private Database(DataFolder folder, Engine engine) {
        this.folder = folder;
        this.engine = engine;
        this.writer = new GroupWriter(engine);
    }

    /** Locks the data folder, and opens and migrates its SQLite database. */
    public static Database open(Path data, boolean sandbox) {
        return inFolder(data, folder -> new Sqlite(folder, sandbox));
    }

    /** Locks the data folder, which then holds only this node's sanctions lists, and migrates the shared database. */
    public static Database join(DatabaseAccess postgres, Path data, boolean sandbox) {
        return inFolder(data, folder -> new Postgres(postgres, sandbox));
    }

    /** Unlocks the folder on failure, because a failing start tries to open the database more than once. */
    private static Database inFolder(Path data, Function<DataFolder, Engine> engine) {
        var folder = new DataFolder(data);
        try {
            return new Database(folder, engine.apply(folder));
        } catch (RuntimeException unusable) {
            folder.close();
            throw unusable;
        }
    }

    /** Runs {@code query} on one consistent view. */
    public <T> T read(Function<Handle, T> query) {
        try {
            return engine.read(query);
        } catch (JdbiException failure) {
            throw new StoreUnavailable(failure);
        }
    }

    /**
     * Returns when the work is on disk. The work may run twice, if a transaction that it shared is rolled back.
     *
     * <p>Throws {@link StoreUnavailable} if the database fails. Any other exception from {@code work} is rethrown after
     * the rollback, and an {@link Error} is wrapped in an {@link IllegalStateException}.
     */
    public <T> T write(Function<Handle, T> work) {
        return writer.write(work);
    }

    /** Returns at once. The work is on disk before any later {@link #write} returns. A failure is only logged. */
    public void writeSoon(Function<Handle, Integer> work) {
        writer.writeSoon(work);
    }

    /** After the database has refused a write, this tries one that is larger than a usual report. */
    public boolean isWritable() {
        if (!writer.isRunning() || isDamaged() || !engine.mayTake(PROBE_BYTES)) {
            return false;
        } else if (!writer.hasFailed()) {
            return true;
        }
        byte[] incompressible = new byte[PROBE_BYTES];
        ThreadLocalRandom.current().nextBytes(incompressible);
        try {
            write(handle -> handle.createUpdate("update store set write_probe = ?")
                    .bind(0, incompressible)
                    .execute());
            write(handle -> handle.execute("update store set write_probe = null"));
            writer.clearFailure();
            return true;
        } catch (StoreUnavailable still) {
            return false;
        }
    }

    public void requireWritable() {
        if (!isWritable()) {
            throw isDamaged() ? StoreUnavailable.damaged() : new StoreUnavailable(null);
        }
    }

    /** Once it is, it stays so until a restart, and takes no more writes. */
    public boolean isDamaged() {
        return engine.isDamaged();
    }

    /** Runs a deletion, and if that found anything leaves no trace of it in SQLite's files. */
    public boolean erase(Function<Handle, Boolean> deletion) {
        boolean found = write(deletion);
        if (found) {
            engine.scrub();
        }
        return found;
    }

    /** A consistent copy, made while writes go on. Its file is gone when the channel is closed. Only SQLite has one. */
    public FileChannel snapshot() {
        return engine.snapshot();
    }

    /** Empty on a server that runs alone. */
    public Optional<SharedTables> shared() {
        return engine.shared();
    }

    @Override
    public void close() {
        try (folder;
                engine) {
            writer.close();
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    /** The database's error code, without the statement and its values, which hold names. */
    static String describe(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLiteException known) {
                return known.getResultCode().toString();
            } else if (cause instanceof SQLException known) {
                return known.getSQLState() == null ? "no connection in time" : "SQLSTATE " + known.getSQLState();
            }
        }
        return Logs.describe(failure);
    }
}
