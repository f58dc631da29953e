package dev.breakwater.pipeline.judge;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.CompanyId;
import dev.breakwater.api.report.DecidedFinding;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.PartyFinding;
import dev.breakwater.api.report.Report;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A case's company and parties, as decisions know them.
 *
 * @param company the company's id, or while that is unknown the case's own
 */
public record Scene(String investigation, String company, List<Party> everyone) {

    public Scene(String investigation, Draft draft) {
        this(investigation, companyOf(investigation, draft.companyId(), draft.company()), draft.everyone());
    }

    public Scene(Report report) {
        this(report.id(), companyOf(report.id(), report.companyId(), report.company()), report.everyone());
    }

    /** The finding with all that is known of its party, as a decision on it records that. */
    public DecidedFinding describe(Finding finding) {
        PartyIdentity party = partyOf(finding);
        return new DecidedFinding(
                finding.id(),
                finding.summary(),
                party.names(),
                company,
                party.details(),
                finding.with(finding.id(), null));
    }

    /** What finds this case's parties in the index. */
    public Stream<String> keys() {
        return everyone.stream().flatMap(party -> PartyIdentity.of(party, company).keys().stream());
    }

    /** A party that a source lists and the caller declares has two entries, with one id. */
    PartyIdentity partyOf(Finding finding) {
        if (!(finding instanceof PartyFinding hit)) {
            return new PartyIdentity(List.of(), company, List.of());
        }
        List<DecidedFinding.PartyDetails> details = everyone.stream()
                .filter(party -> hit.party().equals(party.id()))
                .map(PartyIdentity::details)
                .toList();
        return new PartyIdentity(
                hit.names(),
                company,
                details.isEmpty() ? List.of(new DecidedFinding.PartyDetails(null, null, null)) : details);
    }

    private static String companyOf(String investigation, @Nullable CompanyId id, Company company) {
        return Optional.ofNullable(id)
                .or(() -> company.number().flatMap(CompanyId::of))
                .map(CompanyId::value)
                .orElse(investigation);
    }
}
