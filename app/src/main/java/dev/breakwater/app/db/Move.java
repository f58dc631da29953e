package dev.breakwater.app.db;

import dev.breakwater.app.settings.ClusterSettings.DatabaseAccess;
import dev.breakwater.app.support.CannotRun;
import dev.breakwater.app.support.StoreUnavailable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Copies a SQLite store into an empty PostgreSQL database, in one transaction that commits only if it reads back the same. */
public final class Move {
    private Move() {}

    /** Returns each table's number of rows. The SQLite file stays. */
    public static SequencedMap<String, Long> run(Path data, boolean sandbox, DatabaseAccess target) {
        Path file = data.resolve(Sqlite.fileName(sandbox));
        if (!Files.isRegularFile(file)) {
            throw new CannotRun("There is no store to move at %s (breakwater.data).".formatted(file));
        }
        var connections = new PostgresConnections(target);
        try (var source = Database.open(data, sandbox)) {
            connections.prepare(sandbox);
            return source.read(from ->
                    Jdbi.create(connections.withoutSocketTimeout()).inTransaction(to -> copy(from, to, target)));
        } catch (StoreUnavailable failure) {
            throw new CannotRun(
                    "The move failed (%s). The SQLite store is whole. Run the command again: it refuses if the copy did arrive."
                            .formatted(Database.describe(failure)));
        }
    }

    private static SequencedMap<String, Long> copy(Handle from, Handle to, DatabaseAccess target) {
        if (!to.select("select pg_try_advisory_xact_lock(" + PostgresConnections.STORE_LOCK + ")")
                .mapTo(boolean.class)
                .one()) {
            throw new CannotRun("A node is using the database %s. Stop every node first.".formatted(target));
        }
        List<String> tables = parentsFirst(from);
        for (String table : tables) {
            if (to.select("select exists (select 1 from " + table + ")")
                    .mapTo(boolean.class)
                    .one()) {
                throw new CannotRun("The database %s is not empty: its table %s has rows. Nothing was moved."
                        .formatted(target, table));
            }
        }
        SequencedMap<String, Long> rows = new LinkedHashMap<>();
        tables.forEach(table -> rows.put(table, new TableCopy(table, from, to).copyAndVerify()));
        return rows;
    }

    /**
     * The tables in foreign-key order, read from the schema so that new ones are included. Flyway's history and the
     * {@code store} table are not copied, because each database has its own.
     */
    private static List<String> parentsFirst(Handle sqlite) {
        return sqlite.select("""
                with recursive placed (name, depth) as (
                    select name, 0 from sqlite_schema
                    where type = 'table' and name not in ('flyway_schema_history', 'store') and name not like 'sqlite%'
                    union
                    select child.name, depth + 1 from placed, sqlite_schema child, pragma_foreign_key_list(child.name) link
                    where child.type = 'table' and link."table" = placed.name and child.name <> placed.name)
                select name from placed group by name order by max(depth), name""").mapTo(String.class).list();
    }
}
