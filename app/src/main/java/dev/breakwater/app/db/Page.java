package dev.breakwater.app.db;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of a list. Pass {@code next} as {@code after} for the following one; it is absent on the last. */
public record Page<T>(List<T> items, @Nullable String next) {

    /** Pass up to {@code limit + 1} rows. The extra row shows that there is a next page. */
    public static <T> Page<T> of(List<T> rows, int limit, Function<T, String> id) {
        return rows.size() > limit
                ? new Page<>(rows.subList(0, limit), id.apply(rows.get(limit - 1)))
                : new Page<>(rows, null);
    }
}
