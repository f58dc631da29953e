package dev.breakwater.app.cases;

import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.CaseState;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.db.Conditions;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.db.Page;
import dev.breakwater.app.db.Window;
import dev.breakwater.app.formats.StoredJson;
import dev.breakwater.app.support.Ids;
import dev.breakwater.pipeline.heal.Healing;
import dev.breakwater.pipeline.judge.PartyIdentity;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lists investigations, newest first. */
@ApplicationScoped
public class CaseList {
    private static final String COLUMNS =
            "id, updated_at, version, country, name, number, reference, recommendation, complete, healing, decision, batch_id";

    private final Database database;

    /** One line of the list. {@code version} is 0, and there is no recommendation, until the first report exists. */
    public record Summary(
            String id,
            Instant createdAt,
            Instant updatedAt,
            int version,
            String country,
            @Nullable String name,
            @Nullable String registrationNumber,
            @Nullable String reference,
            @Nullable Recommendation recommendation,
            boolean complete,
            Healing healing,
            CaseState decision,
            @Nullable String batch) {}

    /** A line of the list with the newest report, which is absent until the first pass ends. */
    public record Entry(Summary summary, @Nullable Report report) {}

    /**
     * An absent value does not filter.
     *
     * @param name any part of the legal or submitted name
     * @param search words of the name, part of a number or reference, or an id
     * @param undecided whether the case awaits a decision, for the first time or again
     * @param affectedBy a source that the case got no answer from, in any version
     * @param party a whole name of the company or of anyone who was screened with it, in any order of words
     * @param outage the id of an outage that touched the case
     */
    public record Filter(
            @Nullable Recommendation recommendation,
            @Nullable Boolean complete,
            @Nullable Healing healing,
            @Nullable Country country,
            @Nullable String reference,
            @Nullable String name,
            @Nullable String affectedBy,
            @Nullable String outage,
            @Nullable String search,
            @Nullable CaseState decision,
            @Nullable Boolean undecided,
            @Nullable String batch,
            @Nullable String party) {}

    @Inject
    public CaseList(Database database) {
        this.database = database;
    }

    public Optional<Summary> one(String id) {
        return database.read(handle -> handle.select("select " + COLUMNS + " from investigation where id = ?", id)
                .map((row, context) -> summary(row))
                .findOne());
    }

    public Optional<Entry> entry(String id) {
        return entries(List.of(id)).stream().findFirst();
    }

    /** Newest first. Cases that do not exist are left out. */
    public List<Entry> entries(List<String> ids) {
        return ids.isEmpty()
                ? List.of()
                : database.read(handle -> handle.createQuery(
                                "select i.*, v.body, v.format from investigation i left join report_version v on v.investigation_id = i.id and v.version = i.version where id in (<ids>) order by id desc")
                        .bindList("ids", ids)
                        .map((row, context) -> new Entry(
                                summary(row),
                                row.getBytes("body") == null
                                        ? null
                                        : StoredJson.report(row.getBytes("body"), row.getInt("format"))))
                        .list());
    }

    public Page<Summary> list(Filter filter, Window window) {
        Conditions where = conditions(filter, window.conditions());
        // The inner query reads only the listing index.
        String sql =
                "select %s from investigation where id in (select id from investigation i where %s order by id desc limit %d) order by id desc"
                        .formatted(COLUMNS, where.sql(), window.rowsToRead());
        return window.page(
                database.read(handle -> handle.select(sql, where.values())
                        .map((row, context) -> summary(row))
                        .list()),
                Summary::id);
    }

    /** How many of the filter's cases, on all of the window's pages, wait for a source. */
    public int waiting(Filter filter, Window window) {
        Conditions where = conditions(
                filter,
                new Window(window.from(), window.before(), null, 0)
                        .conditions()
                        .add("healing = ?", Healing.WAITING.name()));
        return database.read(
                handle -> handle.select("select count(*) from investigation i where " + where.sql(), where.values())
                        .mapTo(int.class)
                        .one());
    }

    private static Conditions conditions(Filter filter, Conditions where) {
        where.add("recommendation = ?", Objects.toString(filter.recommendation, null))
                .add("complete = ?", filter.complete)
                .add("healing = ?", Objects.toString(filter.healing, null))
                .add("country = ?", Objects.toString(filter.country, null))

                // A key holds only letters and digits, so it cannot act as a pattern.
                .add("search_name like ?", filter.name == null ? null : "%" + Words.key(filter.name) + "%")
                .add(
                        "exists (select 1 from missed_answer s where s.investigation_id = i.id and s.source = ?)",
                        filter.affectedBy)
                .add("id in (" + MissedAnswers.TOUCHED + ")", filter.outage)
                .add("decision = ?", Objects.toString(filter.decision, null))
                .add("(decision in ('OPEN', 'REOPENED')) = ?", filter.undecided)
                .add("batch_id = ?", filter.batch)
                .add("id in (" + PartyIndex.CASES + ")", filter.party == null ? null : PartyIdentity.key(filter.party));
        if (filter.reference != null) {
            CaseSearch.narrowToReference(where, filter.reference);
        }
        if (filter.search != null) {
            CaseSearch.narrow(where, filter.search);
        }
        return where;
    }

    private static Summary summary(ResultSet row) throws SQLException {
        String recommendation = row.getString("recommendation");
        return new Summary(
                row.getString("id"),
                Ids.timeOf(row.getString("id")),
                Instant.ofEpochMilli(row.getLong("updated_at")),
                row.getInt("version"),
                row.getString("country"),
                row.getString("name"),
                row.getString("number"),
                row.getString("reference"),
                recommendation == null ? null : Recommendation.valueOf(recommendation),
                row.getBoolean("complete"),
                Healing.valueOf(row.getString("healing")),
                CaseState.valueOf(row.getString("decision")),
                row.getString("batch_id"));
    }
}
