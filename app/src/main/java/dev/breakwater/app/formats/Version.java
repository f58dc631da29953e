package dev.breakwater.app.formats;

import dev.breakwater.api.report.Report;
import dev.breakwater.app.support.Json;

/** A report with its JSON, which is written once: what is stored and what is sent are the same bytes. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Version(Report report, byte[] json) {
    /** The storage format in which versions are written now. */
    public static final int FORMAT = 3;

    public static Version of(Report report) {
        return new Version(report, Json.write(report));
    }
}
