package dev.breakwater.app.db;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.breakwater.app.support.CannotRun;
import dev.breakwater.app.support.StoreUnavailable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** The database in the data folder. Sandbox reports have a file of their own. */
final class Sqlite implements Engine {
    private static final int CONNECTIONS = 8;
    /**
     * The size of the write-ahead log at which it is checkpointed. The default fills after a few commits, and each
     * checkpoint costs two more syncs.
     */
    private static final int LOG_BYTES = 32 << 20;
    /**
     * Larger than the default, which one stored reply fills, because each page costs four system calls. An existing
     * database keeps its page size.
     */
    private static final int PAGE_BYTES = 32 << 10;

    /** Large enough for a big transaction, whose pages would otherwise be written twice. */
    private static final int WRITERS_CACHE_KB = 8_000;

    private static final String SNAPSHOT = "backup-in-progress.db";

    /** Ends the name of an empty file that says that the folder has had this database. */
    private static final String MARK = "-exists";

    private final DataFolder folder;
    private final Jdbi unpooled;
    private final HikariDataSource pool;
    private final Jdbi readers;
    private final WriteConnection writer;
    private final Integrity integrity;
    private final ReentrantLock backingUp = new ReentrantLock();

    Sqlite(DataFolder folder, boolean sandbox) {
        SQLiteDataSource source = prepared(folder, sandbox);
        var config = new HikariConfig();
        config.setDataSource(source);
        config.setMaximumPoolSize(CONNECTIONS);
        config.setMinimumIdle(1);
        this.folder = folder;
        this.unpooled = Jdbi.create(source);
        this.pool = new HikariDataSource(config);
        this.readers = Jdbi.create(pool);
        this.writer = new WriteConnection(() -> {
            Handle handle = unpooled.open();
            handle.setStatementBuilder(new ReusedStatements());
            handle.execute("pragma cache_size = -" + WRITERS_CACHE_KB);
            int pageBytes = handle.select("pragma page_size").mapTo(int.class).one();
            handle.select("pragma wal_autocheckpoint = " + LOG_BYTES / pageBytes)
                    .mapTo(int.class)
                    .one();
            return handle;
        });
        this.integrity = new Integrity(folder.path.resolve(fileName(sandbox)), source);
        integrity.startCheck();
    }

    static String fileName(boolean sandbox) {
        return sandbox ? "sandbox.db" : "breakwater.db";
    }

    @Override
    public <T> T read(Function<Handle, T> query) {
        return integrity.watching(() -> readers.inTransaction(query::apply));
    }

    @Override
    public <T> T commit(Function<Handle, T> work) {
        if (isDamaged()) {
            throw StoreUnavailable.damaged();
        }
        return integrity.watching(() -> writer.inTransaction(handle -> {
            // Takes the write lock first. A transaction that has read cannot wait for it, and fails during a
            // checkpoint.
            handle.execute("update store set sandbox = sandbox where false");
            return work.apply(handle);
        }));
    }

    @Override
    public boolean isDamaged() {
        return integrity.isDamaged();
    }

    @Override
    public boolean mayTake(int bytes) {
        return folder.path.toFile().getUsableSpace() >= bytes;
    }

    /** Deleted rows are overwritten in the database, but stay in its write-ahead log until that is emptied. */
    @Override
    public void scrub() {
        integrity.giveWay();
        outsideTransaction(handle ->
                handle.select("pragma wal_checkpoint(truncate)").mapToMap().one());
    }

    @Override
    public FileChannel snapshot() {
        Path copy = folder.path.resolve(SNAPSHOT);
        backingUp.lock();
        try {
            try {
                folder.privateFile(SNAPSHOT);
                outsideTransaction(handle -> handle.execute("vacuum into ?", copy.toString()));
                return FileChannel.open(copy, StandardOpenOption.READ);
            } finally {
                Files.deleteIfExists(copy);
            }
        } catch (IOException failure) {
            throw new StoreUnavailable(failure);
        } finally {
            backingUp.unlock();
        }
    }

    @Override
    public Optional<SharedTables> shared() {
        return Optional.empty();
    }

    @Override
    public void close() {
        try (pool) {
            integrity.stopCheck();
            writer.close();
            scrub();
        } catch (StoreUnavailable harmless) {
            // Everything is committed, and the next start recovers the log.
        }
    }

    /**
     * Runs on a platform thread, because a checkpoint or a backup would pin a virtual thread's carrier for a long time.
     */
    private void outsideTransaction(Function<Handle, ?> work) {
        try {
            CompletableFuture.runAsync(
                            () -> integrity.watching(() -> unpooled.withHandle(work::apply)),
                            Thread.ofPlatform().daemon()::start)
                    .join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof StoreUnavailable named
                    ? named
                    : new StoreUnavailable(failure.getCause());
        }
    }

    private static SQLiteDataSource prepared(DataFolder folder, boolean sandbox) {
        String name = fileName(sandbox);
        try {
            Files.deleteIfExists(folder.path.resolve(SNAPSHOT));
            requireNoLoss(folder.path.resolve(name), folder.path.resolve(name + MARK));
            SQLiteDataSource source = source(folder.privateFile(name));
            Jdbi.create(source).useHandle(handle -> {
                // The page size comes first, because it cannot change in WAL mode. Both settings are stored in the
                // file.
                handle.execute("pragma page_size = " + PAGE_BYTES);
                handle.select("pragma journal_mode = wal").mapTo(String.class).one();
            });
            Schema.prepareSqlite(source, sandbox, name);
            folder.privateFile(name + MARK);
            return source;
        } catch (IOException | FlywayException | JdbiException unusable) {
            throw new CannotRun(
                    "The database %s cannot be opened. It may be damaged, from a later release, or on a full disk. %s"
                            .formatted(folder.path.resolve(name), Schema.inOneLine(unusable)),
                    unusable);
        }
    }

    /** SQLite takes an empty or missing file for a new database, and every case would seem never to have existed. */
    private static void requireNoLoss(Path file, Path mark) throws IOException {
        if (Files.exists(file) ? Files.size(file) == 0 : Files.exists(mark)) {
            throw new CannotRun(
                    "The database %s is %s, so the store is damaged. Restore a backup. To start with no cases, delete every file whose name starts with %s."
                            .formatted(file, Files.exists(file) ? "empty" : "missing", file.getFileName()));
        }
    }

    private static SQLiteDataSource source(Path file) {
        var config = new SQLiteConfig();

        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.enforceForeignKeys(true);
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        config.setBusyTimeout(10_000);
        config.setGetGeneratedKeys(false);
        var source = new SQLiteDataSource(config);
        source.setUrl("jdbc:sqlite:" + file.toUri());
        return source;
    }
}
