package dev.breakwater.app.upgrade;

import dev.breakwater.api.report.Submission;
import dev.breakwater.app.cases.CaseSearch;
import dev.breakwater.app.formats.StoredJson;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.Context;
import org.flywaydb.core.api.migration.JavaMigration;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Lets a search find a stored batch's duplicate rows by their own references. */
public final class DuplicateRowsMigration implements JavaMigration {
    @Override
    public MigrationVersion getVersion() {
        return MigrationVersion.fromVersion("3.4");
    }

    @Override
    public String getDescription() {
        return "index the references of duplicate rows";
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
        record Duplicate(String batch, int line, Submission request) {}
        Jdbi.create(context.getConnection())
                .useHandle(handle -> handle.select(
                                "select batch_id, line, request from batch_row where duplicate_of is not null")
                        .map((row, unused) -> new Duplicate(
                                row.getString("batch_id"),
                                row.getInt("line"),
                                StoredJson.read(row.getBytes("request"), Submission.class)))
                        .list()
                        .forEach(row -> handle.execute(
                                "update batch_row set reference = ?, search_ids = ? where batch_id = ? and line = ?",
                                row.request.reference(),
                                CaseSearch.ids(row.request, null),
                                row.batch,
                                row.line)));
    }
}
