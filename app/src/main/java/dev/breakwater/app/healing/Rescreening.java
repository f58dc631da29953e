package dev.breakwater.app.healing;

import dev.breakwater.api.source.HeldLists;
import dev.breakwater.api.source.Sources;
import dev.breakwater.app.cases.CaseRunner;
import dev.breakwater.app.cases.CaseStore;
import dev.breakwater.app.jobs.Job;
import dev.breakwater.app.jobs.JobHandler;
import dev.breakwater.app.jobs.JobStore;
import dev.breakwater.app.jobs.UnderWay;
import dev.breakwater.app.settings.Settings;
import dev.breakwater.pipeline.heal.HealingPolicy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/** Searches the lists for the cases that ran while one was missing, stale or held, once that may have changed. */
@ApplicationScoped
public class Rescreening implements JobHandler {
    private static final int AT_ONCE = 4;

    private final JobStore jobs;
    private final CaseStore cases;
    private final CaseRunner runner;
    private final HeldLists lists;
    private final HealingPolicy policy;
    private final Clock clock;

    @Inject
    public Rescreening(
            JobStore jobs, CaseStore cases, CaseRunner runner, Sources sources, Settings settings, Clock clock) {
        this.jobs = jobs;
        this.cases = cases;
        this.runner = runner;
        this.lists = sources.lists();
        this.policy = settings.healing();
        this.clock = clock;
    }

    @Override
    public Job.Kind kind() {
        return Job.Kind.RESCREEN;
    }

    /** A job is due a fixed time after its search, so that time also tells which searches came before the last change. */
    @Override
    public List<Job> pick(UnderWay underWay) {
        Instant now = clock.instant();
        Instant dueBy = lists.areWhole()
                ? now
                : Collections.min(
                        List.of(now, lists.changedAt().plus(policy.retryAfter()).minusMillis(1)));
        return underWay.fill(AT_ONCE, limit -> jobs.due(kind(), HeldLists.ID, dueBy, limit));
    }

    @Override
    public void run(Job job) {
        cases.load(job.requiredCase()).ifPresent(runner::rescreen);
    }
}
