package dev.breakwater.pipeline.check;

import dev.breakwater.api.identifier.CompanyId;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Report;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** What any case has learned about a company. It is also the last tier, when no source answers. */
public interface EarlierReports {
    /** The tier's name in a report. */
    String ID = "stored";

    /** How old an answer may be to stand in. */
    Duration MAX_AGE = Duration.ofDays(7);

    /** The newest version in which a source, not this tier, answered the identity or the parties {@code check}. */
    Optional<Report> answering(CheckId check, CompanyId company, Instant notBefore);

    /** The newest versions of a few other cases of the company: the last to read its record, and recent ones with findings. */
    List<Report> otherCasesOf(CompanyId company, String exceptCase);
}
