package dev.breakwater.api.report;

import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Evidence;
import dev.breakwater.api.source.Outcome;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of one check.
 *
 * @param source who answered; absent when nobody did
 * @param reason why the check has a gap or does not apply
 * @param nextStep what would close the gap
 * @param asOf when the check was last true: the time of the oldest answer behind it. With a gap, that of the last
 *     version that had none
 */
public record Check(
        Status status,
        @Nullable String source,
        @Nullable String reason,
        @Nullable String nextStep,
        @Nullable Instant asOf,
        List<String> notes,
        List<AttemptSummary> attempts) {

    /** A FLAGGED check may have a gap as well. A PASSED one has none. */
    public enum Status {
        PASSED,
        FLAGGED,
        NOT_ASSESSED,
        NOT_APPLICABLE
    }

    /**
     * One attempt, as a report shows it.
     *
     * @param region the breaker of the source's region that was asked, such as {@code vies-de}
     * @param sent false when the source was not called at all
     * @param evidence the SHA-256 of the reply
     */
    public record AttemptSummary(
            String source,
            @Nullable String region,
            Outcome outcome,
            @Nullable String cause,
            Instant at,
            boolean sent,
            long millis,
            @Nullable String evidence) {

        public String breaker() {
            return region == null ? source : region;
        }

        /** Whether asking again cannot help: we or the service judged the input itself. A bare 4xx may be a gateway's slip. */
        public boolean isFinalRefusal() {
            return outcome == Outcome.REFUSED && (!sent || evidence != null);
        }

        public static AttemptSummary of(Attempt<?> attempt) {
            Evidence reply = attempt.evidence();
            return new AttemptSummary(
                    attempt.source(),
                    attempt.breaker().equals(attempt.source()) ? null : attempt.breaker(),
                    attempt.outcome(),
                    attempt.failure().orElse(null),
                    attempt.at(),
                    attempt.sent(),
                    attempt.millis(),
                    reply == null ? null : reply.sha256());
        }
    }

    public static @Nullable Instant oldestAnswer(List<AttemptSummary> attempts) {
        return attempts.stream()
                .filter(attempt -> attempt.cause == null)
                .map(AttemptSummary::at)
                .min(Comparator.naturalOrder())
                .orElse(null);
    }

    public Check {
        if (status == Status.PASSED && (source == null || reason != null)) {
            throw new IllegalArgumentException("A check passes only on a source's answer, and with no gap");
        }
    }
}
