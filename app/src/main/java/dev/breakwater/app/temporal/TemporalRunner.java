package dev.breakwater.app.temporal;

import dev.breakwater.app.cases.Backlog;
import dev.breakwater.app.db.Claims;
import dev.breakwater.app.settings.ClusterSettings.TemporalAccess;
import dev.breakwater.app.support.Logs;
import dev.breakwater.app.support.StoreUnavailable;
import io.grpc.Status;
import io.temporal.api.workflowservice.v1.DescribeNamespaceRequest;
import io.temporal.client.WorkflowClient;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerOptions;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Logger;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** This node's part in the cluster's background work. The node serves whether or not Temporal answers, even at its start. */
public final class TemporalRunner implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(TemporalRunner.class.getName());
    private static final Duration INTERVAL = Duration.ofMillis(250);
    private static final Duration BETWEEN_CHECKS = Duration.ofSeconds(2);

    private final TemporalAccess access;
    private final boolean hasWebhook;
    private final WorkflowClient client;
    private final WorkerFactory workers;
    private final Relay relay;
    private volatile boolean reachable;
    private volatile boolean stopped;
    private Status.@Nullable Code lastFailure;

    public TemporalRunner(
            TemporalAccess access, String clusterId, Steps steps, Backlog backlog, Claims claims, boolean hasWebhook) {
        String cluster = "breakwater-" + clusterId;
        this.access = access;
        this.hasWebhook = hasWebhook;
        this.client = TemporalConnection.open(access);
        this.workers = workers(client, cluster, steps);
        this.relay = new Relay(client, cluster, backlog, claims);
    }

    /** A worker for each lane, not yet started. */
    public static WorkerFactory workers(WorkflowClient client, String cluster, Steps steps) {
        WorkerFactory factory = WorkerFactory.newInstance(client);
        for (Lane lane : Lane.values()) {
            Worker worker = factory.newWorker(
                    lane.queue(cluster),
                    WorkerOptions.newBuilder()
                            .setMaxConcurrentActivityExecutionSize(lane.places)
                            .setUsingVirtualThreadsOnActivityWorker(true)
                            // The default is most of the timeout, which a busy node would miss.
                            .setMaxHeartbeatThrottleInterval(Duration.ofSeconds(3))
                            .build());
            worker.registerActivitiesImplementations(steps);
            if (lane == Lane.CONTROL) {
                worker.registerWorkflowImplementationTypes(
                        CaseWorkflow.Definition.class,
                        BatchWorkflow.Definition.class,
                        HealingWorkflow.Definition.class,
                        WebhookWorkflow.Definition.class);
            }
        }
        return factory;
    }

    public void start() {
        Thread.ofPlatform().name("temporal-relay").daemon().start(() -> {
            while (!stopped) {
                try {
                    checkIn();
                    relayFor(BETWEEN_CHECKS);
                } catch (RuntimeException failure) {
                    noteFailure(failure);
                    LockSupport.parkNanos(INTERVAL.multipliedBy(2).toNanos());
                }
            }
        });
    }

    public boolean isReachable() {
        return reachable;
    }

    /** Steps that are cut off fail, and so go to another node at once. */
    @Override
    public void close() {
        stopped = true;
        workers.shutdownNow();
        workers.awaitTermination(3, TimeUnit.SECONDS);
        client.getWorkflowServiceStubs().shutdownNow();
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

    private void relayFor(Duration time) {
        for (long start = System.nanoTime(); !stopped && System.nanoTime() - start < time.toNanos(); ) {
            try {
                relay.startWhatIsUnfinished(hasWebhook);
            } catch (StoreUnavailable loggedByTheStore) {
                // The next look finds the same work.
            }
            LockSupport.parkNanos(INTERVAL.toNanos());
        }
    }

    private void noteFailure(RuntimeException failure) {
        Status status = Status.fromThrowable(failure);
        if (reachable) {
            // Each failed poll doubles the workers' pause, which would last for up to a minute after Temporal is back.
            workers.suspendPolling();
        }
        reachable = false;
        relay.forget();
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
