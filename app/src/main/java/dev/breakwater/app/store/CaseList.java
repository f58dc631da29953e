package dev.breakwater.app.store;

import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.Recommendation;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lists investigations, newest first. */
@ApplicationScoped
public class CaseList {
    private static final String COLUMNS =
            "id, updated_at, version, country, name, number, reference, recommendation, complete, healing";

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
            Healing healing) {}

    /**
     * An absent value does not filter.
     *
     * @param name any part of the legal or submitted name
     * @param affectedBy a source that the case got no answer from, in any version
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
            @Nullable String outage) {}

    @Inject
    CaseList(Database database) {
        this.database = database;
    }

    public Optional<Summary> one(String id) {
        return database.read(handle -> handle.select("select " + COLUMNS + " from investigation where id = ?", id)
                .map((row, context) -> summary(row))
                .findOne());
    }

    public Page<Summary> list(Filter filter, Window window) {
        Conditions where = window.conditions()
                .add("recommendation = ?", Objects.toString(filter.recommendation, null))
                .add("complete = ?", filter.complete)
                .add("healing = ?", Objects.toString(filter.healing, null))
                .add("country = ?", Objects.toString(filter.country, null))
                .add("reference = ?", filter.reference)
                // A key holds only letters and digits, so it cannot act as a pattern.
                .add("search_name like ?", filter.name == null ? null : "%" + Words.key(filter.name) + "%")
                .add(
                        "exists (select 1 from setback s where s.investigation_id = i.id and s.source = ?)",
                        filter.affectedBy)
                .add("id in (" + OutageStore.TOUCHED + ")", filter.outage);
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
                Healing.valueOf(row.getString("healing")));
    }
}
