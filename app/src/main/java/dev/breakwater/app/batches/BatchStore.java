package dev.breakwater.app.batches;

import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.cases.Case;
import dev.breakwater.app.cases.CaseSearch;
import dev.breakwater.app.cases.CaseStore;
import dev.breakwater.app.db.Conditions;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.db.Page;
import dev.breakwater.app.db.Window;
import dev.breakwater.app.formats.StoredJson;
import dev.breakwater.app.jobs.Job;
import dev.breakwater.app.jobs.JobStore;
import dev.breakwater.app.sheet.BatchFile;
import dev.breakwater.app.support.Ids;
import dev.breakwater.app.support.Json;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Batches and their rows. */
@ApplicationScoped
public class BatchStore {
    private static final String NOT_BEGUN = "r.investigation_id is null and r.error is null and r.duplicate_of is null";

    private final Database database;

    @Inject
    BatchStore(Database database) {
        this.database = database;
    }

    /** An idempotency key, and the fingerprint of the file that came with it. */
    record Key(String value, String fingerprint) {}

    /** False, with nothing stored, if the key is taken. */
    boolean add(
            String id,
            @Nullable String name,
            @Nullable String startedBy,
            @Nullable Key key,
            List<String> notes,
            List<Batch.Row> rows) {
        List<byte[]> requests =
                rows.stream().map(row -> Json.write(row.request())).toList();
        List<Job> jobs = rows.stream()
                .filter(row -> row.error() == null && row.duplicateOf() == null)
                .map(row -> Job.forRow(id, row.row()))
                .toList();
        return database.write(handle -> {
            int added = handle.execute(
                    "insert into batch (id, name, started_by, idempotency_key, fingerprint, notes, row_count) values (?, ?, ?, ?, ?, ?, ?) on conflict do nothing",
                    id,
                    name,
                    startedBy,
                    key == null ? null : key.value,
                    key == null ? null : key.fingerprint,
                    String.join("\n", notes),
                    rows.size());
            if (added == 0) {
                return false;
            }
            try (var inserts = handle.prepareBatch(
                    "insert into batch_row (batch_id, line, duplicate_of, error_field, error, request, reference, search_ids) values (?, ?, ?, ?, ?, ?, ?, ?)")) {
                for (Batch.Row row : rows) {
                    BatchFile.RowError error = row.error();
                    inserts.add(
                            id,
                            row.row(),
                            row.duplicateOf(),
                            error == null ? null : error.field(),
                            error == null ? null : error.message(),
                            requests.get(inserts.size()),
                            row.duplicateOf() == null ? null : row.request().reference(),
                            row.duplicateOf() == null ? null : CaseSearch.ids(row.request(), null));
                }
                JobStore.add(handle, jobs);
                inserts.execute();
            }
            return true;
        });
    }

    /** Turns a row into an accepted case, and returns its id. Empty if the row was cancelled or taken meanwhile. */
    Optional<String> makeCase(Job row, Instant now) {
        String id = Ids.at(now);
        return database.write(handle -> {
            if (!JobStore.takeRow(handle, row)) {
                return Optional.empty();
            }
            Submission request = handle.select(
                            "select request from batch_row where batch_id = ? and line = ?", row.batch(), row.number())
                    .map((found, context) -> request(found))
                    .one();
            CaseStore.add(handle, Case.unsaved(id, request, null), row.batch());
            JobStore.assign(handle, row, id);
            for (String column : List.of("line", "duplicate_of")) {
                handle.execute(
                        "update batch_row set investigation_id = ? where batch_id = ? and " + column + " = ?",
                        id,
                        row.batch(),
                        row.number());
            }
            return Optional.of(id);
        });
    }

    /** Gives a case's place in its batch, if it has one, to the case that replaces it. */
    public static void replace(Handle handle, String replaced, Case successor) {
        String batch = handle.select("select batch_id from investigation where id = ?", replaced)
                .mapTo(String.class)
                .one();
        handle.execute("update investigation set batch_id = null where id = ?", replaced);
        CaseStore.accept(handle, successor, batch);
        handle.execute(
                "update batch_row set investigation_id = ? where investigation_id = ?", successor.id(), replaced);
    }

    /** Rows that have not begun never will. Does nothing to a batch whose rows have all begun. */
    public void cancel(String id, Instant now) {
        database.write(handle -> JobStore.removeRows(handle, id)
                ? handle.execute("update batch set cancelled_at = ? where id = ?", now.toEpochMilli(), id)
                : 0);
    }

    /** Lets the cancelled rows begin after all. Does nothing to a batch that is not cancelled. */
    void resume(String id) {
        database.write(handle -> {
            boolean wasCancelled =
                    handle.execute("update batch set cancelled_at = null where id = ? and cancelled_at is not null", id)
                            > 0;
            if (wasCancelled) {
                JobStore.add(
                        handle,
                        handle.select("select line from batch_row r where batch_id = ? and " + NOT_BEGUN, id)
                                .mapTo(int.class)
                                .map(line -> Job.forRow(id, line))
                                .list());
            }
            return wasCancelled;
        });
    }

    /** Removes the batch and its rows, and leaves the cases that it has made. False if there is none. */
    public boolean erase(String id) {
        return database.erase(handle -> handle.execute("delete from batch where id = ?", id) > 0);
    }

    public Optional<Batch> one(String id) {
        return select(new Conditions().add("id = ?", id), 1).stream().findFirst();
    }

    Optional<Batch> withKey(Key key) {
        return select(new Conditions().add("idempotency_key = ?", key.value).add("fingerprint = ?", key.fingerprint), 1)
                .stream()
                .findFirst();
    }

    public Page<Batch> list(Window window) {
        return window.page(select(window.conditions(), window.rowsToRead()), Batch::id);
    }

    /** In the file's order, from the first after row {@code after}. */
    public List<Batch.Row> rows(String id, boolean onlyErrors, int after, int limit) {
        return database.read(handle -> handle.select(
                        "select * from batch_row where batch_id = ? and line > ? and (error is not null or not ?) order by line limit ?",
                        id,
                        after,
                        onlyErrors,
                        limit)
                .map((row, context) -> new Batch.Row(
                        row.getInt("line"),
                        request(row),
                        row.getString("error") == null
                                ? null
                                : new BatchFile.RowError(row.getString("error_field"), row.getString("error")),
                        row.getObject("duplicate_of") == null ? null : row.getInt("duplicate_of"),
                        row.getString("investigation_id")))
                .list());
    }

    private List<Batch> select(Conditions where, int limit) {
        String sql = """
                select b.id, b.name, b.started_by, b.notes, b.cancelled_at, b.row_count, count(r.line) as kept, count(r.error) as errors,
                    count(r.duplicate_of) as duplicates, count(r.line) filter (where %s) as not_begun
                from (select * from batch where %s order by id desc limit %d) b left join batch_row r on r.batch_id = b.id
                group by b.id, b.name, b.started_by, b.notes, b.cancelled_at, b.row_count order by b.id desc""".formatted(NOT_BEGUN, where.sql(), limit);
        return database.read(handle -> handle.select(sql, where.values())
                .map((row, context) -> batch(handle, row))
                .list());
    }

    private static Batch batch(Handle handle, ResultSet row) throws SQLException {
        record Group(@Nullable String recommendation, int cases, int healing) {}
        String id = row.getString("id");
        List<Group> groups = handle.select("""
                        select recommendation, count(*) as cases, count(*) filter (where healing = 'WAITING') as healing
                        from investigation where batch_id = ? group by recommendation""", id)
                .map((group, context) ->
                        new Group(group.getString("recommendation"), group.getInt("cases"), group.getInt("healing")))
                .list();
        Map<Recommendation, Integer> recommendations = new EnumMap<>(Recommendation.class);
        int running = 0;
        for (Group group : groups) {
            if (group.recommendation == null) {
                running = group.cases;
            } else {
                recommendations.put(Recommendation.valueOf(group.recommendation), group.cases);
            }
        }
        int begun = groups.stream().mapToInt(Group::cases).sum();
        int notBegun = row.getInt("not_begun");
        int waiting = row.getObject("cancelled_at") == null ? notBegun : 0;
        Batch.Status ended = row.getObject("cancelled_at") == null ? Batch.Status.DONE : Batch.Status.CANCELLED;
        return new Batch(
                id,
                row.getString("name"),
                Ids.timeOf(id),
                row.getString("started_by"),
                row.getString("notes").lines().toList(),
                waiting + running > 0 ? Batch.Status.RUNNING : ended,
                row.getInt("row_count"),
                row.getInt("errors"),
                row.getInt("duplicates"),
                waiting,
                running,
                begun - running,
                notBegun - waiting,
                row.getInt("row_count") - row.getInt("kept"),
                recommendations,
                groups.stream().mapToInt(Group::healing).sum());
    }

    private static Submission request(ResultSet row) throws SQLException {
        return StoredJson.read(row.getBytes("request"), Submission.class);
    }
}
