package dev.breakwater.app.upgrade;

import dev.breakwater.api.identifier.CompanyId;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.cases.CaseSearch;
import dev.breakwater.app.formats.StoredJson;
import java.util.Locale;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.Context;
import org.flywaydb.core.api.migration.JavaMigration;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Brings the keys by which cases are found up to date. */
public final class SearchKeysMigration implements JavaMigration {
    @Override
    public MigrationVersion getVersion() {
        return MigrationVersion.fromVersion("3.4");
    }

    @Override
    public String getDescription() {
        return "index duplicate rows and respell company keys";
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
            indexDuplicateRows(handle);
            respellCompanyKeys(handle);
        });
    }

    /** A number that kept a label, as LU RCSB12345, is now read without it. Its company's new cases must find the old. */
    private static void respellCompanyKeys(Handle handle) {
        for (String key : handle.select(
                        "select distinct company_key from report_version where company_key like '__ %' and company_key not like 'DE %' and company_key not like '% % %'")
                .mapTo(String.class)
                .list()) {
            RegistrationNumber.tryParse(key.substring(0, 2), key.substring(3).toUpperCase(Locale.ROOT))
                    .flatMap(CompanyId::of)
                    .map(CompanyId::value)
                    .filter(now -> !now.equals(key))
                    .ifPresent(now -> handle.execute(
                            "update report_version set company_key = ? where company_key = ?", now, key));
        }
    }

    private static void indexDuplicateRows(Handle handle) {
        record Duplicate(String batch, int line, Submission request) {}
        handle.select("select batch_id, line, request from batch_row where duplicate_of is not null")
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
                        row.line));
    }
}
