package dev.breakwater.app.cluster;

import dev.breakwater.api.source.BreakerStore;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.db.SharedTables;
import dev.breakwater.clients.guard.SharedSourceState;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.BucketConfiguration;
import io.github.bucket4j.distributed.proxy.ProxyManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the nodes of a cluster know about each source. */
public final class SharedStateStore {
    private static final Duration BEYOND_CLOCK_SKEW = Duration.ofDays(1);

    private final Database database;
    private final SharedTables shared;
    private final ProxyManager<String> buckets;

    public SharedStateStore(Database database) {
        this.database = database;
        this.shared = database.shared().orElseThrow();
        this.buckets = new RateBuckets(shared);
    }

    /** The same on every node, and different for every store. */
    public String clusterId() {
        return database.read(handle ->
                handle.select("select id from cluster").mapTo(String.class).one());
    }

    public boolean isReachable() {
        return shared.isReachable();
    }

    public Map<String, SharedSourceState> about(List<String> breakers) {
        return shared.use(handle -> handle.createQuery("""
                select name, b.open_until, c.ends_at, a.answered_at, o.id as outage_under_way, o.refusal, o.refused_at,
                    (select max(id) from outage where source = name collate "C") as newest_outage
                from unnest(:names) as given (name)
                left join breaker b using (name) left join cool_down c using (name) left join last_answer a using (name)
                left join outage o on o.source = name collate "C" and o.ended_at is null""")
                .bindArray("names", String.class, breakers)
                .map((row, context) -> Map.entry(
                        row.getString("name"),
                        new SharedSourceState(
                                time(row, "open_until"),
                                time(row, "ends_at"),
                                time(row, "answered_at"),
                                new SharedSourceState.Outages(
                                        row.getString("outage_under_way"), row.getString("newest_outage")),
                                refusal(row))))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    public void coolDownBegan(String breaker, Instant until) {
        database.writeSoon(handle -> handle.execute(
                "insert into cool_down (name, ends_at) values (?, ?) on conflict (name) do update set ends_at = greatest(cool_down.ends_at, excluded.ends_at)",
                breaker,
                until.toEpochMilli()));
    }

    /** Leaves a past time. Without the row, a node that had not yet read its own cool-down would see no change. */
    public void coolDownEnded(String breaker, Instant now) {
        database.writeSoon(handle -> handle.execute(
                "insert into cool_down (name, ends_at) values (?, ?) on conflict (name) do update set ends_at = excluded.ends_at",
                breaker,
                now.minus(BEYOND_CLOCK_SKEW).toEpochMilli()));
    }

    public void answered(String breaker, Instant at) {
        shared.use(handle -> handle.execute(
                "insert into last_answer (name, answered_at) values (?, ?) on conflict (name) do update set answered_at = greatest(last_answer.answered_at, excluded.answered_at)",
                breaker,
                at.toEpochMilli()));
    }

    /** Each use of the bucket reads and writes its row. */
    public Bucket bucket(String name, BucketConfiguration limit) {
        return buckets.builder().build(name, () -> limit);
    }

    private static BreakerStore.@Nullable Refusal refusal(ResultSet row) throws SQLException {
        Instant at = time(row, "refused_at");
        return at == null ? null : new BreakerStore.Refusal(row.getString("refusal"), at);
    }

    private static @Nullable Instant time(ResultSet row, String column) throws SQLException {
        return row.getObject(column) == null ? null : Instant.ofEpochMilli(row.getLong(column));
    }
}
