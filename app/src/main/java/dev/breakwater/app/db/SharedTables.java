package dev.breakwater.app.db;

import com.zaxxer.hikari.HikariDataSource;
import dev.breakwater.app.support.StoreUnavailable;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.logging.Logger;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/**
 * The way to the small tables by which nodes keep in step. It has connections of its own, so that no report holds it
 * up, and waits for no disk, since what it writes is worth little after a crash.
 */
public final class SharedTables {
    private static final Logger LOG = Logger.getLogger(SharedTables.class.getName());
    private static final int CONNECTIONS = 6;

    /** This process, as {@code pg_stat_activity} names it. */
    final String node;

    private final HikariDataSource pool;
    private final Jdbi jdbi;
    private final AtomicBoolean failing = new AtomicBoolean();
    private volatile boolean reachable = true;

    public SharedTables(PostgresConnections connections) {
        this.node = connections.node;
        this.pool = connections.pool(
                CONNECTIONS,
                String.join(
                        ";",
                        "set synchronous_commit = off",
                        "set session characteristics as transaction isolation level read committed",
                        PostgresConnections.LIMIT_IDLING,
                        "select pg_advisory_lock_shared(" + PostgresConnections.STORE_LOCK + ")"));
        this.jdbi = PostgresConnections.jdbi(pool);
    }

    /** Each statement commits by itself. */
    public <T> T use(Function<Handle, T> statements) {
        try {
            T result = jdbi.withHandle(statements::apply);
            reachable = true;
            if (failing.getAndSet(false)) {
                LOG.info("PostgreSQL answers again");
            }
            return result;
        } catch (JdbiException failure) {
            reachable = !PostgresConnections.isOutOfReach(failure);
            if (!failing.getAndSet(true)) {
                LOG.severe(() -> "PostgreSQL cannot be used: " + Database.describe(failure));
            }
            throw new StoreUnavailable(failure);
        }
    }

    /** Spares each caller its own wait for a connection: a scrape of the metrics would otherwise take half a minute. */
    public void requireReachable() {
        if (!reachable) {
            throw new StoreUnavailable(null);
        }
    }

    /** As the last statement found it. Nodes ask for news several times a second. */
    public boolean isReachable() {
        return reachable;
    }

    void close() {
        pool.close();
    }
}
