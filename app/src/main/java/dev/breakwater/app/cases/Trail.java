package dev.breakwater.app.cases;

import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.formats.StoredJson;
import dev.breakwater.app.support.Json;
import dev.breakwater.pipeline.judge.DecisionsInForce;
import dev.breakwater.pipeline.judge.PartyIdentity;
import dev.breakwater.pipeline.judge.Scene;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Each case's trail of decisions. Entries are only ever added. */
@ApplicationScoped
public class Trail {
    private final Database database;

    /** Decisions, and the store's count of confirmations when they were read. */
    record Reading(DecisionsInForce decisions, long confirmations) {}

    @Inject
    public Trail(Database database) {
        this.database = database;
    }

    /** Oldest first. */
    public List<Decision> of(String investigation) {
        return database.read(handle -> handle.select(
                        "select body from decision where investigation_id = ? order by position", investigation)
                .mapTo(byte[].class)
                .map(json -> StoredJson.read(json, Decision.class))
                .list());
    }

    /** The decisions that bear on a stored version. */
    public DecisionsInForce bearingOn(Report report) {
        return bearingOn(new Scene(report), report.allFindings().stream()).decisions;
    }

    /** How many versions after {@code version} only applied this person's own decisions. */
    public int versionsMadeBy(String person, String investigation, int version) {
        return database.read(handle -> handle.select(
                        "select count(*) from decision where investigation_id = ? and decided_by = ? and made_version > ?",
                        investigation,
                        person,
                        version)
                .mapTo(int.class)
                .one());
    }

    /** The case's own decisions, and those of every case on any of its parties or on the names that have hits. */
    Reading bearingOn(Scene scene, Stream<Finding> findings) {
        List<String> keys = Stream.concat(
                        scene.keys(),
                        findings.flatMap(finding -> PartyIdentity.of(scene.describe(finding)).keys().stream()))
                .distinct()
                .toList();
        return database.read(handle -> {
            // Most stores have few decisions and most cases none, so one small query comes first.
            record Counts(long confirmations, boolean anyDecision) {}
            Counts counts = handle.select(
                            "select confirmations, exists (select 1 from decision) as any_decision from store")
                    .map((row, context) -> new Counts(row.getLong("confirmations"), row.getBoolean("any_decision")))
                    .one();
            return new Reading(
                    counts.anyDecision
                            ? DecisionsInForce.NONE.with(read(handle, scene.investigation(), keys))
                            : DecisionsInForce.NONE,
                    counts.confirmations);
        });
    }

    /**
     * Whether no hit has been confirmed anywhere since a version was judged. On PostgreSQL this locks the count until
     * the commit, so that of a version and a confirmation that are saved at once, the second sees the first.
     *
     * @param counts whether this transaction has such a decision itself
     */
    boolean isAsSeen(Handle handle, @Nullable Long confirmationsSeen, boolean counts) {
        if (confirmationsSeen == null) {
            return true;
        } else if (counts) {
            return handle.execute(
                            "update store set confirmations = confirmations + 1 where confirmations = ?",
                            confirmationsSeen)
                    > 0;
        }
        String lock = database.shared().isPresent() ? " for share" : "";
        return handle.select("select confirmations from store" + lock)
                .mapTo(long.class)
                .one()
                .equals(confirmationsSeen);
    }

    /** The case's row is locked by now, so two nodes cannot take one position. */
    static void add(Handle handle, Decision decision, @Nullable Integer madeVersion) {
        int position = handle.select(
                        "select count(*) + 1 from decision where investigation_id = ?", decision.investigation())
                .mapTo(int.class)
                .one();
        handle.execute(
                "insert into decision (investigation_id, position, decided_by, made_version, body) values (?, ?, ?, ?, ?)",
                decision.investigation(),
                position,
                decision.by(),
                madeVersion,
                Json.write(decision));
        index(handle, decision, position);
    }

    public static void index(Handle handle, Decision decision, int position) {
        if (decision.hit() != null) {
            PartyIdentity.of(decision.hit())
                    .keys()
                    .forEach(key -> handle.execute(
                            "insert into decision_party (investigation_id, position, party_key) values (?, ?, ?)",
                            decision.investigation(),
                            position,
                            key));
        }
    }

    /** Each of those cases' trails whole, since a later entry can undo an earlier one under another of the party's names. */
    private static List<Decision> read(Handle handle, String investigation, List<String> keys) {
        return handle.createQuery("""
                        select body from decision
                        where investigation_id in (select cast(:own as text) union select investigation_id from decision_party where party_key in (<keys>))
                        order by investigation_id, position""")
                .bind("own", investigation)
                .bindList("keys", keys.isEmpty() ? List.of("") : keys)
                .mapTo(byte[].class)
                .map(json -> StoredJson.read(json, Decision.class))
                .list();
    }
}
