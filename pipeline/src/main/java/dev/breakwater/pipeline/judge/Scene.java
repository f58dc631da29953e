package dev.breakwater.pipeline.judge;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.CompanyId;
import dev.breakwater.api.identifier.PartyId;
import dev.breakwater.api.report.DecidedFinding;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.PartyFinding;
import dev.breakwater.api.report.Report;
import java.util.List;
import java.util.Optional;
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

    /** What finds this case's parties in the index. */
    public Stream<String> keys() {
        return everyone.stream().flatMap(party -> PartyIdentity.of(party, company).keys().stream());
    }

    /**
     * Whether the decision was about another of this case's parties, however alike the two are. A son's dismissal must
     * not clear his father, of whom less is known.
     */
    boolean hasOtherPartyFor(Decision decision, PartyId party) {
        DecidedFinding decided = requireNonNull(decision.hit());
        Predicate<Party> wasDecided = decision.investigation().equals(investigation)
                ? entry -> decided.finding() instanceof PartyFinding hit
                        && hit.party().equals(entry.id())
                : entry -> decision.kind() == Decision.Kind.DISMISS
                        && PartyIdentity.of(decided).describesExactly(entry);
        List<PartyId> meant =
                everyone.stream().filter(wasDecided).map(Party::requiredId).toList();
        return !meant.isEmpty() && !meant.contains(party);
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
