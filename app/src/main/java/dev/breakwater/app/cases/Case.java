package dev.breakwater.app.cases;

import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Submission;
import dev.breakwater.pipeline.Facts;
import dev.breakwater.pipeline.Wait;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An investigation as a pass finds it.
 *
 * @param revision how many passes have been saved; negative for a case that is not in the store yet
 * @param report the newest version; absent until the first pass ends
 */
public record Case(
        String id,
        Submission request,
        @Nullable String idempotencyKey,
        int revision,
        @Nullable Report report,
        Facts facts,
        List<Wait> waits) {

    public static Case unsaved(String id, Submission request, @Nullable String idempotencyKey) {
        return new Case(id, request, idempotencyKey, -1, null, Facts.NONE, List.of());
    }
}
