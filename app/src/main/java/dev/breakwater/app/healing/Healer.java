package dev.breakwater.app.healing;

import dev.breakwater.app.cases.Admission;
import dev.breakwater.app.cases.Case;
import dev.breakwater.app.cases.CaseRunner;
import dev.breakwater.app.cases.CaseStore;
import dev.breakwater.app.jobs.Job;
import dev.breakwater.app.jobs.JobHandler;
import dev.breakwater.app.jobs.JobStore;
import dev.breakwater.app.jobs.UnderWay;
import dev.breakwater.app.settings.Settings;
import dev.breakwater.app.support.Logs;
import dev.breakwater.clients.guard.BreakerState;
import dev.breakwater.clients.guard.SourceStatus;
import dev.breakwater.pipeline.heal.HealingPolicy;
import dev.breakwater.pipeline.heal.PendingRetry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.logging.Logger;
import java.util.stream.Stream;

/**
 * Finishes the cases that wait for a source. While a source is in doubt, one call at a time finds out whether it is
 * back. Once it is, its cases are drained at a pace that grows with each success.
 */
@ApplicationScoped
public class Healer implements JobHandler {
    private static final Logger LOG = Logger.getLogger(Healer.class.getName());
    private static final int AT_ONCE = 16;

    /** One miss can be the case's own. From two in a row, the source itself may be down. */
    private static final int MISSES_FOR_DOUBT = 2;

    /** The time that the server was switched off must not end a wait, so it first tries for this long. */
    private static final Duration LEAST_UPTIME_TO_GIVE_UP = Duration.ofHours(1);

    private final SourceOutlook sources;
    private final JobStore jobs;
    private final CaseStore cases;
    private final CaseRunner runner;
    private final IntSupplier interactive;
    private final HealingPolicy policy;
    private final Clock clock;
    private final Instant mayGiveUpFrom;
    private final Map<String, Drain> drains = new ConcurrentHashMap<>();

    /** How one source's cases are being worked off. */
    private static final class Drain {
        final AtomicInteger allowed = new AtomicInteger(1);
        Probes probes = Probes.NONE;
        CompletableFuture<?> neutralQuestion = CompletableFuture.completedFuture(true);
    }

    @Inject
    Healer(
            SourceOutlook sources,
            JobStore jobs,
            CaseStore cases,
            CaseRunner runner,
            Admission admission,
            Settings settings,
            Clock clock) {
        this(sources, jobs, cases, runner, admission::running, settings.healing(), clock);
    }

    /** {@code interactive} counts the investigations that callers are waiting for. */
    public Healer(
            SourceOutlook sources,
            JobStore jobs,
            CaseStore cases,
            CaseRunner runner,
            IntSupplier interactive,
            HealingPolicy policy,
            Clock clock) {
        this.sources = sources;
        this.jobs = jobs;
        this.cases = cases;
        this.runner = runner;
        this.interactive = interactive;
        this.policy = policy;
        this.clock = clock;
        this.mayGiveUpFrom =
                clock.instant().plus(Collections.min(List.of(LEAST_UPTIME_TO_GIVE_UP, policy.giveUpAfter())));
    }

    @Override
    public Job.Kind kind() {
        return Job.Kind.HEAL;
    }

    @Override
    public List<Job> pick(UnderWay underWay) {
        return jobs.sourcesAwaited().stream()
                .flatMap(name -> sources.of(name).stream().flatMap(source -> pick(name, source, underWay).stream()))
                .toList();
    }

    @Override
    public void run(Job job) {
        cases.load(job.requiredCase()).ifPresent(waiting -> {
            HealingPolicy.Retry retry = retryFor(waiting, job.source());
            if (retry.sources().contains(job.source())) {
                runner.heal(waiting, retry);
                if (!retry.lastTry().isEmpty()) {
                    LOG.warning(() -> "Made a last try at " + String.join(", ", retry.lastTry()));
                }
            }
        });
    }

    @Override
    public void done(Job job) {
        drainOf(job.source()).allowed.updateAndGet(allowed -> Math.min(AT_ONCE, allowed + 1));
    }

    private Drain drainOf(String name) {
        return drains.computeIfAbsent(name, first -> new Drain());
    }

    private List<Job> pick(String name, SourceOutlook.Source source, UnderWay underWay) {
        Instant now = clock.instant();
        SourceStatus status = source.status();
        Drain drain = drainOf(name);
        int running = (int) underWay.jobs().stream()
                        .filter(job -> job.source().equals(name))
                        .count()
                + (drain.neutralQuestion.isDone() ? 0 : 1);
        Predicate<Job> isFree =
                job -> underWay.isFree(job) && !runner.expectsLateReplyFor(job.requiredCase(), source.id());
        if (!status.takesCalls() || isInDoubt(status)) {
            drain.allowed.set(1);
            // Behind a source that stays down a case's turn never comes, so its last try goes without one.
            List<Job> tooOld = isFailing(status) && !now.isBefore(mayGiveUpFrom)
                    ? jobs.healingSince(name, now.minus(policy.giveUpAfter()), underWay.toRead(AT_ONCE)).stream()
                            .filter(isFree)
                            .limit(Math.max(0, AT_ONCE - running))
                            .toList()
                    : List.of();
            if (!tooOld.isEmpty() || !status.takesCalls()) {
                return tooOld;
            }
        }
        if (running >= drain.allowed.get()) {
            return List.of();
        }
        List<Job> due = due(name, underWay.toRead(AT_ONCE)).filter(isFree).toList();
        return isInDoubt(status) ? probe(name, source, due, drain) : drain(source, due, drain, running);
    }

    /** A wait for a key is due like any other, since only a call shows that the key has been mended. */
    private Stream<Job> due(String name, int limit) {
        Instant now = clock.instant();
        return Stream.of(Job.Awaits.TURN, Job.Awaits.KEY)
                .flatMap(awaits -> jobs.dueForRetry(kind(), name, awaits, now, now, limit).stream());
    }

    /**
     * A waiting case is the probe, unless it has failed twice, its failure would open the breaker, or a case has just
     * failed as the probe. Then a neutral question is, so that cases with broken replies of their own cannot keep a
     * healthy source shut.
     */
    private List<Job> probe(String name, SourceOutlook.Source source, List<Job> due, Drain drain) {
        Instant now = clock.instant();
        SourceStatus status = source.status();
        Probes probes = drain.probes.asOf(source);
        if (!probes.isDue(source, now, policy)) {
            return List.of();
        }
        boolean keyRefused = status.refusesCredentials();
        boolean mayFail = status.state() == BreakerState.HALF_OPEN || status.unanswered() + 1 < source.failuresToOpen();
        if (!due.isEmpty()
                && (keyRefused
                        || (mayFail && !probes.lastWasACase() && due.getFirst().tries() < 2))) {
            drain.probes = probes.after(status, now, true);
            return List.of(due.getFirst());
        } else if (!keyRefused
                && !(due.isEmpty()
                        && jobs.healingSince(name, now.minus(policy.retryAfter()), 1)
                                .isEmpty())) {
            drain.probes = probes.after(status, now, false);
            drain.neutralQuestion = CompletableFuture.runAsync(
                    () -> Logs.succeeds("A neutral question", () -> sources.askAboutNobody(name)),
                    Thread::startVirtualThread);
        }
        return List.of();
    }

    private List<Job> drain(SourceOutlook.Source source, List<Job> due, Drain drain, int running) {
        if (due.isEmpty() && running == 0) {
            drain.allowed.set(1);
        }
        // Interactive work comes first, but each source keeps one place, or a busy server would never heal.
        int spare = Math.max(1, Math.min(drain.allowed.get(), AT_ONCE - interactive.getAsInt()));
        List<Job> picked = new ArrayList<>();
        for (Job job : due) {
            // Cases that have failed before go in groups too small to open the breaker.
            int group = switch (job.tries()) {
                case 0 -> spare;
                case 1 ->
                    Math.clamp(source.failuresToOpen() - 1L - source.status().unanswered(), 1, spare);
                default -> 1;
            };
            if (running + picked.size() < group) {
                picked.add(job);
            }
        }
        return picked;
    }

    /** The case's other sources join the pass if they are due and well, so that one version closes all that it can. */
    private HealingPolicy.Retry retryFor(Case waiting, String chosen) {
        Instant now = clock.instant();
        var retry = new HealingPolicy.Retry(new HashSet<>(), new HashSet<>(), new HashSet<>());
        for (PendingRetry pending : waiting.retries()) {
            sources.of(pending.source())
                    .filter(source -> !pending.givenUp()
                            && !pending.isForLists()
                            && !runner.expectsLateReplyFor(waiting.id(), source.id()))
                    .map(SourceOutlook.Source::status)
                    .ifPresent(status -> {
                        boolean isChosen = pending.source().equals(chosen);
                        boolean joins =
                                status.takesCalls() && !isInDoubt(status) && !pending.needsKey() && pending.tries() < 2;
                        boolean isDue = (isChosen || joins) && !pending.dueAt().isAfter(now);
                        boolean isLastTry = (isChosen || isDue) && isLastTry(pending, status, now);
                        if (isLastTry || isDue) {
                            retry.sources().add(pending.source());
                        }
                        if (isLastTry) {
                            retry.lastTry().add(pending.source());
                        }
                        if (isInDoubt(status)) {
                            retry.inDoubt().add(pending.source());
                        }
                    });
        }
        return retry;
    }

    /** A case gives up only on a source that this server has seen fail: for everyone, or for this case again and again. */
    private boolean isLastTry(PendingRetry pending, SourceStatus status, Instant now) {
        return policy.hasWaitedTooLong(pending, now)
                && !now.isBefore(mayGiveUpFrom)
                && (isFailing(status) || (pending.tries() >= 2 && status.lastError() != null && status.hold() == null));
    }

    private static boolean isFailing(SourceStatus status) {
        return status.hold() == null
                && status.lastError() != null
                && (status.unanswered() > 0 || status.state() != BreakerState.CLOSED);
    }

    private static boolean isInDoubt(SourceStatus status) {
        return status.state() == BreakerState.HALF_OPEN
                || status.unanswered() >= MISSES_FOR_DOUBT
                || status.refusesCredentials();
    }
}
