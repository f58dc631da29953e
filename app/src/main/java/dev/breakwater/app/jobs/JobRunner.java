package dev.breakwater.app.jobs;

import static java.util.Objects.requireNonNull;

import dev.breakwater.app.db.Database;
import dev.breakwater.app.support.Logs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;

/** Does jobs on this node. It is also the engine of a server that runs alone. */
@ApplicationScoped
public class JobRunner implements JobEngine {
    private final JobStore store;
    private final Database database;
    private final Map<Job.Kind, JobHandler> handlers = new EnumMap<>(Job.Kind.class);

    @Inject
    JobRunner(JobStore store, Database database, Instance<JobHandler> handlers) {
        this(store, database, handlers.stream().toList());
    }

    public JobRunner(JobStore store, Database database, List<JobHandler> handlers) {
        this.store = store;
        this.database = database;
        handlers.forEach(handler -> this.handlers.put(handler.kind(), handler));
    }

    Collection<JobHandler> handlers() {
        return handlers.values();
    }

    @Override
    public int nodes() {
        return 1;
    }

    @Override
    public void start(List<Job> jobs, BiConsumer<Job, Ending> ended) {
        jobs.forEach(job -> Thread.startVirtualThread(() -> {
            Ending ending = Ending.FAILED;
            try {
                ending = run(job.id()) ? Ending.DONE : Ending.FAILED;
            } finally {
                ended.accept(job, ending);
            }
        }));
    }

    /** False if it failed. A job that is no longer in the store has been done, cancelled or erased. */
    public boolean run(String id) {
        return Logs.succeeds("A job", () -> {
            // No source is paid for a report that cannot be kept.
            database.requireWritable();
            store.one(id)
                    .ifPresent(job -> Logs.during(Objects.toString(job.investigation(), ""), () -> {
                        requireNonNull(handlers.get(job.kind())).run(job);
                        return true;
                    }));
        });
    }
}
