package dev.breakwater.app.upgrade;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.breakwater.api.report.DecidedFinding;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.MediaLead;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.cases.PartyIndex;
import dev.breakwater.app.cases.Rejudging;
import dev.breakwater.app.cases.ReportStore;
import dev.breakwater.app.cases.Trail;
import dev.breakwater.app.formats.Format2Facts;
import dev.breakwater.app.formats.StoredJson;
import dev.breakwater.app.formats.StoredObservations;
import dev.breakwater.app.jobs.Job;
import dev.breakwater.app.jobs.JobStore;
import dev.breakwater.app.support.Json;
import dev.breakwater.pipeline.judge.Scene;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.Context;
import org.flywaydb.core.api.migration.JavaMigration;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Fills what format 3 keeps beside the versions, from what formats 1 and 2 stored. No version is rewritten. */
public final class Format3Migration implements JavaMigration {

    @Override
    public MigrationVersion getVersion() {
        return MigrationVersion.fromVersion("3.1");
    }

    @Override
    public String getDescription() {
        return "index the parties and decisions";
    }

    @Override
    public @Nullable Integer getChecksum() {
        return null;
    }

    @Override
    public boolean canExecuteInTransaction() {
        return true;
    }

    @Override
    public void migrate(Context context) {
        Jdbi.create(context.getConnection()).useHandle(handle -> {
            List<String> cases = handle.select("select id from investigation where version > 0")
                    .mapTo(String.class)
                    .list();
            List<Decision> confirmations = new ArrayList<>();
            for (String id : cases) {
                Report newest = ReportStore.newest(handle, id).orElseThrow();
                PartyIndex.add(handle, id, PartyIndex.entries(newest, null));
                Rejudging.whenADismissalLapses(newest).ifPresent(job -> JobStore.add(handle, List.of(job)));
                typeObservations(handle, id);
                upgradeTrail(handle, id, confirmations);
            }
            // Until now only a new finding reopened a case, and a new party or name did not.
            JobStore.add(
                    handle,
                    handle.select(
                                    "select id from investigation where decision = 'APPROVED' and decided_version < version")
                            .mapTo(String.class)
                            .map(id -> Job.forCase(Job.Kind.REJUDGE, id, 0, Instant.EPOCH))
                            .list());
            // Until now a confirmation reached only the cases that had the same source's record.
            confirmations.forEach(confirmation -> Rejudging.spread(handle, confirmation));
        });
    }

    private static void typeObservations(Handle handle, String id) {
        handle.select("select body from observations where investigation_id = ?", id)
                .mapTo(byte[].class)
                .findOne()
                .ifPresent(facts -> handle.execute(
                        "update observations set body = ? where investigation_id = ?",
                        StoredObservations.write(Format2Facts.read(facts)),
                        id));
    }

    /** A decision on a hit held only digests of it. The hit itself is in the version that the decision made. */
    private static void upgradeTrail(Handle handle, String id, List<Decision> confirmations) {
        record Entry(int position, int madeVersion, ObjectNode body) {}
        List<Entry> trail = handle.select(
                        "select position, made_version, body from decision where investigation_id = ? order by position",
                        id)
                .map((row, context) -> new Entry(
                        row.getInt("position"),
                        row.getInt("made_version"),
                        StoredJson.read(row.getBytes("body"), ObjectNode.class)))
                .list();
        Map<String, DecidedFinding> decided = new HashMap<>();
        int newestSeen = 0;
        for (Entry entry : trail) {
            newestSeen = Math.max(
                    newestSeen,
                    Math.max(entry.madeVersion, entry.body.path("version").asInt()));
            if (entry.body.get("hit") instanceof ObjectNode hit) {
                String hitId = hit.path("id").asText();
                // A lapse made no version, and names the hit of an earlier entry.
                ReportStore.version(handle, id, entry.madeVersion)
                        .flatMap(report -> report.finding(hitId).map(new Scene(report)::describe))
                        .ifPresent(finding -> decided.put(hitId, finding));
                DecidedFinding seen = requireNonNull(decided.get(hitId));
                hit.set("finding", Json.MAPPER.valueToTree(seen.finding().with(hitId, null)));
                // Earlier formats did not tie an article to the company that it named.
                if (seen.finding() instanceof MediaLead) {
                    hit.set("parties", Json.MAPPER.valueToTree(seen.parties()));
                }
                byte[] body = Json.write(entry.body);
                handle.execute(
                        "update decision set body = ? where investigation_id = ? and position = ?",
                        body,
                        id,
                        entry.position);
                Decision decision = StoredJson.read(body, Decision.class);
                Trail.index(handle, decision, entry.position);
                if (decision.kind() == Decision.Kind.CONFIRM) {
                    confirmations.add(decision);
                }
            } else {
                handle.execute(
                        "update investigation set decided_version = ? where id = ? and decision in ('APPROVED', 'REJECTED')",
                        newestSeen,
                        id);
            }
        }
    }
}
