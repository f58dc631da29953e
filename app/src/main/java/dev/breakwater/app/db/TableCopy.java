package dev.breakwater.app.db;

import static java.util.Objects.requireNonNullElse;

import dev.breakwater.api.source.Evidence;
import dev.breakwater.app.support.CannotRun;
import dev.breakwater.app.support.Json;
import dev.breakwater.app.support.StoreUnavailable;
import java.math.BigInteger;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.result.ResultIterable;
import org.jspecify.annotations.Nullable;

/** Copies one table from SQLite to PostgreSQL, a few rows at a time. */
final class TableCopy {
    private static final int ROWS_AT_A_TIME = 100;

    private final String table;
    private final Handle from;
    private final Handle to;
    private final List<String> columns;
    private final List<String> types;

    /** A count and a sum of the rows' hashes, which does not depend on their order. */
    private record Contents(long rows, BigInteger hashes) {
        static final Contents NONE = new Contents(0, BigInteger.ZERO);

        Contents with(List<@Nullable Object> row) {
            return new Contents(rows + 1, hashes.add(new BigInteger(Evidence.sha256(Json.write(row)), 16)));
        }
    }

    TableCopy(String table, Handle from, Handle to) {
        this.table = table;
        this.from = from;
        this.to = to;
        this.columns = from.select("select name from pragma_table_info(?)", table)
                .mapTo(String.class)
                .list();
        this.types = columns.stream()
                .map(column -> to.select(
                                "select data_type from information_schema.columns where table_schema = current_schema() and table_name = ? and column_name = ?",
                                table,
                                column)
                        .mapTo(String.class)
                        .one())
                .toList();
    }

    /** Returns the number of rows. */
    long copyAndVerify() {
        Contents sent = copy();
        if (!sent.equals(rows(to).reduce(Contents.NONE, Contents::with))) {
            throw new CannotRun(
                    "The table %s did not read back as it was written. Nothing was moved.".formatted(table));
        }
        // Without statistics, the first queries would be planned for empty tables.
        to.execute("analyze " + table);
        return sent.rows;
    }

    private Contents copy() {
        String sql = "insert into %s (%s) values (%s)"
                .formatted(
                        table, String.join(", ", columns), String.join(", ", Collections.nCopies(columns.size(), "?")));
        try (PreparedStatement insert = to.getConnection().prepareStatement(sql);
                var rows = rows(from).iterator()) {
            Contents sent = Contents.NONE;
            while (rows.hasNext()) {
                List<@Nullable Object> row = rows.next();
                for (int i = 0; i < row.size(); i++) {
                    insert.setObject(i + 1, row.get(i));
                }
                insert.addBatch();
                sent = sent.with(row);
                if (sent.rows % ROWS_AT_A_TIME == 0) {
                    insert.executeBatch();
                }
            }
            insert.executeBatch();
            return sent;
        } catch (SQLException failure) {
            throw new StoreUnavailable(failure);
        }
    }

    private ResultIterable<List<@Nullable Object>> rows(Handle database) {
        return database.select("select %s from %s".formatted(String.join(", ", columns), table))
                .setFetchSize(ROWS_AT_A_TIME)
                .map((row, context) -> {
                    List<@Nullable Object> values = new ArrayList<>();
                    for (String type : types) {
                        values.add(value(row, values.size() + 1, type));
                    }
                    return values;
                });
    }

    private static @Nullable Object value(ResultSet row, int column, String type) throws SQLException {
        if (row.getObject(column) == null) {
            return null;
        }
        return switch (type) {
            case "boolean" -> row.getBoolean(column);
            case "integer", "bigint" -> row.getLong(column);
            case "text" -> PostgresConnections.storable(row.getString(column));
            case "bytea" -> requireNonNullElse(row.getBytes(column), new byte[0]);
            default -> throw new IllegalStateException("No way to move a column of type " + type);
        };
    }
}
