package dev.breakwater.pipeline.judge;

import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.source.Attempt;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A gap as a check notes it, before it is put into words.
 *
 * @param particulars the numbers and names that its sentence quotes
 * @param causes the attempts that left it
 * @param roots the other checks' gaps from which it follows
 */
public record Shortfall(
        Gap.Kind kind,
        @Nullable String subject,
        List<?> particulars,
        List<Check.AttemptSummary> causes,
        List<Shortfall> roots) {

    public static Shortfall of(Gap.Kind kind, Object... particulars) {
        return new Shortfall(kind, null, List.of(particulars), List.of(), List.of());
    }

    public Shortfall about(String party) {
        return new Shortfall(kind, party, particulars, causes, roots);
    }

    /** Only the attempts that gave no answer count. */
    public Shortfall leftBy(List<? extends Attempt<?>> attempts) {
        return new Shortfall(
                kind,
                subject,
                particulars,
                attempts.stream()
                        .filter(attempt -> attempt.value().isEmpty())
                        .map(Check.AttemptSummary::of)
                        .toList(),
                roots);
    }

    public Shortfall following(List<Shortfall> others) {
        return new Shortfall(kind, subject, particulars, causes, others);
    }

    /** Any one source closes a gap, so the easiest remedy counts. All of its roots must close, so there the hardest does. */
    Gap.Remedy remedy(Set<String> givenUp) {
        return roots.stream()
                .map(root -> root.remedy(givenUp))
                .max(Comparator.naturalOrder())
                .or(() -> causes.stream().map(cause -> remedy(cause, givenUp)).min(Comparator.naturalOrder()))
                .orElse(Gap.Remedy.BY_HAND);
    }

    static Gap.Remedy remedy(Check.AttemptSummary attempt, Set<String> givenUp) {
        Gap.Remedy retry = givenUp.contains(attempt.breaker()) ? Gap.Remedy.RERUN : Gap.Remedy.RETRY;
        return switch (attempt.outcome()) {
            case ANSWERED, NOT_FOUND -> Gap.Remedy.BY_HAND;
            case UNAVAILABLE, TIMED_OUT, BAD_REPLY, THROTTLED, BREAKER_OPEN, PENDING -> retry;
            case REFUSED -> attempt.isFinalRefusal() ? Gap.Remedy.BY_HAND : retry;
            case CREDENTIALS -> Gap.Remedy.MEND_KEY;
            case NOT_CONFIGURED -> Gap.Remedy.SET_UP;
        };
    }
}
