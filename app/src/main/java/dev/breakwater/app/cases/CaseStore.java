package dev.breakwater.app.cases;

import static java.util.stream.Collectors.joining;

import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.healing.WaitStore;
import dev.breakwater.app.settings.Settings;
import dev.breakwater.app.sources.OutageStore;
import dev.breakwater.app.support.Ids;
import dev.breakwater.app.support.Json;
import dev.breakwater.app.webhook.Outbox;
import dev.breakwater.pipeline.Facts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Saves and loads investigations. A pass is saved whole or not at all, and no version is ever rewritten. */
@ApplicationScoped
public class CaseStore {
    private final Database database;
    private final boolean hasWebhook;

    /** A version for which no source was asked. */
    public record Amendment(Case before, Report next) {}

    @Inject
    public CaseStore(Database database, Settings settings) {
        this.database = database;
        this.hasWebhook = settings.hasWebhook();
    }

    /** Stores a request whose first pass is still to come. False if its idempotency key is taken. */
    public boolean accept(Case unsaved) {
        return database.write(handle -> accept(handle, unsaved, null));
    }

    public static boolean accept(Handle handle, Case unsaved, @Nullable String batch) {
        Map<String, @Nullable Object> row = row(unsaved, null, Ids.timeOf(unsaved.id()), Healing.NONE);
        row.put("batch", batch);
        return insert(handle, row);
    }

    /** False if the case was changed or erased since it was loaded, or its idempotency key is taken. */
    public boolean save(Case before, Progress progress) {
        // All that can be prepared is prepared here, because the writer's thread serves everyone.
        Progress.Version version = progress.version();
        Map<String, @Nullable Object> row =
                row(before, version == null ? before.report() : version.report(), progress.at(), progress.healing());
        byte[] facts = progress.waits().isEmpty() ? null : StoredFacts.write(progress.facts());
        Consumer<Handle> addVersion = version == null ? handle -> {} : versionWriter(before, version);
        return database.write(handle -> {
            boolean isNew = before.revision() < 0;
            if (!(isNew ? insert(handle, row) : update(handle, row))) {
                return false;
            } else if (!isNew) {
                handle.execute("delete from facts where investigation_id = ?", before.id());
                handle.execute("delete from waiting where investigation_id = ?", before.id());
            }
            addVersion.accept(handle);
            EvidenceStore.add(handle, before.id(), before.revision() + 1, progress.attempts());
            if (facts != null) {
                handle.execute("insert into facts (investigation_id, body) values (?, ?)", before.id(), facts);
                WaitStore.add(handle, before.id(), progress.waits());
            }
            return true;
        });
    }

    /** False if the case has changed. */
    public boolean amend(Amendment amendment) {
        return amend(amendment, List.of(), List.of());
    }

    /**
     * Also stores the decisions behind it, and in the same transaction what they do to other cases. One of those that
     * has changed is left out.
     */
    public boolean amend(Amendment own, List<Decision> causes, List<Amendment> elsewhere) {
        Function<Handle, Boolean> first = amendmentWriter(own, causes);
        List<Function<Handle, Boolean>> others = elsewhere.stream()
                .map(other -> amendmentWriter(other, List.of()))
                .toList();
        return database.write(handle -> {
            boolean saved = first.apply(handle);
            if (saved) {
                others.forEach(other -> {
                    var unused = other.apply(handle);
                });
            }
            return saved;
        });
    }

    public Optional<Case> load(String id) {
        return database.read(handle -> handle.select("""
                        select i.request, i.idempotency_key, i.revision, v.body as report, f.body as facts
                        from investigation i
                        left join report_version v on v.investigation_id = i.id and v.version = i.version
                        left join facts f on f.investigation_id = i.id
                        where i.id = ?""", id)
                .map((row, context) -> new Case(
                        id,
                        Json.read(row.getBytes("request"), Submission.class),
                        row.getString("idempotency_key"),
                        row.getInt("revision"),
                        Optional.ofNullable(row.getBytes("report"))
                                .map(json -> Json.read(json, Report.class))
                                .orElse(null),
                        Optional.ofNullable(row.getBytes("facts"))
                                .map(StoredFacts::read)
                                .orElse(Facts.NONE),
                        WaitStore.of(handle, id)))
                .findOne());
    }

    public Optional<Case> withKey(String idempotencyKey) {
        return database.read(handle -> handle.select(
                                "select id from investigation where idempotency_key = ?", idempotencyKey)
                        .mapTo(String.class)
                        .findOne())
                .flatMap(this::load);
    }

    /** The oldest cases, of batches or not, that were accepted and have no report yet. */
    public List<String> accepted(boolean ofBatches, int limit) {
        return database.read(handle -> accepted(handle, ofBatches, limit));
    }

    static List<String> accepted(Handle handle, boolean ofBatches, int limit) {
        return handle.select(
                        "select id from investigation where version = 0 and (batch_id is not null) = ? order by id limit ?",
                        ofBatches,
                        limit)
                .mapTo(String.class)
                .list();
    }

    public Optional<byte[]> version(String id, int version) {
        return database.read(handle -> handle.select(
                        "select body from report_version where investigation_id = ? and version = ?", id, version)
                .mapTo(byte[].class)
                .findOne());
    }

    /** Removes the case with all that refers to it. False if there is none. */
    public boolean erase(String id) {
        return database.erase(handle -> handle.execute("delete from investigation where id = ?", id) > 0);
    }

    private Function<Handle, Boolean> amendmentWriter(Amendment amendment, List<Decision> causes) {
        Report next = amendment.next;
        Map<String, @Nullable Object> row = row(amendment.before, next, next.createdAt(), null);
        Consumer<Handle> addVersion = versionWriter(amendment.before, Progress.Version.of(next));
        return handle -> {
            if (!update(handle, row)) {
                return false;
            }
            causes.forEach(cause ->
                    DecisionStore.add(handle, cause, cause.investigation().equals(next.id()) ? next.version() : null));
            addVersion.accept(handle);
            return true;
        };
    }

    private Consumer<Handle> versionWriter(Case before, Progress.Version version) {
        Report report = version.report();
        List<Finding> newFindings = before.report() == null ? List.of() : report.findingsSince(before.report());
        StoredAnswerStore.Key answer = StoredAnswerStore.Key.of(report);
        String message = hasWebhook ? Outbox.message(report) : null;
        return handle -> {
            handle.execute(
                    "insert into report_version (investigation_id, version, company_key, identity_at, parties_at, body) values (?, ?, ?, ?, ?, ?)",
                    report.id(),
                    report.version(),
                    answer.company(),
                    answer.identityAt(),
                    answer.partiesAt(),
                    version.json());
            OutageStore.addSetbacks(handle, report);
            DecisionStore.follow(handle, report, newFindings);
            if (message != null) {
                Outbox.add(handle, report, message);
            }
        };
    }

    /** With no {@code healing}, that stays as it is. */
    private static Map<String, @Nullable Object> row(
            Case before, @Nullable Report report, Instant at, @Nullable Healing healing) {
        Submission request = before.request();
        String name = report == null ? request.name() : report.company().name();
        Map<String, @Nullable Object> row = new HashMap<>();
        row.put("id", before.id());
        row.put("key", before.idempotencyKey());
        row.put("version", report == null ? 0 : report.version());
        row.put("revision", before.revision() + 1);
        row.put("at", at.toEpochMilli());
        row.put("country", request.country());
        row.put("reference", request.reference());
        row.put("name", name);
        row.put(
                "number",
                report == null ? request.registrationNumber() : report.company().registrationNumber());
        row.put(
                "search",
                Stream.of(name, request.name())
                        .map(text -> Words.key(Objects.toString(text, "")))
                        .distinct()
                        .collect(joining(" ")));
        row.put("ids", CaseList.searchIds(request, report == null ? null : report.company()));
        row.put(
                "recommendation",
                report == null ? null : report.recommendation().name());
        row.put("complete", report != null && report.complete());
        row.put("gaps", report == null ? 0 : report.gaps().size());
        row.put("healing", Objects.toString(healing, null));
        row.put("batch", null);
        row.put("request", Json.write(request));
        return row;
    }

    private static boolean insert(Handle handle, Map<String, @Nullable Object> row) {
        return handle.createUpdate("""
                insert into investigation (id, idempotency_key, version, revision, updated_at, country, reference, name, number,
                                           search_name, search_ids, recommendation, complete, gaps, healing, batch_id, request)
                values (:id, :key, :version, :revision, :at, :country, :reference, :name, :number,
                        :search, :ids, :recommendation, :complete, :gaps, :healing, :batch, :request)
                on conflict do nothing""").bindMap(row).execute() > 0;
    }

    private static boolean update(Handle handle, Map<String, @Nullable Object> row) {
        return handle.createUpdate("""
                update investigation
                set updated_at = case when version = :version then updated_at else :at end,
                    version = :version, revision = :revision, name = :name, number = :number, search_name = :search, search_ids = :ids,
                    recommendation = :recommendation, complete = :complete, gaps = :gaps, healing = coalesce(:healing, healing)
                where id = :id and revision = :revision - 1""").bindMap(row).execute() > 0;
    }
}
