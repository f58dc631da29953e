package dev.breakwater.app.db;

import dev.breakwater.app.support.Ids;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Which part of a list, newest first, is wanted. Paging goes by id, so new rows shift nothing.
 *
 * @param before the end of the period, which is not part of it
 */
public record Window(
        @Nullable Instant from,
        @Nullable Instant before,
        @Nullable String after,
        int limit) {

    public Conditions conditions() {
        return paging().add("id >= ?", from == null ? null : Ids.boundary(from));
    }

    /** As {@link #conditions}, but without the lower bound {@code from}. */
    public Conditions paging() {
        return new Conditions().add("id < ?", after).add("id < ?", before == null ? null : Ids.boundary(before));
    }

    /** One more than a page, to learn whether there is another. */
    public int rowsToRead() {
        return limit + 1;
    }

    public <T> Page<T> page(List<T> rows, Function<T, String> id) {
        return Page.of(rows, limit, id);
    }
}
