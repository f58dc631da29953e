package dev.breakwater.app.sources;

import dev.breakwater.api.source.Outcome;
import dev.breakwater.app.cases.MissedAnswers;
import dev.breakwater.app.db.Conditions;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.db.Page;
import dev.breakwater.app.db.Window;
import dev.breakwater.app.support.Ids;
import dev.breakwater.pipeline.heal.Healing;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Outages, and the investigations that each one touched. */
@ApplicationScoped
public class OutageStore {

    private static final int MOST_IDS = 1000;

    private final Database database;
    private final Clock clock;

    /**
     * A time in which a source answered nobody, or an operator held it.
     *
     * @param endedAt absent while it lasts
     * @param outcome how its first call ended, with {@code cause}; BREAKER_OPEN for a hold
     * @param waitingCount how many of its cases have the healing state WAITING now; the next two count NEEDS_KEY and GAVE_UP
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
            int waitingCount,
            int needsKeyCount,
            int gaveUpCount,
            List<String> investigations) {}

    @Inject
    OutageStore(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    public Optional<Outage> one(String id) {
        return select("id = ?", id).stream().findFirst();
    }

    /** Those that overlap the window's period. */
    public Page<Outage> list(@Nullable String source, Window window) {
        Conditions where = window.paging()
                // A source's outages include those of its regions.
                .add("source || '-' like ?", source == null ? null : source + "-%")
                .add(
                        "(ended_at is null or ended_at >= ?)",
                        window.from() == null ? null : window.from().toEpochMilli());
        return window.page(
                select(where.sql() + " order by id desc limit " + window.rowsToRead(), where.values()), Outage::id);
    }

    /** A hold's outage is stored with its planned end, so that it ends on time even if no server runs. */
    static void holdBegins(Handle handle, String source, Instant now, Instant until) {
        if (!holdEnds(handle, source, now, until)) {
            handle.execute(
                    "insert into outage (id, source, started_at, ended_at, outcome, cause) values (?, ?, ?, ?, 'BREAKER_OPEN', 'an operator holds it open')",
                    Ids.at(now),
                    source,
                    now.toEpochMilli(),
                    until.toEpochMilli());
        }
    }

    /** Moves the end of the hold that is in force. False if there is none. */
    static boolean holdEnds(Handle handle, String source, Instant now, Instant end) {
        return handle.execute(
                        "update outage set ended_at = ? where source = ? and outcome = 'BREAKER_OPEN' and ended_at > ?",
                        end.toEpochMilli(),
                        source,
                        now.toEpochMilli())
                > 0;
    }

    private List<Outage> select(String where, Object... values) {
        return database.read(handle -> handle.select("select * from outage where " + where, values)
                .map((row, context) -> outage(handle, row))
                .list());
    }

    private Outage outage(Handle handle, ResultSet row) throws SQLException {
        String id = row.getString("id");
        String touched = " from investigation where id in (" + MissedAnswers.TOUCHED + ")";
        Map<Healing, Integer> cases = handle.select(
                        "select healing, count(*) as cases" + touched + " group by healing", id)
                .map((count, context) -> Map.entry(Healing.valueOf(count.getString("healing")), count.getInt("cases")))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        boolean hasEnded = row.getObject("ended_at") != null && row.getLong("ended_at") <= clock.millis();
        return new Outage(
                id,
                row.getString("source"),
                Instant.ofEpochMilli(row.getLong("started_at")),
                hasEnded ? Instant.ofEpochMilli(row.getLong("ended_at")) : null,
                Outcome.valueOf(row.getString("outcome")),
                row.getString("cause"),
                cases.values().stream().mapToInt(Integer::intValue).sum(),
                cases.getOrDefault(Healing.WAITING, 0),
                cases.getOrDefault(Healing.NEEDS_KEY, 0),
                cases.getOrDefault(Healing.GAVE_UP, 0),
                handle.select("select id" + touched + " order by id limit " + MOST_IDS, id)
                        .mapTo(String.class)
                        .list());
    }
}
