package dev.breakwater.app.cases;

import dev.breakwater.app.jobs.Job;
import dev.breakwater.pipeline.heal.PendingRetry;
import java.util.List;

/** A case's waits for its sources, as they stand in the table of jobs. */
final class RetryJobs {
    private RetryJobs() {}

    static Job job(String investigation, PendingRetry retry) {
        Job.Kind kind = retry.isForLists() ? Job.Kind.RESCREEN : Job.Kind.HEAL;
        Job.Awaits awaits = retry.needsKey() ? Job.Awaits.KEY : retry.givenUp() ? Job.Awaits.RERUN : Job.Awaits.TURN;
        return new Job(
                kind + "/" + investigation + "/" + retry.source(),
                kind,
                investigation,
                null,
                retry.source(),
                0,
                awaits,
                retry.tries(),
                retry.since(),
                retry.failedAt(),
                retry.dueAt());
    }

    static List<PendingRetry> retriesAmong(List<Job> jobs) {
        return jobs.stream()
                .filter(job -> job.kind() == Job.Kind.HEAL || job.kind() == Job.Kind.RESCREEN)
                .map(job -> new PendingRetry(
                        job.source(),
                        job.awaits() == Job.Awaits.KEY,
                        job.awaits() == Job.Awaits.RERUN,
                        job.tries(),
                        job.since(),
                        job.failedAt(),
                        job.dueAt()))
                .toList();
    }
}
