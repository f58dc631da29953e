package dev.breakwater.app.background;

import dev.breakwater.app.cases.Passes;
import dev.breakwater.app.store.CaseStore;
import dev.breakwater.app.store.Database;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** Runs the cases that were accepted with a 202. The store is the queue, so they outlive the process. */
@ApplicationScoped
public class AcceptedWork {
    private static final int AT_ONCE = 32;

    private final CaseStore cases;
    private final Passes passes;
    private final Database database;
    private final Worker worker = new Worker("Accepted work", this::lookForWork);

    @Inject
    AcceptedWork(CaseStore cases, Passes passes, Database database) {
        this.cases = cases;
        this.passes = passes;
        this.database = database;
    }

    public void wake() {
        worker.wake();
    }

    Worker worker() {
        return worker;
    }

    private void lookForWork() {
        for (String id : cases.accepted(AT_ONCE + worker.taken())) {
            if (worker.running() < AT_ONCE && worker.isFree(id) && database.isWritable()) {
                worker.run(
                        id,
                        id,
                        () -> cases.load(id)
                                .filter(accepted -> accepted.report() == null)
                                .ifPresent(passes::runAll));
            }
        }
    }
}
