package dev.breakwater.app.temporal;

import dev.breakwater.app.jobs.AcceptedWork;
import io.temporal.activity.ActivityOptions;
import io.temporal.common.RetryOptions;
import io.temporal.workflow.Workflow;
import java.time.Duration;

/** The task queues. Each has places of its own on every node, so a batch never holds up a single case or a shift. */
public enum Lane {
    /** The workflows themselves, and the steps that direct other work. */
    CONTROL("", 200),
    CASES("-cases", AcceptedWork.AT_ONCE),
    ROWS("-rows", AcceptedWork.AT_ONCE);

    /** How soon a dead node's step goes to another. */
    private static final Duration SILENCE = Duration.ofSeconds(10);

    private final String suffix;
    final int places;

    Lane(String suffix, int places) {
        this.suffix = suffix;
        this.places = places;
    }

    public String queue(String cluster) {
        return cluster + suffix;
    }

    /** For a workflow. A step is retried for as long as it takes, which adds nothing to the history. */
    Steps steps() {
        return Workflow.newActivityStub(
                Steps.class,
                ActivityOptions.newBuilder()
                        .setTaskQueue(queue(Workflow.getInfo().getTaskQueue()))
                        .setStartToCloseTimeout(Duration.ofHours(1))
                        .setHeartbeatTimeout(SILENCE)
                        .setRetryOptions(RetryOptions.newBuilder()
                                .setInitialInterval(Duration.ofSeconds(1))
                                .setMaximumInterval(Duration.ofSeconds(30))
                                .build())
                        .build());
    }
}
