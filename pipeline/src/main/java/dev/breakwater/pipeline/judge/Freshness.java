package dev.breakwater.pipeline.judge;

import dev.breakwater.api.fact.Edition;
import dev.breakwater.api.fact.Screening;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Report;
import java.time.Instant;
import java.util.List;

/** A verdict has an age: nothing is called clear, and nothing approved, on an old screening. */
public final class Freshness {
    private Freshness() {}

    /** Whether it has every check, and was screened within a day and against the editions that are {@code held} now. */
    public static boolean isCurrent(Report report, List<Edition> held, Instant now) {
        return report.checks().size() == CheckId.values().length
                && report.lists().containsAll(held)
                && report.check(CheckId.SANCTIONS)
                        .map(Check::asOf)
                        .filter(screened -> now.isBefore(screened.plus(Screening.MAX_AGE)))
                        .isPresent();
    }
}
