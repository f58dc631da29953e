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
 * Access to the small tables through which nodes coordinate. It has its own pool, so that saving reports cannot delay
 * it. Its commits are asynchronous, since this state is worth little after a crash.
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

    /**
     * Fails at once while PostgreSQL is down. If each query waited for a connection, a metrics scrape would take 30 s.
     */
    public void requireReachable() {
        if (!reachable) {
            throw new StoreUnavailable(null);
        }
    }

    /** Whether the last statement reached PostgreSQL. That is recent, because nodes poll several times a second. */
    public boolean isReachable() {
        return reachable;
    }

    void close() {
        pool.close();
    }
}
