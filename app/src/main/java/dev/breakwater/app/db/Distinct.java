package dev.breakwater.app.db;

import java.util.List;
import org.jdbi.v3.core.Handle;

/** Finds a column's few values in a large table. The query hops through an index, and reads one row for each. */
public final class Distinct {
    private Distinct() {}

    public static List<String> values(Handle handle, String column, String table, String condition) {
        return handle.select("""
                with recursive hop (found) as (
                    select min(%1$s) from %2$s where %3$s
                    union all
                    select (select min(%1$s) from %2$s where %3$s and %1$s > hop.found) from hop where found is not null)
                select found from hop where found is not null""".formatted(column, table, condition))
                .mapTo(String.class)
                .list();
    }
}
