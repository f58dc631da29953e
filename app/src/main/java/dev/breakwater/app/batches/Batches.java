package dev.breakwater.app.batches;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.source.Evidence;
import dev.breakwater.app.cases.CaseList;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.jobs.Dispatcher;
import dev.breakwater.app.jobs.Job;
import dev.breakwater.app.sheet.BatchFile;
import dev.breakwater.app.support.FreeText;
import dev.breakwater.app.support.Ids;
import dev.breakwater.app.support.Json;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts batches, and reports what became of their rows. */
@ApplicationScoped
public class Batches {
    private static final int LONGEST_NAME = 255;
    private static final int ROWS_AT_A_TIME = 500;

    private final BatchStore store;
    private final CaseList list;
    private final Database database;
    private final Dispatcher dispatcher;
    private final Clock clock;

    /** A row with its case as that stands now. {@code investigation} is absent until the row's turn has come. */
    public record Result(Batch.Row row, State state, CaseList.@Nullable Entry investigation) {}

    /** What became of a row. A duplicate has the state of the row that it repeats. */
    public enum State {
        ERROR,
        WAITING,
        RUNNING,
        FINISHED,
        CANCELLED
    }

    @Inject
    Batches(BatchStore store, CaseList list, Database database, Dispatcher dispatcher, Clock clock) {
        this.store = store;
        this.list = list;
        this.database = database;
        this.dispatcher = dispatcher;
        this.clock = clock;
    }

    /**
     * Returns once the rows are on disk. With a key that was used for the same rows, this returns that batch and starts
     * nothing. Empty if the key was used for other rows.
     */
    public Optional<Batch> start(
            BatchFile file, @Nullable String name, @Nullable String startedBy, @Nullable String idempotencyKey) {
        String title = FreeText.optional("name", name, LONGEST_NAME).orElse(null);
        database.requireWritable();
        String id = Ids.at(clock.instant());
        BatchStore.Key key = idempotencyKey == null ? null : new BatchStore.Key(idempotencyKey, fingerprint(file));
        if (!store.add(id, title, startedBy, key, file.notes(), rows(file))) {
            return store.withKey(requireNonNull(key));
        }
        dispatcher.wake(Job.Kind.BATCH_ROW);
        return store.one(id);
    }

    /** Equal for two files that would make the same batch. */
    public static String fingerprint(BatchFile file) {
        return Evidence.sha256(Json.write(rows(file)));
    }

    public Optional<Batch> resume(String id) {
        store.resume(id);
        dispatcher.wake(Job.Kind.BATCH_ROW);
        return store.one(id);
    }

    public Optional<Batch> cancel(String id) {
        store.cancel(id, clock.instant());
        return store.one(id);
    }

    public List<Result> results(Batch batch, boolean onlyErrors, int after, int limit) {
        List<Batch.Row> rows = store.rows(batch.id(), onlyErrors, after, limit);
        Map<String, CaseList.Entry> cases =
                list
                        .entries(rows.stream()
                                .flatMap(row -> Stream.ofNullable(row.investigation()))
                                .toList())
                        .stream()
                        .collect(Collectors.toMap(entry -> entry.summary().id(), entry -> entry));
        return rows.stream()
                .map(row -> {
                    CaseList.Entry found = cases.get(row.investigation());
                    return new Result(row, state(batch, row, found), found);
                })
                .toList();
    }

    /** Read a part at a time, since each comes with its report. */
    public Stream<Result> allResults(Batch batch) {
        return Stream.iterate(
                        results(batch, false, 0, ROWS_AT_A_TIME),
                        part -> !part.isEmpty(),
                        part -> results(batch, false, part.getLast().row().row(), ROWS_AT_A_TIME))
                .flatMap(List::stream);
    }

    private static State state(Batch batch, Batch.Row row, CaseList.@Nullable Entry found) {
        if (row.error() != null) {
            return State.ERROR;
        } else if (found == null) {
            return batch.cancelled() > 0 ? State.CANCELLED : State.WAITING;
        }
        return found.report() == null ? State.RUNNING : State.FINISHED;
    }

    private static List<Batch.Row> rows(BatchFile file) {
        return file.rows().stream()
                .map(row -> new Batch.Row(row.row(), row.requestOrAsWritten(), row.error(), row.duplicateOf(), null))
                .toList();
    }
}
