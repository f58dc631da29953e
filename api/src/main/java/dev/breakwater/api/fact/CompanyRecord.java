package dev.breakwater.api.fact;

import java.util.List;

/**
 * A source's entry for one company.
 *
 * @param roster the parties that came with the entry, and the way to the rest
 * @param warnings what the source says against the company beyond its status, each as a sentence
 * @param notes what a reader should know, but is no finding
 */
public record CompanyRecord(Company company, Roster roster, List<String> warnings, List<String> notes) implements Fact {

    public static CompanyRecord of(Company company, Roster roster) {
        return new CompanyRecord(company, roster, List.of(), List.of());
    }
}
