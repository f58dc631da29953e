package dev.breakwater.app.background;

import dev.breakwater.app.ops.Logs;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks for work a few times a second, and whenever a job ends. Each job has a key, and no key runs twice at once. */
final class Worker {
    private static final Duration INTERVAL = Duration.ofMillis(250);

    /** A job that throws would otherwise be picked again at once, and could pay for the same calls without end. */
    private static final Duration AFTER_FAILURE = Duration.ofSeconds(30);

    private final String name;
    private final Thread thread;
    private final Set<String> running = ConcurrentHashMap.newKeySet();
    private final Map<String, Long> restingUntilNanos = new ConcurrentHashMap<>();
    private volatile boolean stopped;

    Worker(String name, Runnable lookForWork) {
        this.name = name;
        this.thread = Thread.ofVirtual().name(name).unstarted(() -> {
            while (!stopped) {
                restingUntilNanos.values().removeIf(until -> System.nanoTime() - until > 0);
                LockSupport.parkNanos(
                        (Logs.succeeds(name, lookForWork) ? INTERVAL : INTERVAL.multipliedBy(20)).toNanos());
            }
        });
    }

    void start() {
        thread.start();
    }

    void wake() {
        LockSupport.unpark(thread);
    }

    /** Jobs that are cut off are still in the store, and run after the next start. */
    void stop() {
        stopped = true;
        wake();
    }

    int running() {
        return running.size();
    }

    /** How many keys {@link #run} would turn down, and so how many extra candidates to look for. */
    int taken() {
        return running.size() + restingUntilNanos.size();
    }

    Set<String> takenKeys() {
        return Stream.concat(running.stream(), restingUntilNanos.keySet().stream())
                .collect(Collectors.toSet());
    }

    boolean isFree(String key) {
        return !running.contains(key) && !restingUntilNanos.containsKey(key);
    }

    /** Starts the job if its key is free. {@code investigation} marks its log lines. */
    void run(String key, String investigation, Runnable job) {
        if (stopped || !isFree(key)) {
            return;
        }
        running.add(key);
        Thread.startVirtualThread(() -> {
            if (!Logs.during(investigation, () -> Logs.succeeds(name, job))) {
                restingUntilNanos.put(key, System.nanoTime() + AFTER_FAILURE.toNanos());
            }
            running.remove(key);
            wake();
        });
    }
}
