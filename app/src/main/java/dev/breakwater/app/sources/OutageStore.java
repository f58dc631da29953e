package dev.breakwater.app.sources;

import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.app.db.Conditions;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.db.Page;
import dev.breakwater.app.db.Window;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Outages, and the investigations that each one touched. */
@ApplicationScoped
public class OutageStore {
    /** The investigations whose setbacks overlap the outage with the given id. No pass lasts an hour. */
    public static final String TOUCHED = """
            select s.investigation_id from outage o join setback s on s.source = o.source
            where o.id = ? and s.ended_at >= o.started_at
              and s.ended_at <= coalesce(o.ended_at + 3600000, 9000000000000000) and s.started_at <= coalesce(o.ended_at, s.started_at)""";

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
                            List<String> touched =
                                    handle.select(TOUCHED, row.getString("id")).mapTo(String.class).list().stream()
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

    public static void addSetbacks(Handle handle, Report report) {
        report.checks().values().stream()
                .flatMap(check -> check.attempts().stream())
                .filter(attempt -> attempt.cause() != null
                        && attempt.outcome() != Outcome.NOT_CONFIGURED
                        && attempt.outcome() != Outcome.REFUSED)
                .flatMap(attempt -> Stream.of(attempt.source(), attempt.breaker())
                        .distinct()
                        .map(name -> Map.entry(name, attempt)))
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())))
                .forEach((source, attempts) -> handle.execute(
                        "insert into setback (investigation_id, source, started_at, ended_at) values (?, ?, ?, ?) on conflict do nothing",
                        report.id(),
                        source,
                        attempts.stream()
                                .mapToLong(attempt -> attempt.at().toEpochMilli())
                                .min()
                                .orElseThrow(),
                        attempts.stream()
                                .mapToLong(attempt -> attempt.at().toEpochMilli() + attempt.millis())
                                .max()
                                .orElseThrow()));
    }
}
