package dev.breakwater.pipeline.heal;

import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.Report;
import java.util.List;

/** Whether a case will change by itself. */
public enum Healing {
    /** It waits for nothing. */
    NONE,
    /** It waits for a source to recover, to close a gap or to upgrade an answer. */
    WAITING,
    /** It waits only for sources whose key is missing or refused. */
    NEEDS_KEY,
    /** A source failed for too long. A rerun starts again. */
    GAVE_UP;

    /** A list that has yet to load is searched when it arrives. Only a case that nobody else has screened waits for it. */
    public static Healing of(Report report, List<PendingRetry> retries) {
        boolean needsLists = report.gaps().stream()
                .anyMatch(gap -> gap.check() == CheckId.SANCTIONS && gap.kind() == Gap.Kind.NOT_SCREENED);
        List<PendingRetry> open = retries.stream()
                .filter(retry -> needsLists || !retry.isForLists())
                .toList();
        if (open.stream().anyMatch(retry -> !retry.needsKey() && !retry.givenUp())) {
            return WAITING;
        } else if (open.stream().anyMatch(PendingRetry::givenUp)) {
            return GAVE_UP;
        }
        return open.isEmpty() ? NONE : NEEDS_KEY;
    }
}
