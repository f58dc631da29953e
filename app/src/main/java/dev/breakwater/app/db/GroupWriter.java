package dev.breakwater.app.db;

import dev.breakwater.app.support.Logs;
import dev.breakwater.app.support.StoreUnavailable;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;

/**
 * The one thread that writes. Whatever is waiting goes into one transaction, so many callers share a sync to disk, and
 * none is told of success before it.
 *
 * <p>A write fails with {@link StoreUnavailable} if the database is at fault or the thread has stopped. Anything else
 * that a write throws is a bug in that write: it is rolled back, and the other writes go on.
 */
final class GroupWriter implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(GroupWriter.class.getName());
    private static final int LARGEST_GROUP = 128;
    private static final int BUSY_GROUP = 3;
    private static final Duration GATHERING = Duration.ofMillis(4);

    private record Write<T>(Function<Handle, T> work, CompletableFuture<T> done) {
        /** Runs the work, and returns an action that gives the caller its result after the commit. */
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
        // A platform thread, because SQLite's native calls would pin a virtual thread's carrier.
        this.thread = Thread.ofPlatform().name("database-writer").daemon().start(this::run);
    }

    /** Returns when the work is committed. */
    <T> T write(Function<Handle, T> work) {
        if (Thread.currentThread().equals(thread)) {
            throw new IllegalStateException("A write inside a write would wait for itself.");
        }
        try {
            return submit(work).join();
        } catch (CompletionException failure) {
            // An Error is wrapped, because it struck the writer's thread and should not end the caller's.
            throw failure.getCause() instanceof RuntimeException thrown
                    ? thrown
                    : new IllegalStateException("A write failed.", failure.getCause());
        }
    }

    /** Returns at once. No caller will see a bug in the work, so it is logged here. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void writeSoon(Function<Handle, ?> work) {
        submit(work).whenComplete((result, failure) -> {
            if (failure != null && !(failure instanceof StoreUnavailable)) {
                LOG.severe(() -> "A write failed" + Logs.describe(failure));
            }
        });
    }

    /** False once the writer is closed or its thread has stopped. */
    boolean isRunning() {
        return !closed;
    }

    /** Set when the database refuses a write. A later success does not clear it, since a small write can fit where a report does not. */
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

    private <T> CompletableFuture<T> submit(Function<Handle, T> work) {
        var write = new Write<>(work, new CompletableFuture<T>());
        queue.add(write);
        // Checked after adding, so that either this thread or the stopping writer finds the write in the queue.
        if (closed && queue.remove(write)) {
            write.done.completeExceptionally(new StoreUnavailable(null));
        }
        return write.done;
    }

    private void run() {
        List<Write<?>> group = new ArrayList<>();
        try {
            while (!closed || !queue.isEmpty()) {
                group.addAll(Stream.ofNullable(queue.poll(1, TimeUnit.SECONDS)).toList());
                queue.drainTo(group, LARGEST_GROUP);
                if (!group.isEmpty()) {
                    commit(group);
                }
                if (group.size() >= BUSY_GROUP) {
                    // Under load, a moment's wait makes the next group larger, and so each of its writes cheaper.
                    LockSupport.parkNanos(GATHERING.toNanos());
                }
                group.clear();
            }
        } catch (InterruptedException | RuntimeException | Error fatal) {
            closed = true;
            queue.drainTo(group);
            group.forEach(write -> write.done.completeExceptionally(new StoreUnavailable(fatal)));
            LOG.severe(() -> "The database's writer has stopped. Nothing can be saved until the server is restarted."
                    + Logs.describe(fatal));
        }
    }

    private void commit(List<Write<?>> group) {
        List<Runnable> acknowledgements;
        try {
            acknowledgements = engine.commit(
                    handle -> group.stream().map(write -> write.apply(handle)).toList());
        } catch (StoreUnavailable forEveryone) {
            fail(group, forEveryone);
            return;
        } catch (Throwable failure) {
            if (group.size() > 1) {
                // One bad write must not fail the others.
                group.forEach(write -> commit(List.of(write)));
            } else if (isDatabaseFailure(failure)) {
                fail(group, new StoreUnavailable(failure));
            } else {
                group.getFirst().done.completeExceptionally(failure);
            }
            return;
        }
        // Outside the try, so that a committed write is never run again.
        acknowledgements.forEach(Runnable::run);
    }

    private static boolean isDatabaseFailure(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .anyMatch(cause -> cause instanceof JdbiException || cause instanceof SQLException);
    }

    private void fail(List<Write<?>> group, StoreUnavailable failure) {
        if (!failing) {
            LOG.severe(() -> "The database refused a write: " + Database.describe(failure));
        }
        failing = true;
        group.forEach(write -> write.done.completeExceptionally(failure));
    }
}
