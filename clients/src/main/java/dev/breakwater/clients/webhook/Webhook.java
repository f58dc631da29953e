package dev.breakwater.clients.webhook;

import com.fasterxml.jackson.databind.JsonNode;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.guard.Circuit;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.SourceStatus;
import java.time.Clock;

/** Signs and sends one message. */
public final class Webhook {
    private final Circuit<WebhookApi> circuit;
    private final Clock clock;

    public Webhook(CircuitRegistry circuits, Clock clock) {
        this.circuit = circuits.circuit(WebhookClient.class);
        this.clock = clock;
    }

    public SourceStatus status() {
        return circuit.status();
    }

    /** The id stays the same on each try, so that the receiver can drop repeats. The time and signature are new. */
    public Attempt<Boolean> deliver(String id, String body) {
        long now = clock.instant().getEpochSecond();
        String signature = WebhookSignature.of(circuit.key(), id, now, body);
        return circuit.call(
                api -> api.deliver(id, now, signature, body), JsonNode.class, ignored -> Result.answered(true));
    }
}
