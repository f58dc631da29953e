package dev.breakwater.app.healing;

import dev.breakwater.app.db.Database;
import dev.breakwater.app.db.Distinct;
import dev.breakwater.pipeline.Wait;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Which cases wait for which sources. */
@ApplicationScoped
public class WaitStore {
    private final Database database;

    /** A case whose turn has come. */
    public record Turn(String investigation, int tries) {}

    @Inject
    WaitStore(Database database) {
        this.database = database;
    }

    public List<Wait> of(String investigation) {
        return database.read(handle -> of(handle, investigation));
    }

    /** Those that any case waits for. */
    public List<String> sources() {
        return database.read(WaitStore::sources);
    }

    public static List<String> sources(Handle handle) {
        return Distinct.values(handle, "source", "waiting", "true");
    }

    /** Those that have failed least come first. A wait for a key is due only once the source has answered since. */
    public List<Turn> due(String source, Instant now, @Nullable Instant lastSuccess, int limit) {
        return database.read(handle -> {
            List<Turn> turns = new ArrayList<>(due(handle, source, false, now, now, limit));
            if (lastSuccess != null) {
                turns.addAll(due(handle, source, true, now, lastSuccess, limit));
            }
            return turns;
        });
    }

    /** Whether any case has been waiting for the source's recovery, whatever its back-off, since that time. */
    public boolean anyFailedBefore(String source, Instant time) {
        return database.read(handle -> handle.select(
                        "select 1 from waiting where source = ? and needs_key = ? and failed_at <= ? limit 1",
                        source,
                        false,
                        time.toEpochMilli())
                .mapTo(int.class)
                .findOne()
                .isPresent());
    }

    public List<String> waitingSince(Instant time, int limit) {
        return database.read(handle -> handle.select(
                        "select investigation_id from waiting where since <= ? limit ?", time.toEpochMilli(), limit)
                .mapTo(String.class)
                .list());
    }

    public static List<Wait> of(Handle handle, String investigation) {
        return handle.select(
                        "select source, needs_key, tries, since, failed_at, due_at from waiting where investigation_id = ? order by source",
                        investigation)
                .map((row, context) -> new Wait(
                        row.getString("source"),
                        row.getBoolean("needs_key"),
                        row.getInt("tries"),
                        Instant.ofEpochMilli(row.getLong("since")),
                        Instant.ofEpochMilli(row.getLong("failed_at")),
                        Instant.ofEpochMilli(row.getLong("due_at"))))
                .list();
    }

    public static void add(Handle handle, String investigation, List<Wait> waits) {
        for (Wait wait : waits) {
            handle.execute(
                    "insert into waiting (investigation_id, source, needs_key, tries, since, failed_at, due_at) values (?, ?, ?, ?, ?, ?, ?)",
                    investigation,
                    wait.source(),
                    wait.needsKey(),
                    wait.tries(),
                    wait.since().toEpochMilli(),
                    wait.failedAt().toEpochMilli(),
                    wait.dueAt().toEpochMilli());
        }
    }

    private static List<Turn> due(
            Handle handle, String source, boolean needsKey, Instant now, Instant failedBefore, int limit) {
        return handle.select("""
                        select investigation_id, tries from waiting
                        where source = ? and needs_key = ? and due_at <= ? and failed_at <= ?
                        order by tries, due_at limit ?""", source, needsKey, now.toEpochMilli(), failedBefore.toEpochMilli(), limit)
                .map((row, context) -> new Turn(row.getString("investigation_id"), row.getInt("tries")))
                .list();
    }
}
