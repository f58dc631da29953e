package dev.breakwater.app.cases;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.app.db.Claims;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.formats.Version;
import dev.breakwater.app.jobs.Dispatcher;
import dev.breakwater.app.jobs.Job;
import dev.breakwater.app.support.Ids;
import dev.breakwater.app.support.Logs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** What callers can do with investigations. */
@ApplicationScoped
public class Investigations {
    private static final Logger LOG = Logger.getLogger(Investigations.class.getName());

    private final CaseRunner runner;
    private final ReportStore reports;
    private final CaseMetrics metrics;
    private final Admission admission;
    private final CaseStore cases;
    private final Database database;
    private final Claims claims;
    private final Dispatcher dispatcher;
    private final Clock clock;
    private final Map<String, CompletableFuture<Boolean>> keysInUse = new ConcurrentHashMap<>();

    /** A case that is on disk, with its newest report unless that is still to come. */
    public record Receipt(String id, Optional<byte[]> report) {}

    @Inject
    Investigations(
            CaseRunner runner,
            ReportStore reports,
            CaseMetrics metrics,
            Admission admission,
            CaseStore cases,
            Database database,
            Claims claims,
            Dispatcher dispatcher,
            Clock clock) {
        this.runner = runner;
        this.reports = reports;
        this.metrics = metrics;
        this.admission = admission;
        this.cases = cases;
        this.database = database;
        this.claims = claims;
        this.dispatcher = dispatcher;
        this.clock = clock;
    }

    /** With a key that was used before, this returns that investigation and calls no source. */
    public Receipt start(InvestigationRequest request, @Nullable String idempotencyKey, boolean inBackground) {
        Case unsaved = Case.unsaved(Ids.at(clock.instant()), request.asSubmission(), idempotencyKey);
        if (idempotencyKey == null) {
            return create(unsaved, inBackground).orElseThrow();
        }
        var turn = new CompletableFuture<Boolean>();
        // A repeat that arrives while the first is running waits for it.
        for (CompletableFuture<Boolean> other; (other = keysInUse.putIfAbsent(idempotencyKey, turn)) != null; ) {
            other.join();
        }
        try {
            return claims.onKey(
                    idempotencyKey,
                    () -> repeat(unsaved)
                            .or(() -> create(unsaved, inBackground))
                            .or(() -> repeat(unsaved))
                            .orElseThrow());
        } finally {
            keysInUse.remove(idempotencyKey);
            turn.complete(true);
        }
    }

    /** Empty if there is no such case. */
    public Optional<Version> rerun(String id) {
        return cases.load(id).flatMap(this::runNow);
    }

    public boolean erase(String id) {
        return Logs.during(id, () -> {
            boolean found = cases.erase(id);
            if (found) {
                LOG.info("Erased");
            }
            return found;
        });
    }

    private Optional<Receipt> create(Case unsaved, boolean inBackground) {
        if (!inBackground) {
            return runNow(unsaved).map(version -> new Receipt(unsaved.id(), Optional.of(version.json())));
        }
        database.requireWritable();
        if (!cases.accept(unsaved)) {
            return Optional.empty();
        }
        dispatcher.wake(Job.Kind.FIRST_PASS);
        return Optional.of(new Receipt(unsaved.id(), Optional.empty()));
    }

    private Optional<Version> runNow(Case start) {
        return admission.admit(() -> {
            // No source is paid for a report that cannot be kept.
            database.requireWritable();
            Optional<Version> saved = runner.runAll(start);
            saved.ifPresent(version -> metrics.count(version.report()));
            return saved;
        });
    }

    private Optional<Receipt> repeat(Case unsaved) {
        return cases.withKey(requireNonNull(unsaved.idempotencyKey())).map(first -> {
            if (!first.request().equals(unsaved.request())) {
                throw new KeyReused();
            }
            return new Receipt(
                    first.id(),
                    Optional.ofNullable(first.report())
                            .flatMap(report -> reports.asWritten(first.id(), report.version())));
        });
    }
}
