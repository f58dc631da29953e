package dev.breakwater.app.cases;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.report.CaseState;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Submission;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.formats.StoredJson;
import dev.breakwater.app.formats.StoredObservations;
import dev.breakwater.app.formats.Version;
import dev.breakwater.app.jobs.Job;
import dev.breakwater.app.jobs.JobStore;
import dev.breakwater.app.settings.Settings;
import dev.breakwater.app.support.Ids;
import dev.breakwater.pipeline.ask.Observations;
import dev.breakwater.pipeline.heal.Healing;
import dev.breakwater.pipeline.heal.PendingRetry;
import dev.breakwater.pipeline.judge.CaseLifecycle;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Saves and loads cases. An update is saved whole or not at all, and only if the case is as it was read. */
@ApplicationScoped
public class CaseStore {
    private final Database database;
    private final Trail trail;
    private final boolean hasWebhook;

    @Inject
    public CaseStore(Database database, Trail trail, Settings settings) {
        this.database = database;
        this.trail = trail;
        this.hasWebhook = settings.hasWebhook();
    }

    /** Stores a request whose first pass is still to come. False if its idempotency key is taken. */
    public boolean accept(Case unsaved) {
        return database.write(handle -> accept(handle, unsaved, null));
    }

    public static boolean accept(Handle handle, Case unsaved, @Nullable String batch) {
        boolean added = add(handle, unsaved, batch);
        if (added) {
            JobStore.add(handle, List.of(Job.forCase(Job.Kind.FIRST_PASS, unsaved.id(), 0, Ids.timeOf(unsaved.id()))));
        }
        return added;
    }

    /** The same with no job, for a case that has one already. */
    public static boolean add(Handle handle, Case unsaved, @Nullable String batch) {
        return CaseRow.accepted(unsaved, batch).insert(handle);
    }

    /**
     * Returns the newest version. Empty if the case was changed or erased since it was read, a hit was confirmed since
     * it was judged, or its idempotency key is taken.
     *
     * @param alongside joins the transaction
     */
    public Optional<Version> save(CaseUpdate update, Consumer<Handle> alongside) {
        // All that can be prepared is prepared here, because the writer's thread serves everyone.
        Case before = update.before();
        Version newest = Version.of(update.newest());
        CaseRow row = CaseRow.of(update);
        List<Consumer<Handle>> writes = new ArrayList<>();
        if (update.pass() != null) {
            writes.add(passWriter(update, update.pass()));
        }
        if (update.addsVersion()) {
            writes.add(versionWriter(before, newest));
        }
        Integer madeVersion = update.isDecidersOwn() ? newest.report().version() : null;
        update.entries()
                .forEach(entry -> writes.add(
                        handle -> Trail.add(handle, entry, entry.equals(update.decision()) ? madeVersion : null)));
        boolean spreads = update.reachesOtherCases();
        if (spreads) {
            writes.add(handle -> Rejudging.spread(handle, requireNonNull(update.decision())));
        }
        writes.add(alongside);
        boolean saved = database.write(handle -> {
            if (!trail.isAsSeen(handle, update.confirmationsSeen(), spreads)
                    || !(before.isStored() ? row.update(handle) : row.insert(handle))) {
                return false;
            }
            writes.forEach(write -> write.accept(handle));
            return true;
        });
        return saved ? Optional.of(newest) : Optional.empty();
    }

    public Optional<Case> load(String id) {
        return database.read(handle -> handle.select("""
                        select request, idempotency_key, version, revision, decision, decided_version, body as observations
                        from investigation left join observations on investigation_id = id where id = ?""", id)
                .map((row, context) -> new Case(
                        id,
                        StoredJson.read(row.getBytes("request"), Submission.class),
                        row.getString("idempotency_key"),
                        row.getInt("revision"),
                        ReportStore.version(handle, id, row.getInt("version")).orElse(null),
                        Optional.ofNullable(row.getBytes("observations"))
                                .map(StoredObservations::read)
                                .orElse(Observations.NONE),
                        RetryJobs.retriesAmong(JobStore.ofCase(handle, id)),
                        new CaseLifecycle(
                                CaseState.valueOf(row.getString("decision")),
                                ReportStore.version(handle, id, row.getInt("decided_version"))
                                        .orElse(null))))
                .findOne());
    }

    /** The case as it is now. One that is not stored yet is as it was, unless another has taken its idempotency key. */
    Optional<Case> reload(Case earlier) {
        if (earlier.isStored()) {
            return load(earlier.id());
        }
        return Optional.of(earlier)
                .filter(unsaved -> unsaved.idempotencyKey() == null
                        || withKey(unsaved.idempotencyKey()).isEmpty());
    }

    public Optional<Case> withKey(String idempotencyKey) {
        return database.read(handle -> handle.select(
                                "select id from investigation where idempotency_key = ?", idempotencyKey)
                        .mapTo(String.class)
                        .findOne())
                .flatMap(this::load);
    }

    /** What the case waits for, or has waited for in vain. */
    public List<PendingRetry> retries(CaseList.Summary summary) {
        return summary.healing() == Healing.NONE
                ? List.of()
                : RetryJobs.retriesAmong(database.read(handle -> JobStore.ofCase(handle, summary.id())));
    }

    /** Removes the case with all that refers to it. False if there is none. */
    public boolean erase(String id) {
        return database.erase(handle -> handle.execute("delete from investigation where id = ?", id) > 0);
    }

    private static Consumer<Handle> passWriter(CaseUpdate update, CaseUpdate.Pass pass) {
        Case before = update.before();
        Observations observations = pass.investigation().harvest().all();
        byte[] body = StoredObservations.write(observations);
        List<Attempt<?>> evidence = Stream.concat(
                        observations.withNewEvidence().stream(),
                        Stream.<Attempt<?>>ofNullable(
                                update.addsVersion() ? pass.investigation().listSearch() : null))
                .toList();
        List<Job> jobs = pass.retries().stream()
                .map(retry -> RetryJobs.job(before.id(), retry))
                .toList();
        return handle -> {
            handle.execute(
                    "insert into observations (investigation_id, body) values (?, ?) on conflict (investigation_id) do update set body = excluded.body",
                    before.id(),
                    body);
            EvidenceStore.add(handle, before.id(), before.revision() + 1, evidence);
            MissedAnswers.add(handle, update.next());
            if (before.isStored()) {
                JobStore.removeThoseOfAPass(handle, before.id());
            }
            JobStore.add(handle, jobs);
        };
    }

    private Consumer<Handle> versionWriter(Case before, Version version) {
        Report report = version.report();
        List<PartyIndex.Entry> parties = PartyIndex.entries(report, before.report());
        List<Job> jobs = Stream.concat(
                        Rejudging.whenADismissalLapses(report).stream(),
                        Stream.of(Job.forCase(Job.Kind.WEBHOOK, report.id(), report.version(), report.createdAt()))
                                .filter(job -> hasWebhook))
                .toList();
        return handle -> {
            ReportStore.add(handle, version);
            PartyIndex.add(handle, report.id(), parties);
            JobStore.add(handle, jobs);
        };
    }
}
