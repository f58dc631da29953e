package dev.breakwater.api.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finding as it was shown when it was decided, with all that was known of its party.
 *
 * @param names those of its party; none for a finding about the company's record
 * @param company the investigated company's id, or failing that the case's
 * @param parties what each entry of the report says about that party
 */
public record DecidedFinding(
        String id, String summary, List<String> names, String company, List<PartyDetails> parties, Finding finding) {

    /** What tells a party from a namesake. */
    public record PartyDetails(
            @Nullable String birthDate,
            @Nullable String number,
            @Nullable String lei) {}
}
