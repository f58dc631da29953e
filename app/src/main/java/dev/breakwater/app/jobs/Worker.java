package dev.breakwater.app.jobs;

import dev.breakwater.app.support.Logs;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks for work a few times a second, and whenever a job ends. Each job has a key, and no key runs twice at once. */
public final class Worker {
    private static final Duration INTERVAL = Duration.ofMillis(250);

    /** A job that throws would otherwise be picked again at once, and could pay for the same calls without end. */
    private static final Duration AFTER_FAILURE = Duration.ofSeconds(30);

    private final String name;
    private final Runnable lookForWork;
    private final Set<Thread> lookers = ConcurrentHashMap.newKeySet();
    private final Set<String> running = ConcurrentHashMap.newKeySet();
    private final Map<String, Long> restingUntilNanos = new ConcurrentHashMap<>();
    private volatile boolean stopped;

    public Worker(String name, Runnable lookForWork) {
        this.name = name;
        this.lookForWork = lookForWork;
    }

    /** Looks for work until the server stops. */
    void start() {
        Thread.ofVirtual().name(name).start(() -> repeat(lookForWork, () -> true));
    }

    /** Looks for work while it is on duty, and returns once {@code isBusy} says that what it began has ended. */
    public void takeShift(Runnable look, BooleanSupplier onDuty, BooleanSupplier isBusy) {
        repeat(look, onDuty);
        repeat(() -> {}, isBusy);
    }

    void wake() {
        lookers.forEach(LockSupport::unpark);
    }

    /** Jobs that are cut off are still in the store, and run after the next start. */
    void stop() {
        stopped = true;
        wake();
    }

    public int running() {
        return running.size();
    }

    /** How many keys {@link #run} would turn down, and so how many extra candidates to look for. */
    public int taken() {
        return running.size() + restingUntilNanos.size();
    }

    public Set<String> takenKeys() {
        return Stream.concat(running.stream(), restingUntilNanos.keySet().stream())
                .collect(Collectors.toSet());
    }

    public boolean isFree(String key) {
        return !running.contains(key) && !restingUntilNanos.containsKey(key);
    }

    /** Starts the job if its key is free, and says whether it did. {@code investigation} marks its log lines. */
    public boolean run(String key, String investigation, Runnable job) {
        if (stopped || restingUntilNanos.containsKey(key) || !running.add(key)) {
            return false;
        }
        Thread.startVirtualThread(() -> {
            if (!Logs.during(investigation, () -> Logs.succeeds(name, job))) {
                restingUntilNanos.put(key, System.nanoTime() + AFTER_FAILURE.toNanos());
            }
            running.remove(key);
            wake();
        });
        return true;
    }

    private void repeat(Runnable look, BooleanSupplier goesOn) {
        lookers.add(Thread.currentThread());
        try {
            while (!stopped && goesOn.getAsBoolean()) {
                restingUntilNanos.values().removeIf(until -> System.nanoTime() - until > 0);
                LockSupport.parkNanos((Logs.succeeds(name, look) ? INTERVAL : INTERVAL.multipliedBy(20)).toNanos());
            }
        } finally {
            lookers.remove(Thread.currentThread());
        }
    }
}
