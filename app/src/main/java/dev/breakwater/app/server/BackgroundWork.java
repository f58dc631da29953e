package dev.breakwater.app.server;

import dev.breakwater.app.cluster.Node;
import dev.breakwater.app.jobs.Dispatcher;
import dev.breakwater.app.jobs.JobEngine;
import dev.breakwater.app.jobs.JobRunner;
import dev.breakwater.app.settings.Settings;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.BeforeDestroyed;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.Reception;
import jakarta.enterprise.event.Startup;
import jakarta.inject.Inject;

/** Starts and stops the jobs with the server: on its own threads, or in a cluster through Temporal. */
@ApplicationScoped
class BackgroundWork {
    private final Dispatcher dispatcher;
    private final Node node;
    private final JobEngine engine;

    @Inject
    BackgroundWork(Dispatcher dispatcher, JobRunner runner, Node node, Settings settings) {
        this.dispatcher = dispatcher;
        this.node = node;
        this.engine = settings.cluster().temporal() == null ? runner : node.join(runner);
    }

    /** So that a node knows the open breakers before it takes a request. */
    void join(@Observes @Initialized(ApplicationScoped.class) Object beforeListening) {}

    void start(@Observes Startup listening) {
        dispatcher.start(engine);
    }

    void stop(
            @Observes(notifyObserver = Reception.IF_EXISTS) @BeforeDestroyed(ApplicationScoped.class) Object stopping) {
        dispatcher.stop();
        node.leave();
    }
}
