package dev.breakwater.app.jobs;

import dev.breakwater.app.cluster.Node;
import dev.breakwater.app.healing.Healer;
import dev.breakwater.app.settings.Settings;
import dev.breakwater.app.webhook.Outbox;
import dev.breakwater.app.webhook.WebhookSender;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.webhook.Webhook;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.BeforeDestroyed;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.Startup;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts and stops the background work with the server: on its own threads, or in a cluster at Temporal's word. */
@ApplicationScoped
class Workers {
    private final AcceptedWork accepted;
    private final Healer healer;
    private final @Nullable WebhookSender webhooks;
    private final boolean isAlone;
    private final List<Worker> workers = new ArrayList<>();
    private Runnable leaveCluster = () -> {};

    @Inject
    Workers(
            AcceptedWork accepted,
            Healer healer,
            Outbox outbox,
            CircuitRegistry circuits,
            Settings settings,
            Clock clock) {
        this.accepted = accepted;
        this.healer = healer;
        this.webhooks = settings.hasWebhook()
                ? new WebhookSender(new Webhook(circuits, clock), outbox, settings.healing(), clock)
                : null;
        this.isAlone = settings.cluster().temporal() == null;
        workers.addAll(accepted.workers());
        workers.add(healer.worker());
        if (webhooks != null) {
            workers.add(webhooks.worker());
        }
    }

    void join(@Observes @Initialized(ApplicationScoped.class) Object beforeListening, Node node) {
        if (!isAlone) {
            leaveCluster = node.join(accepted, healer, webhooks);
        }
    }

    void start(@Observes Startup listening) {
        if (isAlone) {
            workers.forEach(Worker::start);
        }
    }

    void stop(@Observes @BeforeDestroyed(ApplicationScoped.class) Object stopping) {
        workers.forEach(Worker::stop);
        leaveCluster.run();
    }
}
