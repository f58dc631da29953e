package dev.breakwater.app.temporal;

import static java.util.Objects.requireNonNull;

import dev.breakwater.app.jobs.JobRunner;
import io.temporal.activity.Activity;
import io.temporal.activity.ActivityInterface;
import io.temporal.failure.ApplicationFailure;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;

/** The one activity. It fails only when its node stops: whatever a source, the store or a bug does is a result. */
@ActivityInterface
public interface JobActivity {

    /** Returns the ids of the jobs that failed. */
    List<String> runJobs(List<String> jobs);

    /** Runs them side by side, as a server that runs alone would, and tells Temporal meanwhile that it is alive. */
    record OnThisNode(JobRunner runner) implements JobActivity {
        private static final Duration HEARTBEAT = Duration.ofSeconds(1);

        /** The jobs have threads of their own, which are never interrupted: that would count against a healthy source. */
        @Override
        public List<String> runJobs(List<String> jobs) {
            Map<String, CompletableFuture<Boolean>> runs = jobs.stream()
                    .collect(Collectors.toMap(
                            id -> id,
                            id -> CompletableFuture.supplyAsync(() -> runner.run(id), Thread::startVirtualThread)
                                    .exceptionally(error -> false)));
            CompletableFuture<Void> all = CompletableFuture.allOf(runs.values().toArray(CompletableFuture[]::new));
            while (true) {
                try {
                    all.get(HEARTBEAT.toMillis(), TimeUnit.MILLISECONDS);
                    return jobs.stream()
                            .filter(id -> !requireNonNull(runs.get(id)).join())
                            .toList();
                } catch (TimeoutException stillRunning) {
                    Activity.getExecutionContext().heartbeat(null);
                } catch (InterruptedException | ExecutionException stopping) {
                    throw ApplicationFailure.newFailure("The node is stopping", "NodeStopping");
                }
            }
        }
    }
}
