package dev.breakwater.app.db;

import dev.breakwater.app.support.CannotRun;
import java.util.Map;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Brings a database up to date, and ties it to real reports or to the sandbox's. */
final class Schema {
    private static final String MIGRATIONS = "db/migration";

    private static final String IN_JAVA = "dev/breakwater/app/upgrade";

    private Schema() {}

    static void prepareSqlite(DataSource source, boolean sandbox, String name) {
        prepare(source, sandbox, name, "blob", MIGRATIONS, IN_JAVA);
    }

    static void preparePostgres(DataSource source, boolean sandbox, String name) {
        prepare(source, sandbox, name, "bytea", MIGRATIONS, IN_JAVA, "db/postgresql");
    }

    static String inOneLine(Throwable failure) {
        return String.valueOf(failure.getMessage()).strip().replaceAll("\\s+", " ");
    }

    private static void prepare(DataSource source, boolean sandbox, String name, String bytes, String... locations) {
        // By default Flyway would accept a database that a later release has changed.
        Flyway.configure()
                .dataSource(source)
                .locations(locations)
                .placeholders(Map.of("bytes", bytes))
                .ignoreMigrationPatterns(new String[0])
                // One transaction, so that an upgrade which fails leaves a store that the old release can open.
                .group(true)
                .load()
                .migrate();
        Jdbi.create(source).useTransaction(handle -> claim(handle, sandbox, name));
    }

    /** A backup that is restored under the wrong name must not mix invented reports with real ones. */
    private static void claim(Handle handle, boolean sandbox, String name) {
        handle.execute(
                "insert into store (sandbox) select ? where not exists (select 1 from store) on conflict do nothing",
                sandbox);
        if (handle.select("select sandbox from store").mapTo(boolean.class).one() != sandbox) {
            throw new CannotRun("The database %s holds %s reports, and this server makes the other kind."
                    .formatted(name, sandbox ? "real" : "sandbox"));
        }
    }
}
