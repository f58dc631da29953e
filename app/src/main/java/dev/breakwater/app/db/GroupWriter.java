package dev.breakwater.app.db;

import dev.breakwater.app.support.StoreUnavailable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/**
 * The one thread that writes. Whatever is waiting goes into one transaction, so many callers share a sync to disk, and
 * none is told of success before it.
 */
final class GroupWriter implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(GroupWriter.class.getName());
    private static final int LARGEST_GROUP = 128;
    private static final int BUSY_GROUP = 3;
    private static final Duration GATHERING = Duration.ofMillis(4);

    private record Write<T>(Function<Handle, T> work, CompletableFuture<T> done) {
        /** Returns the way to report the result, for after the commit. */
        Runnable apply(Handle handle) {
            T result = work.apply(handle);
            return () -> done.complete(result);
        }
    }

    private final Engine engine;
    private final BlockingQueue<Write<?>> queue = new LinkedBlockingQueue<>();
    private final Thread thread;
    private volatile boolean closed;
    private volatile boolean failing;

    GroupWriter(Engine engine) {
        this.engine = engine;
        // A platform thread, because native calls would pin a carrier of the virtual ones.
        this.thread = Thread.ofPlatform().name("database-writer").daemon().start(this::run);
    }

    <T> CompletableFuture<T> submit(Function<Handle, T> work) {
        var write = new Write<>(work, new CompletableFuture<T>());
        queue.add(write);
        if (closed && queue.remove(write)) {
            write.done.completeExceptionally(new StoreUnavailable(null));
        }
        return write.done;
    }

    /** Set by a failed write. A later success does not clear it, since a small write can fit where a report does not. */
    boolean hasFailed() {
        return failing;
    }

    void clearFailure() {
        failing = false;
    }

    @Override
    public void close() throws InterruptedException {
        closed = true;
        queue.add(new Write<>(wakeUp -> true, new CompletableFuture<>()));
        thread.join();
    }

    private void run() {
        while (!closed || !queue.isEmpty()) {
            List<Write<?>> group = new ArrayList<>();
            try {
                group.addAll(Stream.ofNullable(queue.poll(1, TimeUnit.SECONDS)).toList());
            } catch (InterruptedException stopping) {
                return;
            }
            queue.drainTo(group, LARGEST_GROUP);
            if (!group.isEmpty()) {
                commit(group);
            }
            if (group.size() >= BUSY_GROUP) {
                // Under load, a moment's wait makes the next group larger, and so each of its writes cheaper.
                LockSupport.parkNanos(GATHERING.toNanos());
            }
        }
    }

    private void commit(List<Write<?>> group) {
        try {
            engine.commit(handle ->
                            group.stream().map(write -> write.apply(handle)).toList())
                    .forEach(Runnable::run);
        } catch (StoreUnavailable forEveryone) {
            fail(group, forEveryone);
        } catch (RuntimeException failure) {
            if (group.size() == 1) {
                fail(group, new StoreUnavailable(failure));
            } else {
                // One bad write must not fail the others.
                group.forEach(write -> commit(List.of(write)));
            }
        }
    }

    private void fail(List<Write<?>> group, StoreUnavailable failure) {
        if (!failing) {
            LOG.severe(() -> "The database refused a write: " + Database.describe(failure));
        }
        failing = true;
        group.forEach(write -> write.done.completeExceptionally(failure));
    }
}
