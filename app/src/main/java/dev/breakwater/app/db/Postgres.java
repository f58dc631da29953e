package dev.breakwater.app.db;

import com.zaxxer.hikari.HikariDataSource;
import dev.breakwater.app.settings.ClusterSettings.DatabaseAccess;
import dev.breakwater.app.support.Conflict;
import java.nio.channels.FileChannel;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/** The database that the nodes of a cluster share. */
final class Postgres implements Engine {
    private static final int READERS = 8;

    private final HikariDataSource pool;
    private final Jdbi readers;
    private final PostgresWriter writer;
    private final SharedTables shared;

    Postgres(DatabaseAccess access, boolean sandbox) {
        var connections = new PostgresConnections(access);
        connections.prepare(sandbox);
        this.pool = connections.pool(
                READERS, "set session characteristics as transaction isolation level repeatable read, read only");
        this.readers = PostgresConnections.jdbi(pool);
        this.writer = new PostgresWriter(PostgresConnections.jdbi(connections.withSocketTimeout()), connections.node);
        this.shared = new SharedTables(connections);
    }

    @Override
    public <T> T read(Function<Handle, T> query) {
        shared.requireReachable();
        try {
            return readers.inTransaction(query::apply);
        } catch (JdbiException failure) {
            if (!PostgresConnections.isOutOfReach(failure) || !shared.isReachable()) {
                throw failure;
            }
            // PostgreSQL may have restarted, which breaks every pooled connection.
            pool.getHikariPoolMXBean().softEvictConnections();
            return readers.inTransaction(query::apply);
        }
    }

    @Override
    public <T> T commit(Function<Handle, T> work) {
        return writer.commit(work);
    }

    @Override
    public boolean mayTake(int bytes) {
        return shared.isReachable();
    }

    /** Does nothing: only PostgreSQL itself can clear its dead rows and write-ahead log. */
    @Override
    public void scrub() {}

    @Override
    public FileChannel snapshot() {
        throw new Conflict("This server's store is in PostgreSQL. Back it up with pg_dump or pg_basebackup.");
    }

    @Override
    public Optional<SharedTables> shared() {
        return Optional.of(shared);
    }

    @Override
    public void close() {
        writer.close();
        shared.close();
        pool.close();
    }
}
