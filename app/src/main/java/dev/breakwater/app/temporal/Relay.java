package dev.breakwater.app.temporal;

import dev.breakwater.app.cases.Backlog;
import dev.breakwater.app.db.Claims;
import dev.breakwater.app.healing.Healer;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowExecutionAlreadyStarted;
import io.temporal.client.WorkflowOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Starts a workflow for whatever the store holds as unfinished. The store is the outbox, so no request waits for
 * Temporal, and neither a crash nor a Temporal that lost its state loses work. One node at a time does this, and a
 * workflow's id keeps it from running twice.
 */
final class Relay {
    private static final int MOST_CASES = 500;
    private static final int MOST_STARTS = 64;

    /** The other workflows end when they run out of work, and more can come a moment later. */
    private static final Duration RECHECK = Duration.ofSeconds(2);

    private static final Duration RECHECK_CASE = Duration.ofSeconds(30);

    private final WorkflowClient client;
    private final String cluster;
    private final Backlog backlog;
    private final Claims claims;
    private final Map<String, Long> trustedUntilNanos = new ConcurrentHashMap<>();

    private record Start(Class<?> workflow, String name, Duration recheck, List<Object> arguments) {}

    Relay(WorkflowClient client, String cluster, Backlog backlog, Claims claims) {
        this.client = client;
        this.cluster = cluster;
        this.backlog = backlog;
        this.claims = claims;
    }

    /** Throws if Temporal does not take a workflow, which is then tried again the next time. */
    void startWhatIsUnfinished(boolean hasWebhook) {
        if (!claims.takeRelay()) {
            return;
        }
        Backlog.Unfinished work = backlog.unfinished(MOST_CASES);
        List<Start> starts = new ArrayList<>();
        work.sources()
                .forEach(source -> starts.add(new Start(
                        HealingWorkflow.class, "healing-" + source, RECHECK, List.of(source, Healer.Pace.FIRST))));
        work.batches().forEach(id -> starts.add(new Start(BatchWorkflow.class, "batch-" + id, RECHECK, List.of(id))));
        if (hasWebhook && work.webhooks()) {
            starts.add(new Start(WebhookWorkflow.class, "webhooks", RECHECK, List.of()));
        }
        work.cases().forEach(id -> starts.add(new Start(CaseWorkflow.class, "case-" + id, RECHECK_CASE, List.of(id))));
        trustedUntilNanos.values().removeIf(until -> System.nanoTime() - until > 0);

        CompletableFuture.allOf(starts.stream()
                        .filter(start -> !trustedUntilNanos.containsKey(start.name))
                        .limit(MOST_STARTS)
                        .map(start -> CompletableFuture.runAsync(() -> start(start), Thread::startVirtualThread))
                        .toArray(CompletableFuture[]::new))
                .join();
    }

    /** After Temporal has been away, it may no longer have what it was given. */
    void forget() {
        trustedUntilNanos.clear();
    }

    private void start(Start start) {
        try {
            client.newUntypedWorkflowStub(
                            start.workflow.getSimpleName(),
                            WorkflowOptions.newBuilder()
                                    .setWorkflowId(cluster + "-" + start.name)
                                    .setTaskQueue(Lane.CONTROL.queue(cluster))
                                    .build())
                    .start(start.arguments.toArray());
        } catch (WorkflowExecutionAlreadyStarted running) {
            // Which is all that was wanted.
        }
        trustedUntilNanos.put(start.name, System.nanoTime() + start.recheck.toNanos());
    }
}
