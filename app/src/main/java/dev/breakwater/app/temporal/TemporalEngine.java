package dev.breakwater.app.temporal;

import dev.breakwater.app.jobs.Job;
import dev.breakwater.app.jobs.JobEngine;
import dev.breakwater.app.jobs.JobRunner;
import dev.breakwater.app.settings.ClusterSettings.TemporalAccess;
import dev.breakwater.app.support.Logs;
import dev.breakwater.app.support.StoreUnavailable;
import io.grpc.Status;
import io.temporal.api.enums.v1.WorkflowIdConflictPolicy;
import io.temporal.api.workflowservice.v1.DescribeNamespaceRequest;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.WorkflowStub;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerOptions;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.IntSupplier;
import java.util.logging.Logger;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/**
 * Runs a cluster's jobs through Temporal. The table of jobs stays the record of what is unfinished, so no request waits
 * for Temporal, and a Temporal that loses its state loses no work. The node serves whether or not Temporal answers.
 */
public final class TemporalEngine implements JobEngine, AutoCloseable {
    private static final Logger LOG = Logger.getLogger(TemporalEngine.class.getName());
    private static final Duration BETWEEN_CHECKS = Duration.ofSeconds(1);

    /** A workflow costs Temporal far more than a job costs us, so jobs that are due together share one. */
    private static final int JOBS_IN_A_WORKFLOW = 16;

    private static final Duration GATHERING = Duration.ofMillis(50);

    private final TemporalAccess access;
    private final String queue;
    private final IntSupplier nodesLed;
    private final WorkflowClient client;
    private final WorkerFactory workers;
    private volatile int nodes;
    private volatile boolean reachable;
    private volatile boolean stopped;
    private Status.@Nullable Code lastFailure;

    /** {@code nodesLed} counts the cluster's nodes if this is the one that picks jobs, and is 0 if another is. */
    public TemporalEngine(TemporalAccess access, String clusterId, JobRunner runner, IntSupplier nodesLed) {
        this.access = access;
        this.queue = "breakwater-" + clusterId + "-jobs";
        this.nodesLed = nodesLed;
        this.client = TemporalConnection.open(access);
        this.workers = WorkerFactory.newInstance(client);
        Worker worker = workers.newWorker(
                queue,
                WorkerOptions.newBuilder()
                        .setUsingVirtualThreadsOnActivityWorker(true)
                        // The default is most of the timeout, which a busy node would miss.
                        .setMaxHeartbeatThrottleInterval(Duration.ofSeconds(3))
                        .build());
        worker.registerWorkflowImplementationTypes(JobWorkflow.Definition.class);
        worker.registerActivitiesImplementations(new JobActivity.OnThisNode(runner));
    }

    /** Returns at once, and from then on takes jobs whenever Temporal answers. */
    public void connect() {
        Thread.ofPlatform().name("temporal-check").daemon().start(() -> {
            while (!stopped) {
                try {
                    checkIn();
                    nodes = nodesLed.getAsInt();
                } catch (StoreUnavailable loggedByTheStore) {
                    nodes = 0;
                } catch (RuntimeException failure) {
                    noteFailure(failure);
                }
                LockSupport.parkNanos(BETWEEN_CHECKS.toNanos());
            }
        });
    }

    public boolean isReachable() {
        return reachable;
    }

    @Override
    public int nodes() {
        return nodes;
    }

    @Override
    public void start(List<Job> jobs, BiConsumer<Job, Ending> ended) {
        for (int from = 0; from < jobs.size(); from += JOBS_IN_A_WORKFLOW) {
            List<Job> group = jobs.subList(from, Math.min(jobs.size(), from + JOBS_IN_A_WORKFLOW));
            Thread.startVirtualThread(() -> {
                Optional<List<String>> failed = run(group.stream().map(Job::id).toList());
                group.forEach(job -> ended.accept(
                        job,
                        failed.map(ids -> ids.contains(job.id()) ? Ending.FAILED : Ending.DONE)
                                .orElse(Ending.LOST)));
            });
        }
        try {
            // Lets the next jobs gather, or a steady trickle would get a workflow each.
            Thread.sleep(GATHERING);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    /** Jobs that are cut off fail, and so go to another node at once. */
    @Override
    public void close() {
        stopped = true;
        workers.shutdownNow();
        workers.awaitTermination(3, TimeUnit.SECONDS);
        client.getWorkflowServiceStubs().shutdownNow();
    }

    /** The ids of the jobs that failed. Empty if Temporal did not take the workflow, or has lost it. */
    private Optional<List<String>> run(List<String> ids) {
        // Named after a job, so that a node which takes over the picking joins the workflows that are under way.
        WorkflowStub workflow = client.newUntypedWorkflowStub(
                JobWorkflow.class.getSimpleName(),
                WorkflowOptions.newBuilder()
                        .setWorkflowId(queue + "/" + ids.getFirst())
                        .setWorkflowIdConflictPolicy(WorkflowIdConflictPolicy.WORKFLOW_ID_CONFLICT_POLICY_USE_EXISTING)
                        .setTaskQueue(queue)
                        .build());
        try {
            workflow.start(ids);
            while (!stopped) {
                try {
                    return Optional.of(List.of(workflow.getResult(5, TimeUnit.SECONDS, String[].class)));
                } catch (TimeoutException stillRunning) {
                    // Asking anew notices a Temporal that has come back without its state.
                }
            }
        } catch (RuntimeException loggedByTheNextCheck) {
            // The jobs are still in the store, and are picked again.
        }
        return Optional.empty();
    }

    private void checkIn() {
        var unused = client.getWorkflowServiceStubs()
                .blockingStub()
                .describeNamespace(DescribeNamespaceRequest.newBuilder()
                        .setNamespace(access.namespace())
                        .build());
        if (!reachable) {
            if (workers.isStarted()) {
                workers.resumePolling();
            } else {
                workers.start();
            }
            reachable = true;
            lastFailure = null;
            LOG.info(() -> "Temporal answers at " + access);
        }
    }

    private void noteFailure(RuntimeException failure) {
        Status status = Status.fromThrowable(failure);
        if (reachable) {
            // Each failed poll doubles the workers' pause, which would last for up to a minute after Temporal is back.
            workers.suspendPolling();
        }
        reachable = false;
        nodes = 0;
        if (!stopped && status.getCode() != lastFailure) {
            lastFailure = status.getCode();
            LOG.severe(() -> "Temporal cannot be used at %s, so background work waits. %s"
                    .formatted(access, explain(status, failure)));
        }
    }

    /** In our own words, because a server's may quote the key. */
    private static String explain(Status status, RuntimeException failure) {
        return switch (status.getCode()) {
            case NOT_FOUND -> "It has no such namespace (breakwater.temporal.namespace).";
            case UNAUTHENTICATED, PERMISSION_DENIED ->
                "It refuses this node's credentials (breakwater.temporal.api-key).";
            case UNAVAILABLE, DEADLINE_EXCEEDED ->
                status.getCause() instanceof SSLException
                        ? "The TLS handshake failed (breakwater.temporal.tls, .ca-file and .cert-file)."
                        : "It does not answer, or expects TLS (breakwater.temporal.tls).";
            default -> status.getCode() + Logs.describe(failure);
        };
    }
}
