package dev.breakwater.app.cases;

import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.support.Ids;
import dev.breakwater.app.support.Json;
import dev.breakwater.pipeline.heal.Healing;
import dev.breakwater.pipeline.judge.CaseLifecycle;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** A case's own row: its state, and what lists show of its newest version. */
final class CaseRow {
    private final Map<String, @Nullable Object> columns = new HashMap<>();

    private CaseRow(Case before, @Nullable Report report, Instant at, CaseLifecycle lifecycle) {
        Submission request = before.request();
        String name = report == null ? request.name() : report.company().name();
        columns.put("id", before.id());
        columns.put("key", before.idempotencyKey());
        columns.put("version", report == null ? 0 : report.version());
        columns.put("revision", before.revision() + 1);
        columns.put("at", at.toEpochMilli());
        columns.put("country", request.country());
        columns.put("reference", request.reference());
        columns.put("name", name);
        columns.put(
                "number",
                report == null ? request.registrationNumber() : report.company().registrationNumber());
        columns.put("search", CaseSearch.names(request, name));
        columns.put("ids", CaseSearch.ids(request, report == null ? null : report.company()));
        columns.put(
                "recommendation",
                report == null ? null : report.recommendation().name());
        columns.put("complete", report != null && report.complete());
        columns.put("gaps", report == null ? 0 : report.gaps().size());
        columns.put("decision", lifecycle.state().name());
        columns.put(
                "decided",
                lifecycle.decidedOn() == null ? 0 : lifecycle.decidedOn().version());
        columns.put("request", Json.write(request));
    }

    static CaseRow accepted(Case unsaved, @Nullable String batch) {
        return new CaseRow(unsaved, null, Ids.timeOf(unsaved.id()), unsaved.lifecycle()).with(Healing.NONE, batch);
    }

    /** Without a pass, the state of healing stays as it is. */
    static CaseRow of(CaseUpdate update) {
        Report newest = update.newest();
        return new CaseRow(update.before(), newest, newest.createdAt(), update.lifecycle())
                .with(
                        update.pass() == null
                                ? null
                                : Healing.of(update.next(), update.pass().retries()),
                        null);
    }

    /** False if the idempotency key is taken. */
    boolean insert(Handle handle) {
        return handle.createUpdate("""
                        insert into investigation (id, idempotency_key, version, revision, updated_at, country, reference, name, number,
                            search_name, search_ids, recommendation, complete, gaps, healing, batch_id, request)
                        values (:id, :key, :version, :revision, :at, :country, :reference, :name, :number,
                            :search, :ids, :recommendation, :complete, :gaps, :healing, :batch, :request)
                        on conflict do nothing""").bindMap(columns).execute() > 0;
    }

    /** False if the case has been saved or erased since it was read. */
    boolean update(Handle handle) {
        return handle.createUpdate("""
                        update investigation
                        set updated_at = :at, version = :version, revision = :revision, name = :name, number = :number,
                            search_name = :search, search_ids = :ids, recommendation = :recommendation, complete = :complete,
                            gaps = :gaps, healing = coalesce(:healing, healing), decision = :decision, decided_version = nullif(:decided, 0)
                        where id = :id and revision = :revision - 1""").bindMap(columns).execute() > 0;
    }

    private CaseRow with(@Nullable Healing healing, @Nullable String batch) {
        columns.put("healing", Objects.toString(healing, null));
        columns.put("batch", batch);
        return this;
    }
}
