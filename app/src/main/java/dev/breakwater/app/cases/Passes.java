package dev.breakwater.app.cases;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.breakwater.api.fact.Fact;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Sources;
import dev.breakwater.app.ops.WorkMetrics;
import dev.breakwater.app.settings.Settings;
import dev.breakwater.app.support.Logs;
import dev.breakwater.pipeline.Facts;
import dev.breakwater.pipeline.HealingPolicy;
import dev.breakwater.pipeline.Investigation;
import dev.breakwater.pipeline.Investigator;
import dev.breakwater.pipeline.Policy;
import dev.breakwater.pipeline.Verdicts;
import dev.breakwater.pipeline.Wait;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;

/** Runs the pipeline over a case and saves the result. Every kind of pass goes through here. */
@ApplicationScoped
public class Passes {
    private static final Logger LOG = Logger.getLogger(Passes.class.getName());

    private final Sources sources;
    private final Policy policy;
    private final HealingPolicy healing;
    private final CaseStore cases;
    private final DecisionStore decisions;
    private final Rejudging rejudging;
    private final Clock clock;
    private final WorkMetrics metrics;
    private final LateReplies lateReplies = new LateReplies();
    private final Map<String, Map<CheckId, Check>> firstPasses = new ConcurrentHashMap<>();

    @Inject
    Passes(
            Sources sources,
            Settings settings,
            CaseStore cases,
            DecisionStore decisions,
            Rejudging rejudging,
            WorkMetrics metrics,
            Clock clock) {
        this.decisions = decisions;
        this.rejudging = rejudging;
        this.metrics = metrics;
        this.sources = sources;
        this.policy = settings.policy();
        this.healing = settings.healing();
        this.cases = cases;
        this.clock = clock;
    }

    public boolean expectsLateReplyFor(String id, String source) {
        return lateReplies.areExpectedFor(id, source);
    }

    /** Asks every source afresh, and saves a new version. Empty if the case was erased, or its key taken, meanwhile. */
    public Optional<Progress.Version> runAll(Case start) {
        return runAll(start, policy, Passes::unwatched, newer -> true);
    }

    /** The first pass of an accepted case, whose checks can be watched as they end. */
    public void runAccepted(Case accepted) {
        Map<CheckId, Check> ended = new ConcurrentHashMap<>();
        firstPasses.put(accepted.id(), ended);
        try {
            runAll(accepted, policy, ended::put, Passes::hasNoReport);
        } finally {
            firstPasses.remove(accepted.id());
        }
    }

    public void runForBatch(Case accepted) {
        runAll(accepted, policy.forBatches(), Passes::unwatched, Passes::hasNoReport);
    }

    /** The checks that have ended in an accepted case's first pass. None of it is stored yet. */
    public Map<CheckId, Check> checksSoFar(String id) {
        return Map.copyOf(firstPasses.getOrDefault(id, Map.of()));
    }

    private Optional<Progress.Version> runAll(
            Case start, Policy manner, BiConsumer<CheckId, Check> progress, Predicate<Case> isStillWanted) {
        return Logs.during(start.id(), () -> {
            Investigation result = investigate(manner, start, Facts.NONE, progress);
            Optional<Progress.Version> saved = saveOnTop(start, result, isStillWanted);
            saved.ifPresent(version -> metrics.count(version.report()));
            lateReplies.follow(start.id(), result.late(), replies -> upgrade(start.id(), replies));
            return saved.map(this::newest);
        });
    }

    private Progress.Version newest(Progress.Version saved) {
        return rejudging.afterSaving(saved.report()).map(Progress.Version::of).orElse(saved);
    }

    /** Asks again what the given sources left open. If another pass got there first, this one is dropped. */
    public void heal(Case waiting, HealingPolicy.Retry retry) {
        advance(waiting, waiting.facts().reopening(retry.sources()), retry);
    }

    /** Puts late replies in place of what was PENDING. They exist nowhere else, so a lost race is run again. */
    private void upgrade(String id, List<Investigation.LateReply> replies) {
        cases.load(id).ifPresent(waiting -> {
            List<Investigation.LateReply> awaited =
                    replies.stream().filter(waiting.facts()::awaits).toList();
            Set<String> breakers = awaited.stream()
                    .map(reply -> reply.attempt().join().breaker())
                    .collect(Collectors.toSet());
            if (!awaited.isEmpty()
                    && !advance(waiting, waiting.facts().with(awaited), new HealingPolicy.Retry(breakers, breakers))) {
                upgrade(id, replies);
            }
        });
    }

    private boolean advance(Case waiting, Facts known, HealingPolicy.Retry retry) {
        Investigation result = investigate(policy.retrying(retry.sources()), waiting, known, Passes::unwatched);
        Report report = result.report();
        List<Attempt<? extends Fact>> attempts = result.facts().since(waiting.facts());
        boolean isNews = !report.changes().isEmpty()
                || attempts.stream().anyMatch(attempt -> attempt.failure().isEmpty());
        // A retry that only failed again makes no version. Its reply is kept, as a later version may cite it.
        boolean saved = save(
                waiting,
                Progress.of(
                        report.createdAt(),
                        isNews ? Progress.Version.of(report) : null,
                        attempts,
                        result.facts(),
                        healing.waitsAfter(report, waiting.waits(), retry)));
        if (saved) {
            lateReplies.follow(waiting.id(), result.late(), replies -> upgrade(waiting.id(), replies));
            rejudging.afterSaving(report);
        }
        return saved;
    }

    public void giveUp(Case waiting) {
        Instant now = clock.instant();
        if (save(
                waiting,
                Progress.givingUp(
                        now,
                        healing.giveUp(requireNonNull(waiting.report()), now)
                                .map(Progress.Version::of)
                                .orElse(null)))) {
            LOG.warning(() -> "Gave up waiting for "
                    + waiting.waits().stream().map(Wait::source).collect(joining(", ")));
        }
    }

    /** If another pass added a version meanwhile, the same facts are judged again after it, with no new calls. */
    private Optional<Progress.Version> saveOnTop(Case before, Investigation result, Predicate<Case> isStillWanted) {
        var version = Progress.Version.of(result.report());
        List<Wait> waits = healing.waitsAfter(result.report(), List.of(), HealingPolicy.Retry.NONE);
        if (save(
                before,
                Progress.of(
                        result.report().createdAt(),
                        version,
                        result.facts().since(Facts.NONE),
                        result.facts(),
                        waits))) {
            return Optional.of(version);
        }
        return cases.load(before.id())
                .filter(isStillWanted)
                .flatMap(newer ->
                        saveOnTop(newer, investigate(policy, newer, result.facts(), Passes::unwatched), isStillWanted));
    }

    private boolean save(Case before, Progress progress) {
        boolean saved = cases.save(before, progress);
        if (saved && progress.version() != null) {
            Report report = progress.version().report();
            // Naming the caller spares the formatter a walk up the stack.
            LOG.logp(
                    Level.INFO,
                    Passes.class.getName(),
                    "save",
                    () -> "Saved version %d: %s, %d gaps"
                            .formatted(
                                    report.version(),
                                    report.recommendation(),
                                    report.gaps().size()));
        }
        return saved;
    }

    /** A first pass can run twice, when a node was taken for dead. The one that ends second is dropped. */
    private static boolean hasNoReport(Case accepted) {
        return accepted.report() == null;
    }

    private static void unwatched(CheckId id, Check check) {}

    private Investigation investigate(Policy manner, Case before, Facts known, BiConsumer<CheckId, Check> progress) {
        Investigation result = new Investigator(sources, manner, clock)
                .investigate(
                        before.id(),
                        InvestigationRequest.parse(before.request()),
                        known,
                        before.report(),
                        Logs.threadsOf(before.id()),
                        progress);
        return new Investigation(
                Verdicts.apply(result.report(), before.report(), decisions.onHitsOf(result.report())),
                result.facts(),
                result.late());
    }
}
