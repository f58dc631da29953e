package dev.breakwater.app.cases;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.report.CaseState;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.HeldLists;
import dev.breakwater.api.source.Sources;
import dev.breakwater.app.formats.Version;
import dev.breakwater.app.settings.Settings;
import dev.breakwater.app.support.Logs;
import dev.breakwater.pipeline.CaseFile;
import dev.breakwater.pipeline.Investigation;
import dev.breakwater.pipeline.Investigator;
import dev.breakwater.pipeline.ask.LateReply;
import dev.breakwater.pipeline.ask.Observations;
import dev.breakwater.pipeline.ask.Policy;
import dev.breakwater.pipeline.ask.QuestionRun;
import dev.breakwater.pipeline.heal.HealingPolicy;
import dev.breakwater.pipeline.heal.PendingRetry;
import dev.breakwater.pipeline.judge.DecisionsInForce;
import dev.breakwater.pipeline.judge.Draft;
import dev.breakwater.pipeline.judge.Freshness;
import dev.breakwater.pipeline.judge.Judge;
import dev.breakwater.pipeline.judge.Scene;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Brings cases up to date. Data goes one way: the observations that are kept, the questions that are open, the judge,
 * the case's lifecycle, and one transaction.
 */
@ApplicationScoped
public class CaseRunner {
    private static final Logger LOG = Logger.getLogger(CaseRunner.class.getName());

    private final Investigator investigator;
    private final HeldLists lists;
    private final Judge judge;
    private final Policy policy;
    private final HealingPolicy healing;
    private final CaseStore cases;
    private final Trail trail;
    private final Clock clock;
    private final LateReplies lateReplies = new LateReplies();

    /**
     * Why a pass is run.
     *
     * @param keep chooses the observations that are not asked again
     * @param isAfresh whether it starts anew, and so makes a version whatever it finds
     * @param isWanted whether it is still of use to a case that another pass has saved meanwhile
     */
    private record Purpose(
            Policy policy,
            UnaryOperator<Observations> keep,
            HealingPolicy.Retry retry,
            boolean isAfresh,
            Predicate<Case> isWanted,
            BiConsumer<CheckId, Draft.Learned> progress) {

        static Purpose followingUp(
                Policy policy, UnaryOperator<Observations> keep, HealingPolicy.Retry retry, Predicate<Case> isWanted) {
            return new Purpose(policy, keep, retry, false, isWanted, (check, learned) -> {});
        }
    }

    @Inject
    public CaseRunner(
            Sources sources, Settings settings, CaseStore cases, Trail trail, ReportStore reports, Clock clock) {
        this.investigator = new Investigator(sources, reports, clock);
        this.lists = sources.lists();
        this.policy = settings.policy();
        this.judge = new Judge(policy.required(), policy.sandbox());
        this.healing = settings.healing();
        this.cases = cases;
        this.trail = trail;
        this.clock = clock;
    }

    /** Asks every source afresh, and saves a new version. Empty if the case was erased, or its key taken, meanwhile. */
    public Optional<Version> runAll(Case start) {
        return afresh(start, policy, newer -> true, (check, learned) -> {});
    }

    /** A first pass can run twice, when a node was taken for dead. The one that ends second is dropped. */
    Optional<Version> firstPass(Case accepted, boolean ofBatch, BiConsumer<CheckId, Draft.Learned> progress) {
        return afresh(accepted, ofBatch ? policy.forBatches() : policy, newer -> newer.report() == null, progress);
    }

    /** Asks again what the given sources left open. */
    public void heal(Case waiting, HealingPolicy.Retry retry) {
        run(
                waiting,
                Purpose.followingUp(
                        policy.retrying(retry.sources()),
                        kept -> kept.withoutFailuresOf(retry.sources()),
                        retry,
                        newer -> newer.retries().stream()
                                .anyMatch(pending -> retry.sources().contains(pending.source()))));
    }

    /** Searches the lists again. A source is asked only where its answer has expired. */
    public void rescreen(Case stored) {
        run(stored, refreshing(policy.retrying(Set.of())));
    }

    /** Whether this case's call to the source is still under way, so that a retry would only double it. */
    public boolean expectsLateReplyFor(String id, String source) {
        return lateReplies.areExpectedFor(id, source);
    }

    /**
     * What the case would become with the decisions as they stand, and this one. No source is asked, unless the case is
     * to be approved or called clear on a screening that is no longer current, or another case of the company knows more.
     */
    public CaseUpdate rejudged(Case stored, @Nullable Decision decision) {
        CaseUpdate update = judged(stored, Draft.of(requireNonNull(stored.report())), decision);
        return needsPass(update)
                ? Logs.during(stored.id(), () -> refreshed(stored, Observations.NONE, decision))
                : update;
    }

    /** False if the case, or a decision that bears on it, has changed since it was read. */
    public boolean save(CaseUpdate update) {
        return save(update, List.of()).isPresent();
    }

    private Optional<Version> afresh(
            Case start, Policy manner, Predicate<Case> isWanted, BiConsumer<CheckId, Draft.Learned> progress) {
        Instant began = clock.instant();
        return run(
                start,
                new Purpose(manner, kept -> kept.after(began), HealingPolicy.Retry.NONE, true, isWanted, progress));
    }

    private boolean needsPass(CaseUpdate update) {
        Report seen = requireNonNull(update.before().report());
        Report next = update.next();
        boolean approves = update.decision() != null && update.decision().kind() == Decision.Kind.APPROVE;
        boolean isClear = next.recommendation() == Recommendation.NO_FINDINGS;
        boolean clears =
                approves || (update.addsVersion() && (isClear || (passesSanctions(next) && !passesSanctions(seen))));
        if (clears && !Freshness.isCurrent(next, lists, clock.instant())) {
            return true;
        }
        return (clears || isClear || update.before().lifecycle().state() == CaseState.APPROVED)
                && investigator.isOvertaken(seen);
    }

    private CaseUpdate refreshed(Case stored, Observations made, @Nullable Decision decision) {
        CaseUpdate update = pass(stored, refreshing(policy), made, decision);
        return hasMissedAnEdition(update)
                ? refreshed(stored, made.plus(update.investigation().harvest().made()), decision)
                : update;
    }

    private static Purpose refreshing(Policy manner) {
        return Purpose.followingUp(manner, kept -> kept, HealingPolicy.Retry.NONE, newer -> true);
    }

    /** Puts late replies in place of what was PENDING. */
    private void upgrade(String id, List<LateReply> replies) {
        cases.load(id).ifPresent(waiting -> {
            List<LateReply> awaited =
                    replies.stream().filter(waiting.observations()::awaits).toList();
            Set<String> breakers = awaited.stream()
                    .map(reply -> reply.observation().join().attempt().breaker())
                    .collect(Collectors.toSet());
            if (!awaited.isEmpty()) {
                run(
                        waiting,
                        Purpose.followingUp(
                                policy.retrying(breakers),
                                kept -> kept.plus(Observations.of(awaited.stream()
                                        .filter(kept::awaits)
                                        .map(reply -> reply.observation().join()))),
                                new HealingPolicy.Retry(breakers, breakers, Set.of()),
                                newer -> true));
            }
        });
    }

    /** If something else is saved first, the same answers are judged again on top of that, with no call repeated. */
    private Optional<Version> run(Case start, Purpose purpose) {
        return Logs.during(start.id(), () -> {
            Observations made = Observations.NONE;
            List<LateReply> late = new ArrayList<>();
            for (Optional<Case> next = Optional.of(start);
                    next.isPresent();
                    next = cases.reload(start).filter(purpose.isWanted)) {
                CaseUpdate update = pass(next.get(), purpose, made, null);
                Optional<Version> saved = hasMissedAnEdition(update) ? Optional.empty() : save(update, late);
                if (saved.isPresent()) {
                    return saved;
                }
                QuestionRun.Harvest harvest = update.investigation().harvest();
                made = made.plus(harvest.made());
                late.addAll(harvest.late());
            }
            return Optional.empty();
        });
    }

    private CaseUpdate pass(Case before, Purpose purpose, Observations madeSoFar, @Nullable Decision decision) {
        List<PendingRetry> pending = purpose.isAfresh ? List.of() : before.retries();
        var file = new CaseFile(
                InvestigationRequest.restore(before.request()),
                purpose.keep.apply(before.observations()).plus(madeSoFar),
                before.report(),
                purpose.retry.givenUp(pending));
        Investigation found =
                investigator.investigate(file, purpose.policy, Logs.threadsOf(before.id()), purpose.progress);
        CaseUpdate judged = judged(before, found.draft(), decision);
        // A retry that only failed again makes no version. Its reply is kept, as a later version may cite it.
        boolean hasNewAnswers = found.harvest().all().withNewEvidence().stream()
                .anyMatch(attempt -> attempt.failure().isEmpty());
        return new CaseUpdate(
                before,
                judged.next(),
                judged.isNews() || hasNewAnswers || purpose.isAfresh || decision != null,
                new CaseUpdate.Pass(found, healing.retriesAfter(judged.next(), pending, purpose.retry)),
                decision,
                judged.lapses(),
                judged.confirmationsSeen());
    }

    private CaseUpdate judged(Case before, Draft draft, @Nullable Decision decision) {
        Trail.Reading read = trail.bearingOn(
                new Scene(before.id(), draft),
                draft.checks().values().stream().flatMap(check -> check.findings().stream()));
        DecisionsInForce decisions =
                decision == null ? read.decisions() : read.decisions().with(List.of(decision));
        Report next = judge.judge(before.id(), draft, before.report(), decisions, clock.instant());
        boolean isOnFinding = decision != null && decision.hit() != null;
        return new CaseUpdate(
                before,
                next,
                isOnFinding || !next.changes().isEmpty(),
                null,
                decision,
                decisions.lapsesIn(next),
                read.confirmations());
    }

    private Optional<Version> save(CaseUpdate update, List<LateReply> earlierLate) {
        Optional<Version> saved = cases.save(update, handle -> {});
        saved.ifPresent(version -> {
            Report report = version.report();
            if (update.addsVersion()) {
                // Naming the caller spares the formatter a walk up the stack.
                LOG.logp(
                        Level.INFO,
                        CaseRunner.class.getName(),
                        "save",
                        () -> "Saved version %d: %s, %d gaps"
                                .formatted(
                                        report.version(),
                                        report.recommendation(),
                                        report.gaps().size()));
            }
            if (update.pass() != null) {
                List<LateReply> late = Stream.concat(
                                earlierLate.stream(), update.investigation().harvest().late().stream())
                        .toList();
                lateReplies.follow(report.id(), late, replies -> upgrade(report.id(), replies));
            }
        });
        return saved;
    }

    /** A list can be replaced while a pass still waits for the media. */
    private boolean hasMissedAnEdition(CaseUpdate update) {
        return update.investigation().listSearch() != null
                && !update.next().lists().containsAll(lists.editions());
    }

    private static boolean passesSanctions(Report report) {
        return report.check(CheckId.SANCTIONS)
                .filter(check -> check.status() == Check.Status.PASSED)
                .isPresent();
    }
}
