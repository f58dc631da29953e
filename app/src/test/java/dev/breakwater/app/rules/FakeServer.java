package dev.breakwater.app.rules;

import static dev.breakwater.pipeline.fake.FakeSource.Mode.BREAKER_OPEN;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.NO_KEY;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.UP;
import static dev.breakwater.pipeline.fake.FakeWorld.NUMBER;
import static dev.breakwater.pipeline.fake.FakeWorld.byNumber;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.report.CaseState;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Submission;
import dev.breakwater.api.source.Result;
import dev.breakwater.app.cases.Case;
import dev.breakwater.app.cases.CaseList;
import dev.breakwater.app.cases.CaseRunner;
import dev.breakwater.app.cases.CaseStore;
import dev.breakwater.app.cases.Rejudging;
import dev.breakwater.app.cases.ReportStore;
import dev.breakwater.app.cases.Trail;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.decisions.Candidates;
import dev.breakwater.app.decisions.DecisionRequest;
import dev.breakwater.app.decisions.Decisions;
import dev.breakwater.app.healing.Healer;
import dev.breakwater.app.healing.Rescreening;
import dev.breakwater.app.healing.SourceOutlook;
import dev.breakwater.app.jobs.Dispatcher;
import dev.breakwater.app.jobs.Job;
import dev.breakwater.app.jobs.JobHandler;
import dev.breakwater.app.jobs.JobStore;
import dev.breakwater.app.jobs.UnderWay;
import dev.breakwater.app.settings.Settings;
import dev.breakwater.app.support.Ids;
import dev.breakwater.clients.guard.BreakerState;
import dev.breakwater.clients.guard.SourceStatus;
import dev.breakwater.pipeline.fake.FakeWorld;
import dev.breakwater.pipeline.heal.Healing;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.microprofile.config.spi.ConfigProviderResolver;

/** The server's own cases, decisions and jobs on a real database, with fake sources, a fake clock and no HTTP. */
final class FakeServer {
    static final Settings SHIPPED =
            Settings.read(ConfigProviderResolver.instance().getBuilder().build());

    final FakeWorld world;
    final CaseStore cases;
    final Trail trail;
    final CaseRunner runner;
    final CaseList list;
    private final Decisions decisions;
    private final Candidates candidates;
    private final List<JobHandler> handlers;
    private final Map<String, Instant> lastSuccess = new ConcurrentHashMap<>();
    private final Map<String, SourceStatus.LastError> lastError = new ConcurrentHashMap<>();

    /** A second one on the same database is the server after a restart. */
    FakeServer(FakeWorld world, Database database) {
        this.world = world;
        var jobs = new JobStore(database);
        trail = new Trail(database);
        cases = new CaseStore(database, trail, SHIPPED);
        list = new CaseList(database);
        runner = new CaseRunner(world.sources(), SHIPPED, cases, trail, new ReportStore(database), world.clock);
        var rejudging = new Rejudging(jobs, cases, runner, world.clock);
        decisions = new Decisions(cases, trail, runner, rejudging, world.clock);
        // The dispatcher is never started, so it needs no runner.
        candidates = new Candidates(cases, new Dispatcher(null, database), world.clock);
        handlers = List.of(
                rejudging,
                new Rescreening(jobs, cases, runner, world.sources(), SHIPPED, world.clock),
                new Healer(new Outlook(), jobs, cases, runner, () -> 0, SHIPPED.healing(), world.clock));
        world.listeners.add(told -> {
            if (told.result() instanceof Result.Failed<?> failed) {
                lastError.put(told.source(), new SourceStatus.LastError(failed.outcome(), failed.cause(), told.at()));
            } else {
                lastSuccess.put(told.source(), told.at());
            }
        });
    }

    String investigate() {
        return investigate(byNumber(NUMBER));
    }

    String investigate(Submission request) {
        return runner.runAll(Case.unsaved(Ids.at(world.clock.instant()), request, null))
                .orElseThrow()
                .report()
                .id();
    }

    Report rerun(String id) {
        return runner.runAll(load(id)).orElseThrow().report();
    }

    Report report(String id) {
        return load(id).report();
    }

    Recommendation recommendation(String id) {
        return report(id).recommendation();
    }

    CaseState state(String id) {
        return load(id).lifecycle().state();
    }

    Healing healing(String id) {
        return list.one(id).orElseThrow().healing();
    }

    /** Picks the candidate with this number, and returns its case's first report. */
    Report pick(String id, String number) {
        Report ambiguous = report(id);
        int candidate = ambiguous.candidates().stream()
                .map(Company::registrationNumber)
                .toList()
                .indexOf(number);
        return rerun(candidates
                .pick(id, ambiguous.version(), candidate, "analyst", null)
                .orElseThrow());
    }

    void approve(String id) {
        decide(id, Decision.Kind.APPROVE, null, null);
    }

    /** Dismisses the case's first finding. */
    void dismiss(String id) {
        decide(id, Decision.Kind.DISMISS, report(id).allFindings().getFirst(), null);
    }

    void confirm(String id) {
        decide(id, Decision.Kind.CONFIRM, report(id).allFindings().getFirst(), null);
    }

    void decide(String id, Decision.Kind kind, Finding finding, String acknowledgement) {
        var request = new DecisionRequest(
                kind.name(),
                report(id).version(),
                null,
                finding == null ? null : finding.id(),
                "Checked.",
                "analyst",
                acknowledgement);
        assertThat(decisions.decide(id, request, null)).isPresent();
    }

    /** Lets the time pass, and then does the jobs that are due, one by one. */
    void workAfter(Duration time) {
        world.clock.advance(time);
        int rounds = 0;
        while (doNextJobs()) {
            assertThat(++rounds).as("the rounds of work with no time passing").isLessThan(200);
        }
    }

    private boolean doNextJobs() {
        for (JobHandler handler : handlers) {
            for (Job job : handler.pick(new UnderWay(List.of(), Set.of(), 1))) {
                handler.run(job);
                handler.done(job);
                return true;
            }
        }
        return false;
    }

    private Case load(String id) {
        return cases.load(id).orElseThrow();
    }

    /** Knows at once when a source is back, as a probe would find out. */
    private final class Outlook implements SourceOutlook {
        @Override
        public Optional<SourceOutlook.Source> of(String breaker) {
            return world.all.stream()
                    .filter(source -> source.id().equals(breaker))
                    .findFirst()
                    .map(source -> {
                        SourceStatus.LastError error = lastError.get(breaker);
                        var status = new SourceStatus(
                                breaker,
                                breaker,
                                source.mode == BREAKER_OPEN ? BreakerState.OPEN : BreakerState.CLOSED,
                                source.mode != NO_KEY,
                                null,
                                source.mode != UP && error != null ? 1 : 0,
                                null,
                                null,
                                null,
                                null,
                                lastSuccess.get(breaker),
                                error);
                        return new SourceOutlook.Source(breaker, status, 5, Instant.EPOCH);
                    });
        }

        @Override
        public void askAboutNobody(String breaker) {
            throw new AssertionError("A source with one miss is in no doubt");
        }
    }
}
