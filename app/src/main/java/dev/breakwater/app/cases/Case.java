package dev.breakwater.app.cases;

import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Submission;
import dev.breakwater.pipeline.ask.Observations;
import dev.breakwater.pipeline.heal.PendingRetry;
import dev.breakwater.pipeline.judge.CaseLifecycle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An investigation as a pass or a decision finds it.
 *
 * @param revision how often it has been saved; negative for a case that is not in the store yet
 * @param report the newest version; absent until the first pass ends
 */
public record Case(
        String id,
        Submission request,
        @Nullable String idempotencyKey,
        int revision,
        @Nullable Report report,
        Observations observations,
        List<PendingRetry> retries,
        CaseLifecycle lifecycle) {

    public static Case unsaved(String id, Submission request, @Nullable String idempotencyKey) {
        return new Case(id, request, idempotencyKey, -1, null, Observations.NONE, List.of(), CaseLifecycle.OPEN);
    }

    boolean isStored() {
        return revision >= 0;
    }
}
