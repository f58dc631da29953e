package dev.breakwater.it;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A cluster's store of an earlier format, with its rows, under this release. */
@Tag("slow")
class PostgresUpgradeIT extends OnSandbox {
    private static final String DATABASE = "released";

    @Test
    void aStoreOfFormat2OpensWholeAndItsWorkIsFinished(@TempDir Path scratch) throws IOException {
        var released = new ReleasedStore(2);
        try (var postgres = new LocalPostgres();
                var temporal = new LocalTemporal()) {
            Flyway.configure()
                    .dataSource(postgres.newDatabase(DATABASE).url(), LocalPostgres.USER, LocalPostgres.PASSWORD)
                    .locations("db/migration", "db/postgresql")
                    .placeholders(Map.of("bytes", "bytea"))
                    .target("2.1")
                    .load()
                    .migrate();
            copy(released.unpackInto(scratch), postgres.sql(DATABASE));

            try (var node = RunningServer.on(
                    SANDBOX,
                    RestartIT.settingsForAnOldStore(Stream.concat(postgres.settings(DATABASE), temporal.settings())))) {
                RestartIT.assertIsWholeAndFinishes(released, node);
            }
        }
    }

    private static void copy(Jdbi sqlite, Jdbi postgres) {
        try (Handle from = sqlite.open();
                Handle to = postgres.open()) {
            // Leaves foreign keys unchecked, so that the tables can go in any order.
            to.execute("set session_replication_role = replica");
            for (String table : from.select(
                            "select name from sqlite_master where type = 'table' and name not like 'flyway%'")
                    .mapTo(String.class)
                    .list()) {
                List<Map<String, Object>> columns = to.select(
                                "select column_name, data_type from information_schema.columns where table_schema = current_schema() and table_name = ?",
                                table)
                        .mapToMap()
                        .list();
                String insert = "insert into %s (%s) values (%s)"
                        .formatted(
                                table,
                                columns.stream()
                                        .map(column -> column.get("column_name").toString())
                                        .collect(joining(", ")),
                                columns.stream()
                                        .map(column -> "cast(:%s as %s)"
                                                .formatted(column.get("column_name"), column.get("data_type")))
                                        .collect(joining(", ")));
                from.select("select * from " + table)
                        .mapToMap()
                        .forEach(row -> to.createUpdate(insert).bindMap(row).execute());
            }
        }
    }
}
