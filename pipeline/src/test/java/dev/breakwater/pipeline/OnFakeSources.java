package dev.breakwater.pipeline;

import static dev.breakwater.pipeline.fake.FakeSource.Mode.UP;
import static dev.breakwater.pipeline.fake.FakeWorld.NUMBER;
import static dev.breakwater.pipeline.fake.FakeWorld.byNumber;

import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.CompanyId;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Submission;
import dev.breakwater.pipeline.ask.Observations;
import dev.breakwater.pipeline.ask.Policy;
import dev.breakwater.pipeline.check.EarlierReports;
import dev.breakwater.pipeline.fake.FakeSource;
import dev.breakwater.pipeline.fake.FakeWorld;
import dev.breakwater.pipeline.judge.DecisionsInForce;
import dev.breakwater.pipeline.judge.Judge;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** Runs the pipeline and the judge on fake sources, with no store and no decisions. */
abstract class OnFakeSources {
    private static final EarlierReports NO_OTHER_CASES = new EarlierReports() {
        @Override
        public Optional<Report> answering(CheckId check, CompanyId company, Instant notBefore) {
            return Optional.empty();
        }

        @Override
        public List<Report> otherCasesOf(CompanyId company, String exceptCase) {
            return List.of();
        }
    };

    final FakeWorld world = new FakeWorld();
    Policy policy = Policy.DEFAULT;

    Report investigate() {
        return investigate(byNumber(NUMBER));
    }

    Report investigate(Submission request) {
        return judged(pass(InvestigationRequest.parse(request), null), null);
    }

    Report rerun(Report previous) {
        return judged(pass(InvestigationRequest.restore(previous.request()), previous), previous);
    }

    Investigation pass(InvestigationRequest request, Report previous) {
        return new Investigator(world.sources(), NO_OTHER_CASES, world.clock)
                .investigate(
                        new CaseFile(request, Observations.NONE, previous, Set.of()),
                        policy,
                        Thread::startVirtualThread,
                        (check, learned) -> {});
    }

    Report judged(Investigation pass, Report previous) {
        return new Judge(policy.required(), false)
                .judge("case", pass.draft(), previous, DecisionsInForce.NONE, world.clock.instant());
    }

    void failSomeSources(Random random) {
        List<FakeSource.Mode> modes = List.of(FakeSource.Mode.values());
        world.all.forEach(source -> source.mode = random.nextBoolean() ? UP : modes.get(random.nextInt(modes.size())));
    }

    static Check.Status status(Report report, CheckId check) {
        return report.check(check).orElseThrow().status();
    }

    static List<String> changes(Report report) {
        return report.changes().stream().map(Report.Change::summary).toList();
    }

    static List<String> parties(Report report) {
        return report.parties().stream().map(Party::name).toList();
    }
}
