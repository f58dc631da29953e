package dev.breakwater.pipeline.judge;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.CompanyId;
import dev.breakwater.api.identifier.PartyId;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.DecidedFinding;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.ListHit;
import dev.breakwater.api.report.MediaLead;
import dev.breakwater.api.report.PartyFinding;
import dev.breakwater.api.report.RecordFinding;
import dev.breakwater.api.report.Report;
import java.util.List;
import java.util.function.Predicate;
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
        return new DecidedFinding(finding.id(), finding.summary(), party.names(), company, party.details(), finding);
    }

    /** Whether a finding of another case of the company is about the company's record, or about one of these parties. */
    public boolean isTouchedBy(DecidedFinding known) {
        return known.finding() instanceof RecordFinding
                || carryOver(known, false, party -> true).findAny().isPresent();
    }

    /** What finds this case's parties in the index. */
    public Stream<String> keys() {
        return everyone.stream().flatMap(party -> PartyIdentity.of(party, company).keys().stream());
    }

    /** Whether it was made in this case about another of its parties, however alike the two are, as father and son can be. */
    boolean hasOtherPartyFor(Decision decision, PartyId party) {
        return decision.investigation().equals(investigation)
                && requireNonNull(decision.hit()).finding() instanceof PartyFinding hit
                && !hit.party().equals(party)
                && everyone.stream().anyMatch(entry -> hit.party().equals(entry.id()));
    }

    /** A hit from another case or version, as a hit on each of this case's {@code eligible} parties who may be its party. */
    Stream<Finding> carryOver(DecidedFinding known, boolean sameCase, Predicate<PartyId> eligible) {
        return everyone.stream()
                .filter(party -> eligible.test(party.requiredId())
                        && PartyIdentity.of(known).mayBe(PartyIdentity.of(party, company), sameCase))
                .flatMap(party -> switch (known.finding()) {
                    case ListHit hit ->
                        Stream.of(Findings.onLists(
                                hit.check(),
                                party.requiredId(),
                                Words.distinct(Stream.concat(party.names().stream(), hit.names().stream())),
                                hit.sightings(),
                                false));
                    case MediaLead lead -> Stream.of(lead.on(party.requiredId()));
                    case RecordFinding aboutNoParty -> Stream.empty();
                });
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
        return company.idOr(id).map(CompanyId::value).orElse(investigation);
    }
}
