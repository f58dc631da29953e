package dev.breakwater.app.cases;

import dev.breakwater.api.identifier.CompanyId;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.formats.StoredJson;
import dev.breakwater.app.formats.Version;
import dev.breakwater.pipeline.check.EarlierReports;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The versions of every case. None is ever rewritten. They are also the last tier, so erasing a case erases its answers. */
@ApplicationScoped
public class ReportStore implements EarlierReports {
    // These keep a pass quick for a company with thousands of cases. Each case hands on what it has taken over.
    private static final int RECENT_VERSIONS = 50;
    private static final int MOST_OTHER_CASES = 4;

    private final Database database;

    @Inject
    public ReportStore(Database database) {
        this.database = database;
    }

    /** Byte for byte as it was written. */
    public Optional<byte[]> asWritten(String id, int version) {
        return database.read(handle -> handle.select(
                        "select body from report_version where investigation_id = ? and version = ?", id, version)
                .mapTo(byte[].class)
                .findOne());
    }

    public Optional<Report> version(String id, int version) {
        return database.read(handle -> version(handle, id, version));
    }

    public static Optional<Report> version(Handle handle, String id, int version) {
        return version < 1 ? Optional.empty() : select(handle, "investigation_id = ? and version = ?", id, version);
    }

    public static Optional<Report> newest(Handle handle, String id) {
        return select(handle, "investigation_id = ? order by version desc limit 1", id);
    }

    @Override
    public Optional<Report> answering(CheckId check, CompanyId company, Instant notBefore) {
        long since = notBefore.toEpochMilli();
        return database.read(handle -> select(
                handle,
                "company_key = ? and identity_at >= ? and (parties_at >= ? or ?) order by identity_at desc, version desc limit 1",
                company.value(),
                since,
                since,
                check == CheckId.IDENTITY));
    }

    @Override
    public List<Report> otherCasesOf(CompanyId company, String exceptCase) {
        record Other(String id, boolean hasFindings) {}
        return database.read(handle -> {
            List<Other> recent = handle.select("""
        select investigation_id as id,
                           (select recommendation in ('REVIEW', 'STOP') from investigation where id = investigation_id) as has_findings
                    from report_version where company_key = ? and investigation_id <> ? order by identity_at desc limit ?""", company.value(), exceptCase, RECENT_VERSIONS)
                    .map((row, context) -> new Other(row.getString("id"), row.getBoolean("has_findings")))
                    .list();
            return Stream.concat(recent.stream().limit(1), recent.stream().filter(Other::hasFindings))
                    .distinct()
                    .limit(MOST_OTHER_CASES)
                    .flatMap(other -> newest(handle, other.id).stream())
                    .toList();
        });
    }

    /** A version that rests on a stored answer itself gets no key, so that no answer outlives its age by being copied. */
    static void add(Handle handle, Version version) {
        Report report = version.report();
        Long identityAt = answeredAt(report, CheckId.IDENTITY);
        handle.execute(
                "insert into report_version (investigation_id, version, format, company_key, identity_at, parties_at, body) values (?, ?, ?, ?, ?, ?, ?)",
                report.id(),
                report.version(),
                Version.FORMAT,
                identityAt == null
                        ? null
                        : report.company()
                                .idOr(report.companyId())
                                .map(CompanyId::value)
                                .orElse(null),
                identityAt,
                answeredAt(report, CheckId.PARTIES),
                version.json());
    }

    private static @Nullable Long answeredAt(Report report, CheckId id) {
        return report.check(id)
                .flatMap(check -> check.attempts().stream()
                        .filter(attempt ->
                                attempt.source().equals(check.source()) && attempt.outcome() == Outcome.ANSWERED)
                        .findFirst())
                .map(attempt -> attempt.at().toEpochMilli())
                .orElse(null);
    }

    private static Optional<Report> select(Handle handle, String where, Object... values) {
        return handle.select("select body, format from report_version where " + where, values)
                .map((row, context) -> StoredJson.report(row.getBytes("body"), row.getInt("format")))
                .findOne();
    }
}
