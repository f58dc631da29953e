package dev.breakwater.api.fact;

import java.util.List;

/**
 * A source's entry for one company.
 *
 * @param roster the parties that came with the entry, and the way to the rest
 * @param notes what a reader should know, but is no finding
 */
public record CompanyRecord(Company company, Roster roster, List<Warning> warnings, List<String> notes)
        implements Fact {

    /** What a source can say against a company beyond its status. */
    public enum Warning {
        STRIKE_OFF_PROPOSED,
        REGISTRARS_REMARK,
        PAST_INSOLVENCY
    }

    public static CompanyRecord of(Company company, Roster roster) {
        return new CompanyRecord(company, roster, List.of(), List.of());
    }
}
