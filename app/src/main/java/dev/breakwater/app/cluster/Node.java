package dev.breakwater.app.cluster;

import static java.util.Objects.requireNonNull;

import dev.breakwater.app.db.Claims;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.jobs.JobEngine;
import dev.breakwater.app.jobs.JobRunner;
import dev.breakwater.app.settings.Settings;
import dev.breakwater.app.sources.SourceControls;
import dev.breakwater.app.sources.SqlEditionLog;
import dev.breakwater.app.support.Series;
import dev.breakwater.app.temporal.TemporalEngine;
import dev.breakwater.clients.guard.CircuitRegistry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.function.BooleanSupplier;
import org.eclipse.microprofile.metrics.MetricRegistry;

/** Makes this server one node of a cluster: it follows what the others learn, and shares the jobs through Temporal. */
@ApplicationScoped
public class Node {
    private final Settings settings;
    private final Database database;
    private final Claims claims;
    private final CircuitRegistry circuits;
    private final SourceControls controls;
    private final SqlEditionLog editions;
    private volatile BooleanSupplier temporalIsDown = () -> false;
    private Runnable leave = () -> {};

    @Inject
    Node(
            Settings settings,
            Database database,
            Claims claims,
            CircuitRegistry circuits,
            SourceControls controls,
            SqlEditionLog editions) {
        this.settings = settings;
        this.database = database;
        this.claims = claims;
        this.circuits = circuits;
        this.controls = controls;
        this.editions = editions;
    }

    /** Returns the engine on which the cluster's jobs run. */
    public JobEngine join(JobRunner runner) {
        var shared = new SharedStateStore(database);
        var feed = new SharedStateFeed(shared, claims, circuits, controls, editions);
        var engine = new TemporalEngine(
                requireNonNull(settings.cluster().temporal()), shared.clusterId(), runner, claims::lead);
        temporalIsDown = () -> !engine.isReachable();
        feed.start();
        engine.connect();
        leave = () -> {
            feed.close();
            engine.close();
        };
        return engine;
    }

    public void leave() {
        leave.run();
    }

    /** A server that runs alone has the series too, so that one set of alerts serves both. */
    void registerGauge(@Observes @Initialized(ApplicationScoped.class) Object beforeListening, MetricRegistry metrics) {
        metrics.gauge(
                Series.named("temporal.down", "1 while this node cannot use Temporal"),
                () -> temporalIsDown.getAsBoolean() ? 1 : 0);
    }
}
