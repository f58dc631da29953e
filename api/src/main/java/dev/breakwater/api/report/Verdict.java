package dev.breakwater.api.report;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a person made of a finding.
 *
 * @param until when a dismissal lapses; a confirmation does not
 * @param investigation the case in which it was decided, which may be another
 */
public record Verdict(
        Kind kind,
        String by,
        String reason,
        Instant at,
        @Nullable Instant until,
        String investigation) {

    /** Whether the finding is true of our company or party. */
    public enum Kind {
        CONFIRMED,
        DISMISSED
    }
}
