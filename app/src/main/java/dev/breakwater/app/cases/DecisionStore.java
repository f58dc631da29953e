package dev.breakwater.app.cases;

import static java.util.stream.Collectors.joining;

import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.support.Json;
import dev.breakwater.pipeline.HitDecisions;
import dev.breakwater.pipeline.HitIdentity;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Each case's trail of decisions. Entries are only ever added. */
@ApplicationScoped
public class DecisionStore {
    private final Database database;

    @Inject
    DecisionStore(Database database) {
        this.database = database;
    }

    /** Oldest first. */
    public List<Decision> trail(String investigation) {
        return database.read(handle -> handle.select(
                        "select body from decision where investigation_id = ? order by position", investigation)
                .mapTo(byte[].class)
                .map(json -> Json.read(json, Decision.class))
                .list());
    }

    /** The decisions of every case on the records that this report has hit. With no hit, the store is not read. */
    public HitDecisions onHitsOf(Report report) {
        List<String> records = report.allFindings().stream()
                .filter(Finding::isHit)
                .map(HitIdentity::record)
                .distinct()
                .toList();
        return new HitDecisions(
                records.isEmpty()
                        ? List.of()
                        : database.read(handle -> handle.createQuery(
                                        "select body from decision where record in (<records>) order by investigation_id, position")
                                .bindList("records", records)
                                .mapTo(byte[].class)
                                .map(json -> Json.read(json, Decision.class))
                                .list()));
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

    public List<String> casesThatDismissed(String record) {
        return database.read(
                handle -> handle.select("select investigation_id from dismissed_record where record = ?", record)
                        .mapTo(String.class)
                        .list());
    }

    /** Records a decision on a whole case. False if the case is no longer as {@code seen} has it. */
    public boolean settle(Decision decision, CaseState state, CaseList.Summary seen) {
        return database.write(handle -> settle(handle, decision, state, seen));
    }

    /** As {@link #settle}, and accepts the successor, which takes over the case's place in its batch. */
    public boolean replace(Decision decision, CaseList.Summary seen, Case successor) {
        return database.write(handle -> {
            if (!settle(handle, decision, CaseState.REPLACED, seen)) {
                return false;
            }
            handle.execute("update investigation set batch_id = null where id = ?", seen.id());
            CaseStore.accept(handle, successor, seen.batch());
            handle.execute(
                    "update batch_row set investigation_id = ? where investigation_id = ?", successor.id(), seen.id());
            return true;
        });
    }

    /** Notes what a new version relies on, and reopens its case if that was decided without one of its findings. */
    static void follow(Handle handle, Report report, List<Finding> newFindings) {
        report.dismissed()
                .forEach(hit -> handle.execute(
                        "insert into dismissed_record (record, investigation_id) values (?, ?) on conflict do nothing",
                        HitIdentity.record(hit),
                        report.id()));
        if (!newFindings.isEmpty()
                && handle.execute(
                                "update investigation set decision = 'REOPENED' where id = ? and decision in ('APPROVED', 'REJECTED')",
                                report.id())
                        > 0) {
            String reason = newFindings.stream().map(Finding::summary).collect(joining(" "));
            add(
                    handle,
                    new Decision(
                            report.id(),
                            Decision.Kind.REOPEN,
                            report.createdAt(),
                            Decision.BREAKWATER,
                            reason,
                            report.version(),
                            null,
                            null,
                            null),
                    null);
        }
    }

    /** Does nothing if the case has been erased. */
    static void add(Handle handle, Decision decision, @Nullable Integer madeVersion) {
        // The update locks the case, so that two nodes cannot take one position.
        if (handle.execute("update investigation set decision = decision where id = ?", decision.investigation()) > 0) {
            handle.execute(
                    """
                    insert into decision (investigation_id, position, decided_by, made_version, record, body)
                    values (?, (select count(*) + 1 from decision where investigation_id = ?), ?, ?, ?, ?)""",
                    decision.investigation(),
                    decision.investigation(),
                    decision.by(),
                    madeVersion,
                    decision.hit() == null ? null : decision.hit().record(),
                    Json.write(decision));
        }
    }

    private static boolean settle(Handle handle, Decision decision, CaseState state, CaseList.Summary seen) {
        boolean isAsSeen = handle.execute(
                        "update investigation set decision = ? where id = ? and version = ? and decision = ?",
                        state.name(),
                        seen.id(),
                        seen.version(),
                        seen.decision().name())
                > 0;
        if (isAsSeen) {
            add(handle, decision, null);
        }
        return isAsSeen;
    }
}
