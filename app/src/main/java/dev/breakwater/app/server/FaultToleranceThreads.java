package dev.breakwater.app.server;

import io.smallrye.faulttolerance.ExecutorHolder;
import io.smallrye.faulttolerance.core.timer.Timer;
import io.smallrye.faulttolerance.core.timer.TimerTask;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Alternative;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The threads behind SmallRye's timeouts and delays. Its own pool grows to 100 platform threads during an outage, and
 * keeps them for good. Its own timer wakes its thread for every guarded call, where the JDK's sleeps on.
 */
@Alternative
@Priority(1)
@ApplicationScoped
class FaultToleranceThreads extends ExecutorHolder {
    private final JdkTimer timer = new JdkTimer();

    FaultToleranceThreads() {
        super(Executors::newVirtualThreadPerTaskExecutor);
    }

    @Override
    public Timer getTimer() {
        return timer;
    }

    private static final class JdkTimer implements Timer {
        private final ScheduledThreadPoolExecutor clock = new ScheduledThreadPoolExecutor(
                1, Thread.ofPlatform().name("timeouts").daemon().factory());

        JdkTimer() {
            clock.setRemoveOnCancelPolicy(true);
        }

        @Override
        public int getId() {
            return 1;
        }

        @Override
        public TimerTask schedule(long millis, Runnable task) {
            return schedule(millis, task, null);
        }

        @Override
        public TimerTask schedule(long millis, Runnable task, @Nullable Executor executor) {
            Executor runner = executor == null ? Thread::startVirtualThread : executor;
            return new Scheduled(clock.schedule(() -> runner.execute(task), millis, TimeUnit.MILLISECONDS));
        }

        @Override
        public int countScheduledTasks() {
            return clock.getQueue().size();
        }

        @Override
        public void shutdown() {
            clock.shutdownNow();
        }
    }

    private record Scheduled(Future<?> due) implements TimerTask {
        @Override
        public boolean isDone() {
            return due.isDone();
        }

        @Override
        public boolean cancel() {
            return due.cancel(false);
        }
    }
}
