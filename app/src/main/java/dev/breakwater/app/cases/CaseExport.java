package dev.breakwater.app.cases;

import dev.breakwater.app.support.Json;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** One case as a ZIP: every version, decision and reply, and what was asked for each. */
@ApplicationScoped
public class CaseExport {
    private final ReportStore reports;
    private final EvidenceStore evidence;
    private final Trail trail;

    @Inject
    CaseExport(ReportStore reports, EvidenceStore evidence, Trail trail) {
        this.trail = trail;
        this.reports = reports;
        this.evidence = evidence;
    }

    /** Throws if the case is erased meanwhile, and leaves the ZIP unfinished so that no part passes for the whole. */
    public void write(CaseList.Summary summary, OutputStream out) throws IOException {
        var zip = new ZipOutputStream(out);
        List<EvidenceStore.Exhibit> exhibits = evidence.list(summary.id());
        add(zip, "investigation.json", Json.write(summary));
        for (int version = 1; version <= summary.version(); version++) {
            add(
                    zip,
                    "versions/" + version + ".json",
                    reports.asWritten(summary.id(), version).orElseThrow());
        }
        add(zip, "decisions.json", Json.write(trail.of(summary.id())));
        add(zip, "evidence.json", Json.write(exhibits));
        for (String sha256 :
                exhibits.stream().map(EvidenceStore.Exhibit::sha256).distinct().toList()) {
            add(
                    zip,
                    "evidence/" + sha256 + ".bin",
                    evidence.body(summary.id(), sha256).orElseThrow());
        }
        zip.close();
    }

    private static void add(ZipOutputStream zip, String name, byte[] content) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(content);
    }
}
