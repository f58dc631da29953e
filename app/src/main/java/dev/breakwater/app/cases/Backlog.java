package dev.breakwater.app.cases;

import dev.breakwater.app.db.Database;
import dev.breakwater.app.db.Distinct;
import dev.breakwater.app.healing.WaitStore;
import dev.breakwater.app.support.Ids;
import dev.breakwater.app.webhook.Outbox;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Counts the work that is still open. */
@ApplicationScoped
public class Backlog {
    private final Database database;

    /** The gaps in the newest versions of some cases, and when the oldest of those cases began. */
    public record Gaps(long count, Optional<Instant> oldest) {}

    /**
     * The work that a runner has to do.
     *
     * @param cases the oldest that were accepted by themselves and have no report
     * @param sources those that any case waits for
     */
    public record Unfinished(List<String> cases, List<String> batches, List<String> sources, boolean webhooks) {}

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

    public Unfinished unfinished(int mostCases) {
        return database.read(handle -> new Unfinished(
                CaseStore.accepted(handle, false, mostCases),
                Stream.of(
                                Distinct.values(handle, "batch_id", "batch_row", "waiting"),
                                Distinct.values(handle, "batch_id", "investigation", "version = 0"))
                        .flatMap(List::stream)
                        .distinct()
                        .toList(),
                WaitStore.sources(handle),
                !Outbox.isEmpty(handle)));
    }

    public long accepted() {
        return count("select count(*) from investigation where version = 0");
    }

    public long healing() {
        return count("select count(distinct investigation_id) from waiting where not needs_key");
    }

    public long webhooks() {
        return count("select count(*) from webhook_message");
    }

    private long count(String sql) {
        return database.read(handle -> handle.select(sql).mapTo(long.class).one());
    }
}
