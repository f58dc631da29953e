package dev.breakwater.app.batches;

import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.cases.Case;
import dev.breakwater.app.cases.CaseStore;
import dev.breakwater.app.db.Conditions;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.db.Page;
import dev.breakwater.app.db.Window;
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
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Batches and their rows. A row becomes a case only when its turn comes, so a large batch floods nothing. */
@ApplicationScoped
public class BatchStore {
    private final Database database;

    private record Turn(String batch, int line, Submission request) {}

    @Inject
    BatchStore(Database database) {
        this.database = database;
    }

    public void add(
            String id, @Nullable String name, @Nullable String startedBy, List<String> notes, List<Batch.Row> rows) {
        List<byte[]> requests =
                rows.stream().map(row -> Json.write(row.request())).toList();
        database.write(handle -> {
            handle.execute(
                    "insert into batch (id, name, started_by, notes, row_count) values (?, ?, ?, ?, ?)",
                    id,
                    name,
                    startedBy,
                    String.join("\n", notes),
                    rows.size());
            try (var inserts = handle.prepareBatch(
                    "insert into batch_row (batch_id, line, waiting, duplicate_of, error_field, error, request) values (?, ?, ?, ?, ?, ?, ?)")) {
                for (Batch.Row row : rows) {
                    BatchFile.RowError error = row.error();
                    inserts.add(
                            id,
                            row.row(),
                            error == null && row.duplicateOf() == null,
                            row.duplicateOf(),
                            error == null ? null : error.field(),
                            error == null ? null : error.message(),
                            requests.get(inserts.size()));
                }
                return inserts.execute();
            }
        });
    }

    /**
     * Turns up to {@code most} waiting rows into accepted cases, and returns their ids. Rows go in the order of their
     * numbers, so a small batch does not wait for a large one.
     */
    public List<String> admit(int most, Instant now) {
        return admit(new Conditions(), most, now);
    }

    /** One batch's cases that have no report yet, topped up to {@code most} from its waiting rows. */
    public List<String> unfinished(String id, int most, Instant now) {
        List<String> begun = database.read(handle -> handle.select(
                        "select id from investigation where version = 0 and batch_id = ? order by id limit ?", id, most)
                .mapTo(String.class)
                .list());
        return Stream.concat(
                        begun.stream(),
                        admit(new Conditions().add("batch_id = ?", id), most - begun.size(), now).stream())
                .toList();
    }

    /** Rows that have not begun never will. Does nothing to a batch whose rows have all begun. */
    public void cancel(String id, Instant now) {
        database.write(
                handle -> handle.execute("update batch_row set waiting = false where batch_id = ? and waiting", id) > 0
                        ? handle.execute("update batch set cancelled_at = ? where id = ?", now.toEpochMilli(), id)
                        : 0);
    }

    /** Removes the batch and its rows, and leaves the cases that it has made. False if there is none. */
    public boolean erase(String id) {
        return database.erase(handle -> handle.execute("delete from batch where id = ?", id) > 0);
    }

    public Optional<Batch> one(String id) {
        return select(new Conditions().add("id = ?", id), 1).stream().findFirst();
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

    private List<String> admit(Conditions where, int most, Instant now) {
        List<Turn> turns = database.read(handle -> handle.select(
                        "select batch_id, line, request from batch_row where waiting and %s order by line, batch_id limit %d"
                                .formatted(where.sql(), most),
                        where.values())
                .map((row, context) -> new Turn(row.getString("batch_id"), row.getInt("line"), request(row)))
                .list());
        return turns.isEmpty()
                ? List.of()
                : database.write(handle -> turns.stream()
                        .flatMap(turn -> admit(handle, turn, now).stream())
                        .toList());
    }

    /** Empty if the row was cancelled or taken since it was read. */
    private static Optional<String> admit(Handle handle, Turn turn, Instant now) {
        if (handle.execute(
                        "update batch_row set waiting = false where batch_id = ? and line = ? and waiting",
                        turn.batch,
                        turn.line)
                == 0) {
            return Optional.empty();
        }
        String id = Ids.at(now);
        CaseStore.accept(handle, Case.unsaved(id, turn.request, null), turn.batch);
        for (String column : List.of("line", "duplicate_of")) {
            handle.execute(
                    "update batch_row set investigation_id = ? where batch_id = ? and " + column + " = ?",
                    id,
                    turn.batch,
                    turn.line);
        }
        return Optional.of(id);
    }

    private List<Batch> select(Conditions where, int limit) {
        String sql = """
                select b.id, b.name, b.started_by, b.notes, b.cancelled_at, b.row_count, count(r.line) as kept, count(r.error) as errors,
                    count(r.duplicate_of) as duplicates, count(*) filter (where r.waiting) as waiting
                from (select * from batch where %s order by id desc limit %d) b left join batch_row r on r.batch_id = b.id
                group by b.id, b.name, b.started_by, b.notes, b.cancelled_at, b.row_count order by b.id desc""".formatted(where.sql(), limit);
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
        int waiting = row.getInt("waiting");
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
                row.getInt("kept") - row.getInt("errors") - row.getInt("duplicates") - waiting - begun,
                row.getInt("row_count") - row.getInt("kept"),
                recommendations,
                groups.stream().mapToInt(Group::healing).sum());
    }

    private static Submission request(ResultSet row) throws SQLException {
        return Json.read(row.getBytes("request"), Submission.class);
    }
}
