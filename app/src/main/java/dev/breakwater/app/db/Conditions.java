package dev.breakwater.app.db;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A where clause from the filters that were given. The SQL is always ours, and each value is a parameter. */
public final class Conditions {
    private final List<String> sql = new ArrayList<>(List.of("true"));
    private final List<Object> values = new ArrayList<>();

    public Conditions add(String condition, @Nullable Object value) {
        return value == null ? this : addAll(condition, value);
    }

    public Conditions addAll(String condition, Object... parameters) {
        sql.add(condition);
        values.addAll(List.of(parameters));
        return this;
    }

    public String sql() {
        return String.join(" and ", sql);
    }

    public Object[] values() {
        return values.toArray();
    }

    /** Adds that at least one of these holds. */
    public Conditions addAny(List<Conditions> ways) {
        return addAll(
                ways.stream().map(Conditions::sql).collect(joining(") or (", "((", "))")),
                ways.stream().flatMap(way -> way.values.stream()).toArray());
    }
}
