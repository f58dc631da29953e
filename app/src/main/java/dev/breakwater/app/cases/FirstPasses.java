package dev.breakwater.app.cases;

import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.app.jobs.Job;
import dev.breakwater.app.jobs.JobHandler;
import dev.breakwater.app.jobs.JobStore;
import dev.breakwater.app.jobs.UnderWay;
import dev.breakwater.pipeline.judge.Judge;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Gives their first report to the cases that were accepted with no caller waiting. */
@ApplicationScoped
public class FirstPasses implements JobHandler {
    /** On each node, for single cases and again for batches' rows. */
    public static final int AT_ONCE = 32;

    private final JobStore jobs;
    private final CaseStore cases;
    private final CaseRunner runner;
    private final CaseMetrics metrics;
    private final Map<String, Map<CheckId, Check>> watched = new ConcurrentHashMap<>();

    @Inject
    FirstPasses(JobStore jobs, CaseStore cases, CaseRunner runner, CaseMetrics metrics) {
        this.jobs = jobs;
        this.cases = cases;
        this.runner = runner;
        this.metrics = metrics;
    }

    /** The checks that have ended in a first pass that runs on this node. None of it is stored yet. */
    public Map<CheckId, Check> checksSoFar(String id) {
        return Map.copyOf(watched.getOrDefault(id, Map.of()));
    }

    @Override
    public Job.Kind kind() {
        return Job.Kind.FIRST_PASS;
    }

    @Override
    public List<Job> pick(UnderWay underWay) {
        return underWay.fill(AT_ONCE * underWay.nodes(), limit -> jobs.due(kind(), "", Job.ANY_TIME, limit));
    }

    @Override
    public void run(Job job) {
        run(job.requiredCase(), false);
    }

    /** Does nothing to a case that has its report. */
    public void run(String id, boolean ofBatch) {
        Map<CheckId, Check> ended = new ConcurrentHashMap<>();
        watched.put(id, ended);
        try {
            cases.load(id)
                    .filter(accepted -> accepted.report() == null)
                    .flatMap(accepted -> runner.firstPass(
                            accepted, ofBatch, (check, learned) -> ended.put(check, Judge.alone(learned))))
                    .ifPresent(version -> metrics.count(version.report()));
        } finally {
            watched.remove(id);
        }
    }
}
