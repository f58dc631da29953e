package dev.breakwater.app.healing;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.source.Sources;
import dev.breakwater.app.cases.Admission;
import dev.breakwater.app.cases.Case;
import dev.breakwater.app.cases.CaseStore;
import dev.breakwater.app.cases.Passes;
import dev.breakwater.app.db.Claims;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.jobs.Worker;
import dev.breakwater.app.settings.Settings;
import dev.breakwater.clients.guard.BreakerState;
import dev.breakwater.clients.guard.Circuit;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.SourceStatus;
import dev.breakwater.pipeline.HealingPolicy;
import dev.breakwater.pipeline.NeutralQuestions;
import dev.breakwater.pipeline.Wait;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Finishes the cases that wait for a source. While a source is in doubt, one call at a time finds out whether it is
 * back. Once it is, its cases are drained at a pace that grows with each success.
 */
@ApplicationScoped
public class Healer {
    private static final int AT_ONCE = 16;

    /** One miss can be the case's own. From two in a row, the source itself may be down. */
    private static final int MISSES_FOR_DOUBT = 2;

    private final CircuitRegistry circuits;
    private final WaitStore waits;
    private final CaseStore cases;
    private final Database database;
    private final Claims claims;
    private final Passes passes;
    private final Admission admission;
    private final NeutralQuestions neutral;
    private final HealingPolicy policy;
    private final Clock clock;
    private final Worker worker = new Worker("Healing", this::lookForWork);
    private final Map<String, Drain> drains = new ConcurrentHashMap<>();

    /** How many of a source's cases are running, and how many may. */
    private record Drain(
            String source,
            int failuresToOpen,
            AtomicInteger running,
            AtomicInteger allowed,
            AtomicReference<Probes> probes) {}

    /** What one node's shift hands to the next: how many cases may run at once, and the probes so far. */
    public record Pace(int allowed, Probes probes) {
        public static final Pace FIRST = new Pace(1, Probes.NONE);
    }

    @Inject
    Healer(
            CircuitRegistry circuits,
            WaitStore waits,
            CaseStore cases,
            Database database,
            Claims claims,
            Passes passes,
            Admission admission,
            Sources sources,
            Settings settings,
            Clock clock) {
        this.circuits = circuits;
        this.waits = waits;
        this.cases = cases;
        this.database = database;
        this.claims = claims;
        this.passes = passes;
        this.admission = admission;
        this.neutral = new NeutralQuestions(sources);
        this.policy = settings.healing();
        this.clock = clock;
    }

    public Worker worker() {
        return worker;
    }

    /** Heals one source's cases for a cluster while it is on duty. Empty if none waits any more. */
    public Optional<Pace> takeShift(String source, Pace pace, BooleanSupplier onDuty) {
        // A source that this release does not know is never asked, and its cases are only given up.
        Optional<Drain> drain = circuits.named(source).map(this::drainOf);
        drain.ifPresent(own -> {
            own.allowed.set(pace.allowed);
            own.probes.set(pace.probes);
        });
        worker.takeShift(
                () -> lookForWork(() -> List.of(source)),
                onDuty,
                () -> drain.filter(own -> own.running.get() > 0).isPresent());
        return waits.sources().contains(source)
                ? Optional.of(drain.map(own -> new Pace(own.allowed.get(), requireNonNull(own.probes.get())))
                        .orElse(pace))
                : Optional.empty();
    }

    private void lookForWork() {
        lookForWork(waits::sources);
    }

    private void lookForWork(Supplier<List<String>> sources) {
        if (!database.isWritable()) {
            return;
        }
        Instant now = clock.instant();
        Instant tooOld = now.minus(policy.giveUpAfter());
        for (String id : waits.waitingSince(tooOld, AT_ONCE + worker.taken())) {
            if (worker.running() < AT_ONCE) {
                worker.run(
                        id,
                        id,
                        () -> cases.load(id)
                                .filter(old -> old.waits().stream()
                                        .anyMatch(wait -> !wait.since().isAfter(tooOld)))
                                .ifPresent(passes::giveUp));
            }
        }
        sources.get().forEach(name -> circuits.named(name).ifPresent(circuit -> serve(circuit, now)));
    }

    private Drain drainOf(Circuit<?> circuit) {
        return drains.computeIfAbsent(
                circuit.name(),
                name -> new Drain(
                        name,
                        circuit.settings().failures(),
                        new AtomicInteger(),
                        new AtomicInteger(1),
                        new AtomicReference<>(Probes.NONE)));
    }

    private void serve(Circuit<?> circuit, Instant now) {
        SourceStatus source = circuit.outlook();
        Drain drain = drainOf(circuit);
        if (!source.takesCalls() || isInDoubt(source)) {
            drain.allowed.set(1);
        }
        if (!source.takesCalls() || drain.running.get() >= drain.allowed.get()) {
            return;
        }
        List<WaitStore.Turn> turns =
                waits.due(drain.source, now, source.lastSuccess(), AT_ONCE + worker.taken()).stream()
                        .filter(turn -> worker.isFree(turn.investigation())
                                && !passes.expectsLateReplyFor(turn.investigation(), circuit.id()))
                        .toList();
        if (isInDoubt(source)) {
            probe(source, turns, drain, now);
        } else {
            drain(source, turns, drain);
        }
    }

    /**
     * A waiting case is the probe, unless it has failed twice, its failure would open the breaker, or a case has just
     * failed as the probe. Then a neutral question is, so that cases with broken replies of their own cannot keep a
     * healthy source shut.
     */
    private void probe(SourceStatus source, List<WaitStore.Turn> turns, Drain drain, Instant now) {
        Probes probes = requireNonNull(drain.probes.get()).asOf(source);
        if (!probes.isDue(source, now, policy)) {
            return;
        }
        boolean keyRefused = source.refusesCredentials();
        boolean mayFail = source.state() == BreakerState.HALF_OPEN || source.unanswered() + 1 < drain.failuresToOpen;
        if (!turns.isEmpty()
                && (keyRefused
                        || (mayFail
                                && !probes.lastWasACase()
                                && turns.getFirst().tries() < 2))) {
            drain.probes.set(probes.after(source, now, true));
            heal(turns.getFirst().investigation(), drain);
        } else if (!keyRefused && waits.anyFailedBefore(drain.source, now.minus(policy.retryAfter()))) {
            drain.probes.set(probes.after(source, now, false));
            start(drain.source, "", drain, () -> neutral.ask(drain.source));
        }
    }

    private void drain(SourceStatus source, List<WaitStore.Turn> turns, Drain drain) {
        if (turns.isEmpty() && drain.running.get() == 0) {
            drain.allowed.set(1);
        }
        // Interactive work comes first, but each source keeps one place, or a busy server would never heal.
        int spare = Math.max(1, Math.min(drain.allowed.get(), AT_ONCE - admission.running()));
        for (WaitStore.Turn turn : turns) {
            // Cases that have failed before go in groups too small to open the breaker.
            int group = turn.tries() == 0
                    ? spare
                    : turn.tries() == 1 ? Math.clamp(drain.failuresToOpen - 1L - source.unanswered(), 1, spare) : 1;
            if (drain.running.get() < group) {
                heal(turn.investigation(), drain);
            }
        }
    }

    private void heal(String id, Drain drain) {
        start(
                id,
                id,
                drain,
                () -> claims.onCase(
                        id,
                        () -> cases.load(id).ifPresent(waiting -> {
                            HealingPolicy.Retry retry = retryFor(waiting, drain.source);
                            if (retry.sources().contains(drain.source)) {
                                passes.heal(waiting, retry);
                            }
                        })));
    }

    private void start(String key, String investigation, Drain drain, Runnable job) {
        drain.running.incrementAndGet();
        boolean started = worker.run(key, investigation, () -> {
            try {
                job.run();
                drain.allowed.updateAndGet(allowed -> Math.min(AT_ONCE, allowed + 1));
            } finally {
                drain.running.decrementAndGet();
            }
        });
        if (!started) {
            drain.running.decrementAndGet();
        }
    }

    /** The case's other sources join the pass if they are due and well, so that one version closes all that it can. */
    private HealingPolicy.Retry retryFor(Case waiting, String chosen) {
        Set<String> sources = new HashSet<>();
        Set<String> inDoubt = new HashSet<>();
        for (Wait wait : waiting.waits()) {
            circuits.named(wait.source())
                    .filter(circuit -> !passes.expectsLateReplyFor(waiting.id(), circuit.id()))
                    .map(Circuit::outlook)
                    .filter(source -> !wait.dueAt().isAfter(clock.instant()))
                    .ifPresent(source -> {
                        if (wait.source().equals(chosen)
                                || (source.takesCalls()
                                        && !isInDoubt(source)
                                        && !wait.needsKey()
                                        && wait.tries() < 2)) {
                            sources.add(wait.source());
                        }
                        if (isInDoubt(source)) {
                            inDoubt.add(wait.source());
                        }
                    });
        }
        return new HealingPolicy.Retry(sources, inDoubt);
    }

    private static boolean isInDoubt(SourceStatus source) {
        return source.state() == BreakerState.HALF_OPEN || source.unanswered() >= MISSES_FOR_DOUBT;
    }
}
