package dev.breakwater.app.cases;

import dev.breakwater.api.fact.Fact;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.app.support.Json;
import dev.breakwater.pipeline.Facts;
import dev.breakwater.pipeline.Wait;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a pass adds to a case.
 *
 * @param version the new version, if the pass made one
 * @param attempts those that are new in this pass
 */
public record Progress(
        Instant at,
        @Nullable Version version,
        List<Attempt<? extends Fact>> attempts,
        Facts facts,
        List<Wait> waits,
        Healing healing) {

    /** A report with its JSON, which is written once: what is stored and what is sent are the same bytes. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Version(Report report, byte[] json) {
        public static Version of(Report report) {
            return new Version(report, Json.write(report));
        }
    }

    public static Progress of(
            Instant at,
            @Nullable Version version,
            List<Attempt<? extends Fact>> attempts,
            Facts facts,
            List<Wait> waits) {
        return new Progress(at, version, attempts, facts, waits, Healing.of(waits));
    }

    public static Progress givingUp(Instant at, @Nullable Version version) {
        return new Progress(at, version, List.of(), Facts.NONE, List.of(), Healing.GAVE_UP);
    }
}
