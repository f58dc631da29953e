package dev.breakwater.app.jobs;

import dev.breakwater.app.db.Database;
import dev.breakwater.app.support.Logs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks each handler for its next jobs, a few times a second and whenever one ends, and hands them to the engine. */
@ApplicationScoped
public class Dispatcher {
    private static final Duration INTERVAL = Duration.ofMillis(250);

    /** A job that throws would otherwise be picked again at once, and could pay for the same calls without end. */
    private static final Duration AFTER_FAILURE = Duration.ofSeconds(30);

    private final JobRunner runner;
    private final Database database;
    private final Map<Job.Kind, Thread> loops = new ConcurrentHashMap<>();
    private final Map<String, Job> running = new ConcurrentHashMap<>();
    private final Map<String, Long> restingUntilNanos = new ConcurrentHashMap<>();
    private volatile boolean stopped;

    @Inject
    public Dispatcher(JobRunner runner, Database database) {
        this.runner = runner;
        this.database = database;
    }

    /** Each kind has a loop and places of its own, so a batch never holds up a single case. */
    public void start(JobEngine engine) {
        runner.handlers()
                .forEach(handler -> loops.put(handler.kind(), Thread.startVirtualThread(() -> {
                    while (!stopped) {
                        boolean isWell = Logs.succeeds("Picking jobs", () -> dispatch(handler, engine));
                        LockSupport.parkNanos((isWell ? INTERVAL : INTERVAL.multipliedBy(20)).toNanos());
                    }
                })));
    }

    /** Spares new jobs the wait for the next look. */
    public void wake(Job.Kind kind) {
        LockSupport.unpark(loops.get(kind));
    }

    /** Jobs that are cut off are still in the store, and run after the next start. */
    public void stop() {
        stopped = true;
        loops.keySet().forEach(this::wake);
    }

    private void dispatch(JobHandler handler, JobEngine engine) {
        int nodes = engine.nodes();
        if (nodes == 0 || !database.isWritable()) {
            return;
        }
        restingUntilNanos.values().removeIf(until -> System.nanoTime() - until > 0);
        var underWay = new UnderWay(
                running.values().stream()
                        .filter(job -> job.kind() == handler.kind())
                        .toList(),
                Stream.concat(running.keySet().stream(), restingUntilNanos.keySet().stream())
                        .collect(Collectors.toSet()),
                nodes);
        List<Job> picked = handler.pick(underWay).stream()
                .filter(job -> !stopped && running.putIfAbsent(job.key(), job) == null)
                .toList();
        if (!picked.isEmpty()) {
            engine.start(picked, (job, ending) -> {
                switch (ending) {
                    case DONE -> handler.done(job);
                    case FAILED -> restingUntilNanos.put(job.key(), System.nanoTime() + AFTER_FAILURE.toNanos());
                    case LOST ->
                        restingUntilNanos.put(
                                job.key(),
                                System.nanoTime() + INTERVAL.multipliedBy(4).toNanos());
                }
                running.remove(job.key());
                wake(job.kind());
            });
        }
    }
}
