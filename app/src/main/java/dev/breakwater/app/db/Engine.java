package dev.breakwater.app.db;

import java.nio.channels.FileChannel;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/** What differs between SQLite and PostgreSQL. The queries do not. */
sealed interface Engine extends AutoCloseable permits Sqlite, Postgres {
    /** Runs {@code query} on one consistent view. */
    <T> T read(Function<Handle, T> query);

    /**
     * Runs {@code work} in one transaction, for the writer's thread alone. {@link StoreUnavailable} means that no other
     * work would have fared better, and any other exception that this work was rolled back.
     */
    <T> T commit(Function<Handle, T> work);

    /** False if a write of that size is known to be hopeless. */
    boolean mayTake(int bytes);

    /** PostgreSQL looks after its own files. */
    default boolean isDamaged() {
        return false;
    }

    /** Removes what deleted rows have left in the files, as far as a client can. */
    void scrub();

    FileChannel snapshot();

    /** Empty if the database has no other node. */
    Optional<SharedTables> shared();

    @Override
    void close();
}
