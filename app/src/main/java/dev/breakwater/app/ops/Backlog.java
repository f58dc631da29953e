package dev.breakwater.app.cases;

import dev.breakwater.app.db.Database;
import dev.breakwater.app.support.Ids;
import dev.breakwater.pipeline.heal.Healing;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Optional;

/** Counts the work that is still open. */
@ApplicationScoped
public class Backlog {
    private final Database database;

    /** The gaps in the newest versions of some cases, and when the oldest of those cases began. */
    public record Gaps(long count, Optional<Instant> oldest) {}

    @Inject
    Backlog(Database database) {
        this.database = database;
    }

    public Gaps gaps(Healing healing) {
        return database.read(handle -> handle.select(
                        "select sum(gaps) as gaps, min(id) as oldest from investigation where gaps > 0 and healing = ?",
                        healing.name())
                .map((row, context) -> new Gaps(
                        row.getLong("gaps"),
                        Optional.ofNullable(row.getString("oldest")).map(Ids::timeOf)))
                .one());
    }

    public long accepted() {
        return count("select count(*) from investigation where version = 0");
    }

    public long healing() {
        return count(
                "select count(distinct investigation_id) from job where kind in ('HEAL', 'RESCREEN') and awaits = 'TURN'");
    }

    public long webhooks() {
        return count("select count(*) from job where kind = 'WEBHOOK'");
    }

    private long count(String sql) {
        return database.read(handle -> handle.select(sql).mapTo(long.class).one());
    }
}
