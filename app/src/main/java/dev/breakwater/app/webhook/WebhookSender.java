package dev.breakwater.app.webhook;

import dev.breakwater.api.source.Attempt;
import dev.breakwater.app.jobs.Worker;
import dev.breakwater.clients.guard.BreakerState;
import dev.breakwater.clients.guard.SourceStatus;
import dev.breakwater.clients.webhook.Webhook;
import dev.breakwater.pipeline.HealingPolicy;
import java.time.Clock;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.eclipse.microprofile.faulttolerance.exceptions.CircuitBreakerOpenException;

/** Delivers each version's message at least once. Messages can arrive out of order. */
public final class WebhookSender {
    private static final int AT_ONCE = 8;

    private final Webhook webhook;
    private final Outbox outbox;
    private final HealingPolicy policy;
    private final Clock clock;
    private final Worker worker = new Worker("Webhooks", this::lookForWork);

    public WebhookSender(Webhook webhook, Outbox outbox, HealingPolicy policy, Clock clock) {
        this.webhook = webhook;
        this.outbox = outbox;
        this.policy = policy;
        this.clock = clock;
    }

    public Worker worker() {
        return worker;
    }

    /** Delivers for a cluster while it is on duty, and returns whether any message is left. */
    public boolean takeShift(BooleanSupplier onDuty) {
        worker.takeShift(this::lookForWork, onDuty, () -> worker.running() > 0);
        return !outbox.isEmpty();
    }

    private void lookForWork() {
        SourceStatus receiver = webhook.status();
        int allowed = receiver.state() == BreakerState.CLOSED && receiver.unanswered() == 0 ? AT_ONCE : 1;
        if (!receiver.takesCalls() || worker.running() >= allowed) {
            return;
        }
        // Looked up before the query, so that a message which was delivered meanwhile is not taken for a new one.
        Set<String> underWay = worker.takenKeys();
        outbox.due(clock.instant(), allowed + underWay.size()).stream()
                .filter(message -> !underWay.contains(message.id()))
                .limit(Math.max(0, allowed - worker.running()))
                .forEach(message -> worker.run(message.id(), message.investigation(), () -> deliver(message)));
    }

    private void deliver(Outbox.Message message) {
        try {
            Attempt<Boolean> attempt = webhook.deliver(message.id(), message.body());
            if (attempt.value().isPresent()) {
                outbox.delivered(message);
            } else if (attempt.sent()) {
                outbox.failed(message, clock.instant().plus(policy.backOff(message.tries() + 1)));
            }
        } catch (CircuitBreakerOpenException open) {
            // That was no try. The message is still due when the breaker admits its probe.
        }
    }
}
