package dev.breakwater.app.cases;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.report.DecidedFinding;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.jobs.Job;
import dev.breakwater.app.jobs.JobHandler;
import dev.breakwater.app.jobs.JobStore;
import dev.breakwater.app.jobs.UnderWay;
import dev.breakwater.app.support.Logs;
import dev.breakwater.pipeline.judge.PartyIdentity;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;

/** Keeps stored reports in line with decisions that were made in other cases, and with dismissals that lapse. */
@ApplicationScoped
public class Rejudging implements JobHandler {
    private static final int AT_ONCE = 8;

    /** The most cases that follow a confirmation before its author gets the reply. The rest follow at once after. */
    private static final int WHILE_THE_CALLER_WAITS = 100;

    private final JobStore jobs;
    private final CaseStore cases;
    private final CaseRunner runner;
    private final Clock clock;

    @Inject
    public Rejudging(JobStore jobs, CaseStore cases, CaseRunner runner, Clock clock) {
        this.jobs = jobs;
        this.cases = cases;
        this.runner = runner;
        this.clock = clock;
    }

    /** Adds a job for every other case that the decision's party may be in, or that is about the same company. */
    public static void spread(Handle handle, Decision decision) {
        // Each confirmation has jobs of its own, or one that was running already would be taken for done.
        long cause = handle.select("select confirmations from store")
                .mapTo(long.class)
                .one();
        DecidedFinding hit = requireNonNull(decision.hit());
        Set<String> keys = new HashSet<>(PartyIdentity.of(hit).keys());
        keys.add(PartyIdentity.keyOfIdentifier(hit.company()));
        JobStore.add(
                handle,
                PartyIndex.casesOf(handle, keys).stream()
                        .filter(id -> !id.equals(decision.investigation()))
                        .map(id -> Job.forCase(Job.Kind.REJUDGE, id, cause, Instant.EPOCH))
                        .toList());
    }

    public static Optional<Job> whenADismissalLapses(Report report) {
        return report.dismissed().stream()
                .map(finding -> requireNonNull(requireNonNull(finding.verdict()).until()))
                .min(Comparator.naturalOrder())
                .map(end -> Job.forCase(Job.Kind.REJUDGE, report.id(), end.toEpochMilli(), end));
    }

    /** Does the jobs that confirmations have just added. What fails here is still in the store, and is done later. */
    public void followConfirmations() {
        Logs.succeeds(
                "Following a confirmation",
                () -> jobs.due(kind(), "", Instant.EPOCH, WHILE_THE_CALLER_WAITS)
                        .forEach(this::run));
    }

    @Override
    public Job.Kind kind() {
        return Job.Kind.REJUDGE;
    }

    @Override
    public List<Job> pick(UnderWay underWay) {
        return underWay.fill(AT_ONCE, limit -> jobs.due(kind(), "", clock.instant(), limit));
    }

    @Override
    public void run(Job job) {
        Optional<CaseUpdate> update;
        do {
            update = cases.load(job.requiredCase())
                    .map(stored -> runner.rejudged(stored, null))
                    .filter(due -> due.addsVersion() || due.pass() != null);
        } while (update.isPresent() && !runner.save(update.get()));
        jobs.remove(job);
    }
}
