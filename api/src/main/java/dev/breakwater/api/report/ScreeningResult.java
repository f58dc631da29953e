package dev.breakwater.api.report;

import dev.breakwater.api.fact.Hit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One name's result from screening without an investigation. The top level is the sanctions check.
 *
 * @param reason why the screening is not whole
 * @param notes each list that was used, with its date
 */
public record ScreeningResult(
        String name,
        Check.Status status,
        @Nullable String source,
        @Nullable String reason,
        List<Hit> hits,
        List<String> notes,
        List<Check.AttemptSummary> attempts,
        Pep pep) {

    /** The PEP check, which the official lists cannot do. */
    public record Pep(Check.Status status, List<Hit> hits) {}
}
