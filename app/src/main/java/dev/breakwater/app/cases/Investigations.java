package dev.breakwater.app.cases;

import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.ops.Logs;
import dev.breakwater.pipeline.Facts;
import dev.breakwater.pipeline.Investigator;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.logging.Logger;

/** Starts investigations. */
@ApplicationScoped
public class Investigations {
    private static final Logger LOG = Logger.getLogger(Investigations.class.getName());

    private final Investigator investigator;

    @Inject
    Investigations(Investigator investigator) {
        this.investigator = investigator;
    }

    public Report run(InvestigationRequest request) {
        String id = UUID.randomUUID().toString();
        Executor threads = Logs.threadsOf(id);
        return CompletableFuture.supplyAsync(
                        () -> {
                            Report report = investigator
                                    .investigate(id, request, Facts.NONE, null, threads)
                                    .report();
                            LOG.info(() -> "Finished with %s and %d gaps"
                                    .formatted(
                                            report.recommendation(),
                                            report.gaps().size()));
                            return report;
                        },
                        threads)
                .join();
    }
}
