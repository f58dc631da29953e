package dev.breakwater.app.batches;

import dev.breakwater.app.cases.FirstPasses;
import dev.breakwater.app.jobs.Job;
import dev.breakwater.app.jobs.JobHandler;
import dev.breakwater.app.jobs.JobStore;
import dev.breakwater.app.jobs.UnderWay;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import java.util.Optional;

/** Runs the rows of all batches. A row becomes a case only when its turn comes, so a large batch floods nothing. */
@ApplicationScoped
class BatchRows implements JobHandler {
    private final JobStore jobs;
    private final BatchStore batches;
    private final FirstPasses firstPasses;
    private final Clock clock;

    @Inject
    BatchRows(JobStore jobs, BatchStore batches, FirstPasses firstPasses, Clock clock) {
        this.jobs = jobs;
        this.batches = batches;
        this.firstPasses = firstPasses;
        this.clock = clock;
    }

    @Override
    public Job.Kind kind() {
        return Job.Kind.BATCH_ROW;
    }

    @Override
    public List<Job> pick(UnderWay underWay) {
        return underWay.fill(
                FirstPasses.AT_ONCE * underWay.nodes(), limit -> jobs.due(kind(), "", Job.ANY_TIME, limit));
    }

    @Override
    public void run(Job row) {
        Optional.ofNullable(row.investigation())
                .or(() -> batches.makeCase(row, clock.instant()))
                .ifPresent(id -> firstPasses.run(id, true));
    }
}
