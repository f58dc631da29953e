package dev.breakwater.app.temporal;

import dev.breakwater.app.healing.Healer;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.util.Optional;

/**
 * Heals one source's cases for as long as any waits. One node at a time takes a shift and hands on its pace, so an outage
 * costs Temporal the same whether it touches one case or a million.
 */
@WorkflowInterface
public interface HealingWorkflow {
    @WorkflowMethod
    void run(String source, Healer.Pace pace);

    /** Replayed by Temporal, so a change to its steps needs {@code Workflow.getVersion}. */
    final class Definition implements HealingWorkflow {
        @Override
        public void run(String source, Healer.Pace pace) {
            Steps steps = Lane.CONTROL.steps();
            Optional<Healer.Pace> next = Optional.of(pace);
            while (next.isPresent() && Histories.isShort()) {
                next = steps.heal(source, next.get());
            }
            next.ifPresent(reached -> Workflow.continueAsNew(source, reached));
        }
    }
}
