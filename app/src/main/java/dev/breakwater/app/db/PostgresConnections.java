package dev.breakwater.app.db;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.breakwater.app.settings.ClusterSettings.DatabaseAccess;
import dev.breakwater.app.support.CannotRun;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.sql.Types;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.argument.AbstractArgumentFactory;
import org.jdbi.v3.core.argument.Argument;
import org.jdbi.v3.core.config.ConfigRegistry;
import org.postgresql.Driver;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;

/**
 * Makes one node's connections to PostgreSQL. Each has the node's name as its application name, by which other nodes
 * see that it is alive.
 */
final class PostgresConnections {
    /** An advisory lock. Running nodes share it, and {@code move-to-postgresql} takes it exclusively. */
    static final String STORE_LOCK = "hashtext('breakwater'), hashtext(current_schema())";

    /** Without this, a node that froze in a transaction would hold its row locks forever. */
    static final String LIMIT_IDLING = "set idle_in_transaction_session_timeout = '20s'";

    private static final int SOCKET_TIMEOUT_SECONDS = 30;
    private static final Duration LONGEST_WAIT_FOR_POOL = Duration.ofSeconds(3);

    final String node = "breakwater-" + UUID.randomUUID();

    private final DatabaseAccess access;

    PostgresConnections(DatabaseAccess access) {
        this.access = access;
    }

    /** Brings the database up to date, or says why it cannot be used. */
    void prepare(boolean sandbox) {
        DataSource source = withoutSocketTimeout();
        try (Handle first = Jdbi.open(source)) {
            if (first.select("select current_schema()")
                    .mapTo(String.class)
                    .findOne()
                    .isEmpty()) {
                throw new CannotRun("The database %s has no schema that this user may use.".formatted(access));
            } else if (!first.select("show server_encoding")
                    .mapTo(String.class)
                    .one()
                    .equals("UTF8")) {
                throw new CannotRun("The database %s must have the encoding UTF8.".formatted(access));
            } else if (!first.select("select pg_try_advisory_lock_shared(" + STORE_LOCK + ")")
                    .mapTo(boolean.class)
                    .one()) {
                throw new CannotRun("A store is being moved into %s. Wait until that has ended.".formatted(access));
            }
            Schema.preparePostgres(source, sandbox, access.toString());
            // Unlock now: PostgreSQL frees a closed connection's locks a moment late, and a move would think a node is
            // running.
            first.execute("select pg_advisory_unlock_all()");
        } catch (FlywayException | JdbiException unusable) {
            throw new CannotRun("The database %s (breakwater.database.url) cannot be opened. %s"
                    .formatted(
                            access,
                            Schema.inOneLine(sqlCause(unusable)
                                    .map(Throwable.class::cast)
                                    .orElse(unusable))));
        }
    }

    /** For statements that may take long. */
    DataSource withoutSocketTimeout() {
        return source(0);
    }

    /** Gives up on a server that has gone silent. */
    DataSource withSocketTimeout() {
        return source(SOCKET_TIMEOUT_SECONDS);
    }

    HikariDataSource pool(int size, String setUp) {
        var config = new HikariConfig();
        config.setDataSource(withSocketTimeout());
        config.setMaximumPoolSize(size);
        config.setMinimumIdle(2);
        config.setConnectionTimeout(LONGEST_WAIT_FOR_POOL.toMillis());
        config.setValidationTimeout(LONGEST_WAIT_FOR_POOL.dividedBy(3).toMillis());
        config.setInitializationFailTimeout(-1);
        config.setConnectionInitSql(setUp);
        return new HikariDataSource(config);
    }

    static Jdbi jdbi(DataSource source) {
        return Jdbi.create(source).registerArgument(new AbstractArgumentFactory<String>(Types.VARCHAR) {
            @Override
            protected Argument build(String text, ConfigRegistry config) {
                return (position, statement, context) -> statement.setString(position, storable(text));
            }
        });
    }

    /** PostgreSQL's text cannot hold NUL, which a source may send. Reports and evidence are bytes, and keep it. */
    static String storable(String text) {
        return text.replace('\0', '\uFFFD');
    }

    /** Whether the connection is lost, or the server is stopping, starting or no longer the primary. */
    static boolean isOutOfReach(Throwable failure) {
        return sqlCause(failure)
                .filter(cause -> cause instanceof SQLTransientConnectionException
                        || String.valueOf(cause.getSQLState()).matches("08...|57P0.|53300|25006|25P03"))
                .isPresent();
    }

    static boolean isDeadlock(Throwable failure) {
        return sqlCause(failure)
                .filter(cause -> String.valueOf(cause.getSQLState()).matches("40001|40P01"))
                .isPresent();
    }

    private static Optional<SQLException> sqlCause(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .filter(SQLException.class::isInstance)
                .map(SQLException.class::cast)
                .findFirst();
    }

    private DataSource source(int socketTimeoutSeconds) {
        Properties given = Driver.parseURL(access.url(), null);
        if (given == null) {
            throw new CannotRun("The options in breakwater.database.url cannot be read. Each must be URL-encoded.");
        }
        var source = new PGSimpleDataSource();
        source.setUrl(access.url());
        Map.of(
                        PGProperty.CONNECT_TIMEOUT, "3",
                        PGProperty.SOCKET_TIMEOUT, String.valueOf(socketTimeoutSeconds),
                        PGProperty.TCP_KEEP_ALIVE, "true",
                        PGProperty.TARGET_SERVER_TYPE, "primary")
                .forEach((option, value) -> source.setProperty(option, given.getProperty(option.getName(), value)));
        source.setApplicationName(node);
        // The details of an error quote the row, which holds names.
        source.setLogServerErrorDetail(false);
        Optional.ofNullable(access.user()).ifPresent(source::setUser);
        Optional.ofNullable(access.password()).ifPresent(source::setPassword);
        return source;
    }
}
