package dev.breakwater.app.jobs;

import dev.breakwater.app.batches.BatchStore;
import dev.breakwater.app.cases.Case;
import dev.breakwater.app.cases.CaseStore;
import dev.breakwater.app.cases.Passes;
import dev.breakwater.app.db.Claims;
import dev.breakwater.app.db.Database;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import java.util.function.Consumer;

/**
 * Runs the cases that nobody waits for: those accepted with a 202, and batches' rows. The store is the queue, so they
 * outlive the process. Each kind has places of its own, so a batch never holds up a single case.
 */
@ApplicationScoped
public class AcceptedWork {
    public static final int AT_ONCE = 32;

    private final CaseStore cases;
    private final BatchStore batches;
    private final Passes passes;
    private final Database database;
    private final Claims claims;
    private final Clock clock;
    private final Worker singles = new Worker("Accepted work", this::lookForSingles);
    private final Worker rows = new Worker("Batches", this::lookForRows);

    @Inject
    AcceptedWork(CaseStore cases, BatchStore batches, Passes passes, Database database, Claims claims, Clock clock) {
        this.cases = cases;
        this.batches = batches;
        this.passes = passes;
        this.database = database;
        this.claims = claims;
        this.clock = clock;
    }

    public void wake() {
        workers().forEach(Worker::wake);
    }

    /** Does nothing to a case that has its report. */
    public void runSingle(String id) {
        run(id, passes::runAccepted);
    }

    public void runRow(String id) {
        run(id, passes::runForBatch);
    }

    public List<String> nextRows(String batch, int most) {
        return batches.unfinished(batch, most, clock.instant());
    }

    List<Worker> workers() {
        return List.of(singles, rows);
    }

    private void lookForSingles() {
        start(singles, cases.accepted(false, AT_ONCE + singles.taken()), this::runSingle);
    }

    private void lookForRows() {
        start(rows, cases.accepted(true, AT_ONCE + rows.taken()), this::runRow);
        if (rows.running() < AT_ONCE && database.isWritable()) {
            start(rows, batches.admit(AT_ONCE - rows.running(), clock.instant()), this::runRow);
        }
    }

    private void start(Worker worker, List<String> ids, Consumer<String> firstPass) {
        for (String id : ids) {
            // The rows of an erased batch become single cases, and may be running already.
            if (worker.running() < AT_ONCE && singles.isFree(id) && rows.isFree(id) && database.isWritable()) {
                worker.run(id, id, () -> firstPass.accept(id));
            }
        }
    }

    private void run(String id, Consumer<Case> firstPass) {
        // No source is paid for a report that cannot be kept.
        database.requireWritable();
        claims.onCase(
                id,
                () -> cases.load(id)
                        .filter(accepted -> accepted.report() == null)
                        .ifPresent(firstPass));
    }
}
