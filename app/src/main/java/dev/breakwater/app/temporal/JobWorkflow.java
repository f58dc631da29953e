package dev.breakwater.app.temporal;

import io.temporal.activity.ActivityOptions;
import io.temporal.common.RetryOptions;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.time.Duration;
import java.util.List;

/** The one workflow. It has some node run a few jobs, and another node if that one dies. */
@WorkflowInterface
public interface JobWorkflow {

    /** Takes the jobs' ids, and returns those of the ones that failed. No name ever enters a history. */
    @WorkflowMethod
    List<String> run(List<String> jobs);

    /** Replayed by Temporal, so a change to its steps needs {@code Workflow.getVersion}. */
    final class Definition implements JobWorkflow {
        /** How soon a dead node's jobs go to another. */
        private static final Duration SILENCE = Duration.ofSeconds(10);

        @Override
        public List<String> run(List<String> jobs) {
            ActivityOptions options = ActivityOptions.newBuilder()
                    .setStartToCloseTimeout(Duration.ofHours(1))
                    .setHeartbeatTimeout(SILENCE)
                    .setRetryOptions(RetryOptions.newBuilder()
                            .setMaximumInterval(Duration.ofSeconds(30))
                            .build())
                    .build();
            return Workflow.newActivityStub(JobActivity.class, options).runJobs(jobs);
        }
    }
}
