package dev.breakwater.api.report;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One entry in a case's trail.
 *
 * @param version the version of the report that was seen
 * @param hit the finding that was confirmed or dismissed
 * @param acknowledgement why the person goes ahead against what the report says
 * @param successor the case that replaces this one
 */
public record Decision(
        String investigation,
        Kind kind,
        Instant at,
        String by,
        String reason,
        int version,
        @Nullable DecidedFinding hit,
        @Nullable String acknowledgement,
        @Nullable String successor) {

    /** The name on the entries that no person makes. */
    public static final String AUTOMATIC = "Breakwater";

    /** People enter all but the last two. */
    public enum Kind {
        CONFIRM,
        DISMISS,
        APPROVE,
        REJECT,
        /** A candidate was picked, and has a case of its own. */
        REPLACE,
        /** A decided case has something that its decider did not see. */
        REOPEN,
        /** A dismissal ended, because the hit was confirmed in another case. */
        LAPSE
    }

    /** An entry that no person makes. */
    public static Decision automatic(Kind kind, Report report, String reason, @Nullable DecidedFinding hit) {
        return new Decision(
                report.id(), kind, report.createdAt(), AUTOMATIC, reason, report.version(), hit, null, null);
    }
}
