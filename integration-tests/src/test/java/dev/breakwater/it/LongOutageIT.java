package dev.breakwater.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.app.healing.Healer;
import dev.breakwater.app.support.Logs;
import dev.breakwater.app.temporal.HealingWorkflow;
import dev.breakwater.app.temporal.Steps;
import dev.breakwater.app.temporal.TemporalRunner;
import io.temporal.activity.Activity;
import io.temporal.client.WorkflowOptions;
import io.temporal.testing.TestWorkflowEnvironment;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The real healing workflow on Temporal's test server, with shifts that take no time in place of a minute. */
class LongOutageIT {
    /** Seven days are {@code -Dshifts=10080}. */
    private static final int SHIFTS = Integer.getInteger("shifts", 350);

    @Test
    void noHistoryGrowsWithTheOutageAndEachShiftGetsTheLastOnesPace() {
        Logs.configure();
        Set<String> runs = ConcurrentHashMap.newKeySet();
        List<Integer> paces = new CopyOnWriteArrayList<>();
        var outage = (Steps) Proxy.newProxyInstance(
                Steps.class.getClassLoader(), new Class<?>[] {Steps.class}, (self, step, given) -> {
                    var pace = (Healer.Pace) given[1];
                    runs.add(Activity.getExecutionContext().getInfo().getWorkflowRunId());
                    paces.add(pace.allowed());
                    return Optional.of(new Healer.Pace(pace.allowed() + 1, pace.probes()))
                            .filter(next -> next.allowed() <= SHIFTS);
                });
        try (var temporal = TestWorkflowEnvironment.newInstance()) {
            var client = temporal.getWorkflowClient();
            var workers = TemporalRunner.workers(client, "cluster", outage);
            workers.start();

            client.newWorkflowStub(
                            HealingWorkflow.class,
                            WorkflowOptions.newBuilder()
                                    .setWorkflowId("healing")
                                    .setTaskQueue("cluster")
                                    .build())
                    .run("gleif", Healer.Pace.FIRST);

            workers.shutdownNow();
            assertThat(paces).isEqualTo(IntStream.rangeClosed(1, SHIFTS).boxed().toList());
            assertThat(runs)
                    .hasSizeGreaterThan(1)
                    .allSatisfy(run -> assertThat(
                                    client.fetchHistory("healing", run).getEvents())
                            .hasSizeLessThan(1020));
        }
    }
}
