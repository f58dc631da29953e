package dev.breakwater.app.sources;

import dev.breakwater.api.source.Outcome;
import dev.breakwater.app.cases.MissedAnswers;
import dev.breakwater.app.db.Conditions;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.db.Page;
import dev.breakwater.app.db.Window;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Outages, and the investigations that each one touched. */
@ApplicationScoped
public class OutageStore {

    private static final int MOST_IDS = 1000;

    private final Database database;

    /**
     * A time in which a source answered nobody.
     *
     * @param endedAt absent while it lasts
     * @param outcome how its first call ended, with {@code cause}
     * @param investigations the first thousand of the {@code investigationCount} that it touched
     */
    public record Outage(
            String id,
            String source,
            Instant startedAt,
            @Nullable Instant endedAt,
            Outcome outcome,
            String cause,
            int investigationCount,
            List<String> investigations) {}

    @Inject
    OutageStore(Database database) {
        this.database = database;
    }

    /** Those that overlap the window's period. */
    public Page<Outage> list(@Nullable String source, Window window) {
        Conditions where = window.paging()
                // A source's outages include those of its regions.
                .add("source || '-' like ?", source == null ? null : source + "-%")
                .add(
                        "(ended_at is null or ended_at >= ?)",
                        window.from() == null ? null : window.from().toEpochMilli());
        String sql =
                "select id, source, started_at, ended_at, outcome, cause from outage where %s order by id desc limit %d"
                        .formatted(where.sql(), window.rowsToRead());
        return window.page(
                database.read(handle -> handle.select(sql, where.values())
                        .map((row, context) -> {
                            List<String> touched = handle
                                    .select(MissedAnswers.TOUCHED, row.getString("id"))
                                    .mapTo(String.class)
                                    .list()
                                    .stream()
                                    .distinct()
                                    .sorted()
                                    .toList();
                            return new Outage(
                                    row.getString("id"),
                                    row.getString("source"),
                                    Instant.ofEpochMilli(row.getLong("started_at")),
                                    row.getObject("ended_at") == null
                                            ? null
                                            : Instant.ofEpochMilli(row.getLong("ended_at")),
                                    Outcome.valueOf(row.getString("outcome")),
                                    row.getString("cause"),
                                    touched.size(),
                                    touched.subList(0, Math.min(MOST_IDS, touched.size())));
                        })
                        .list()),
                Outage::id);
    }
}
