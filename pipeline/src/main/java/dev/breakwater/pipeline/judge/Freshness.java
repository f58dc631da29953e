package dev.breakwater.pipeline.judge;

import dev.breakwater.api.fact.Screening;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.HeldLists;
import java.time.Instant;

/** A verdict has an age: nothing is called clear, and nothing approved, on an old screening. */
public final class Freshness {
    private Freshness() {}

    /** Whether it has every check, and was screened within a day and against the editions that are {@code held} now. While a list is missing or stale, a new search leaves the job that waits for it. */
    public static boolean isCurrent(Report report, HeldLists held, Instant now) {
        return held.areWhole()
                && report.checks().size() == CheckId.values().length
                && report.lists().containsAll(held.editions())
                && report.check(CheckId.SANCTIONS)
                        .map(Check::asOf)
                        .filter(screened -> now.isBefore(screened.plus(Screening.MAX_AGE)))
                        .isPresent();
    }
}
