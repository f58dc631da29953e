package dev.breakwater.app.jobs;

import dev.breakwater.app.db.Database;
import dev.breakwater.app.db.Distinct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The table of jobs. Its static methods join the transaction that causes or ends the work. */
@ApplicationScoped
public class JobStore {
    private final Database database;

    @Inject
    public JobStore(Database database) {
        this.database = database;
    }

    /** A job that is there already stays as it is. */
    public static void add(Handle handle, List<Job> jobs) {
        if (jobs.isEmpty()) {
            return;
        }
        try (var inserts = handle.prepareBatch("""
                insert into job (id, kind, investigation_id, batch_id, source, number, awaits, tries, since, failed_at, due_at)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) on conflict do nothing""")) {
            jobs.forEach(job -> inserts.add(
                    job.id(),
                    job.kind().name(),
                    job.investigation(),
                    job.batch(),
                    job.source(),
                    job.number(),
                    job.awaits().name(),
                    job.tries(),
                    job.since().toEpochMilli(),
                    job.failedAt().toEpochMilli(),
                    job.dueAt().toEpochMilli()));
            inserts.execute();
        }
    }

    public static List<Job> ofCase(Handle handle, String investigation) {
        return select(handle, "investigation_id = ? order by source", investigation);
    }

    /** A pass does the work of all of these, and adds those that it leaves open. */
    public static void removeThoseOfAPass(Handle handle, String investigation) {
        handle.execute(
                "delete from job where investigation_id = ? and kind in ('FIRST_PASS', 'BATCH_ROW', 'HEAL', 'RESCREEN')",
                investigation);
    }

    /** Takes a row's job from its batch, to {@link #assign} it to a new case. False if it was cancelled or taken already. */
    public static boolean takeRow(Handle handle, Job row) {
        return handle.execute("update job set batch_id = null where id = ? and batch_id is not null", row.id()) > 0;
    }

    public static void assign(Handle handle, Job row, String investigation) {
        handle.execute("update job set investigation_id = ? where id = ?", investigation, row.id());
    }

    /** Returns whether the batch had any row that had not begun. */
    public static boolean removeRows(Handle handle, String batch) {
        return handle.execute("delete from job where batch_id = ?", batch) > 0;
    }

    public Optional<Job> one(String id) {
        return read("id = ?", id).stream().findFirst();
    }

    /** For the kinds that are never tried twice: those due by that time, the earliest first. */
    public List<Job> due(Job.Kind kind, String source, Instant dueBy, int limit) {
        return read(
                "kind = ? and source = ? and awaits = 'TURN' and tries = 0 and due_at <= ? order by due_at limit ?",
                kind.name(),
                source,
                dueBy.toEpochMilli(),
                limit);
    }

    /** Those that are due and last failed by that time. The ones that have failed least come first. */
    public List<Job> dueForRetry(
            Job.Kind kind, String source, Job.Awaits awaits, Instant now, Instant failedBy, int limit) {
        return read(
                "kind = ? and source = ? and awaits = ? and due_at <= ? and failed_at <= ? order by tries, due_at limit ?",
                kind.name(),
                source,
                awaits.name(),
                now.toEpochMilli(),
                failedBy.toEpochMilli(),
                limit);
    }

    /** The sources that any case waits for, or has waited for in vain. */
    public List<String> sourcesAwaited() {
        return database.read(handle -> Distinct.values(handle, "source", "job", "kind = 'HEAL'"));
    }

    /** Those that have waited for the source's recovery since that time, whatever their back-off. */
    public List<Job> healingSince(String source, Instant time, int limit) {
        return read(
                "kind = 'HEAL' and awaits = 'TURN' and source = ? and since <= ? limit ?",
                source,
                time.toEpochMilli(),
                limit);
    }

    public void remove(Job job) {
        database.write(handle -> handle.execute("delete from job where id = ?", job.id()));
    }

    public void failed(Job job, Instant at, Instant dueAt) {
        database.write(handle -> handle.execute(
                "update job set tries = tries + 1, failed_at = ?, due_at = ? where id = ?",
                at.toEpochMilli(),
                dueAt.toEpochMilli(),
                job.id()));
    }

    private List<Job> read(String where, Object... values) {
        return database.read(handle -> select(handle, where, values));
    }

    private static List<Job> select(Handle handle, String where, Object... values) {
        return handle.select("select * from job where " + where, values)
                .map((row, context) -> new Job(
                        row.getString("id"),
                        Job.Kind.valueOf(row.getString("kind")),
                        row.getString("investigation_id"),
                        row.getString("batch_id"),
                        row.getString("source"),
                        row.getLong("number"),
                        Job.Awaits.valueOf(row.getString("awaits")),
                        row.getInt("tries"),
                        Instant.ofEpochMilli(row.getLong("since")),
                        Instant.ofEpochMilli(row.getLong("failed_at")),
                        Instant.ofEpochMilli(row.getLong("due_at"))))
                .list();
    }
}
