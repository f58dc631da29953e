package dev.breakwater.app.cluster;

import static java.util.Objects.requireNonNull;

import dev.breakwater.app.cases.Backlog;
import dev.breakwater.app.db.Claims;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.healing.Healer;
import dev.breakwater.app.jobs.AcceptedWork;
import dev.breakwater.app.settings.Settings;
import dev.breakwater.app.sources.SourceControls;
import dev.breakwater.app.temporal.NodeSteps;
import dev.breakwater.app.temporal.TemporalRunner;
import dev.breakwater.app.webhook.WebhookSender;
import dev.breakwater.clients.guard.CircuitRegistry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.eclipse.microprofile.metrics.Metadata;
import org.eclipse.microprofile.metrics.MetricRegistry;
import org.jspecify.annotations.Nullable;

/** Makes this server one node of a cluster: it hears the others' news, and takes its background work from Temporal. */
@ApplicationScoped
public class Node {
    /** With the default of 10 s between retries, a shift lasts a minute. */
    private static final int RETRIES_PER_SHIFT = 6;

    private static final Duration SHORTEST_SHIFT = Duration.ofSeconds(2);
    private static final Duration LONGEST_SHIFT = Duration.ofMinutes(1);

    private final Settings settings;
    private final Database database;
    private final Claims claims;
    private final Backlog backlog;
    private final CircuitRegistry circuits;
    private final SourceControls controls;
    private volatile BooleanSupplier temporalIsDown = () -> false;

    @Inject
    Node(
            Settings settings,
            Database database,
            Claims claims,
            Backlog backlog,
            CircuitRegistry circuits,
            SourceControls controls) {
        this.settings = settings;
        this.database = database;
        this.claims = claims;
        this.backlog = backlog;
        this.circuits = circuits;
        this.controls = controls;
    }

    /** Returns the way to leave again. */
    public Runnable join(AcceptedWork accepted, Healer healer, @Nullable WebhookSender webhooks) {
        var news = new SharedStateStore(database);
        var feed = new SharedStateFeed(news, claims, circuits, controls);
        var runner = new TemporalRunner(
                requireNonNull(settings.cluster().temporal()),
                news.clusterId(),
                new NodeSteps(accepted, healer, webhooks, shift()),
                backlog,
                claims,
                webhooks != null);
        temporalIsDown = () -> !runner.isReachable();
        feed.start();
        runner.start();
        return () -> {
            feed.close();
            runner.close();
        };
    }

    /** A server that runs alone has the series too, so that one set of alerts serves both. */
    void registerGauge(@Observes @Initialized(ApplicationScoped.class) Object beforeListening, MetricRegistry metrics) {
        metrics.gauge(
                Metadata.builder()
                        .withName("breakwater.temporal.down")
                        .withDescription("1 while this node cannot use Temporal")
                        .build(),
                () -> temporalIsDown.getAsBoolean() ? 1 : 0);
    }

    private Duration shift() {
        return Duration.ofMillis(Math.clamp(
                settings.healing().retryAfter().multipliedBy(RETRIES_PER_SHIFT).toMillis(),
                SHORTEST_SHIFT.toMillis(),
                LONGEST_SHIFT.toMillis()));
    }
}
