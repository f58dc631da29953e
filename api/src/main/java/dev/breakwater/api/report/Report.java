package dev.breakwater.api.report;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.Edition;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.CompanyId;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What was found, what could not be checked, and why.
 *
 * @param sandbox whether the sources were stand-ins
 * @param complete true only when there is no gap at all
 * @param request the request as it was understood
 * @param companyId absent until a source has identified the company. From then on the case stays with that company
 * @param company what a source says; when none ever answered, what the caller said, with status UNKNOWN
 * @param candidates the companies that a name fits, when it does not single one out
 * @param checks a stored version lacks the checks that were added after it was written
 * @param dismissed the findings that a person has cleared, which count for nothing
 * @param lists the editions of the sanctions lists that were searched
 * @param changes what differs from the version before, the gravest first
 */
public record Report(
        String id,
        int version,
        Instant createdAt,
        boolean sandbox,
        @Nullable String reference,
        Recommendation recommendation,
        boolean complete,
        Submission request,
        @Nullable CompanyId companyId,
        Company company,
        List<Company> candidates,
        List<Party> parties,
        Map<CheckId, Check> checks,
        List<Finding> findings,
        List<Finding> dismissed,
        List<Gap> gaps,
        List<Edition> lists,
        List<Change> changes) {

    /** One difference between two versions, and the check that it concerns if it concerns one. */
    public record Change(@Nullable CheckId check, String summary) {}

    /** The recommendation in words, as the end of a sentence. */
    public String meaning() {
        return switch (recommendation) {
            case STOP ->
                findings.stream().anyMatch(finding -> finding.kind() == Finding.Kind.DISSOLVED)
                        ? "the company is dissolved."
                        : "a sanctions hit is confirmed.";
            case REVIEW -> "a person must look at the findings.";
            case INCOMPLETE -> "a required check could not be done.";
            case NO_FINDINGS ->
                (complete ? "every check was done and found nothing" : "the required checks found nothing")
                        + (dismissed.isEmpty() ? "" : " but what was dismissed")
                        + (complete ? "." : "; others have gaps.");
        };
    }

    public Optional<Check> check(CheckId check) {
        return Optional.ofNullable(checks.get(check));
    }

    public boolean hasGapIn(CheckId check) {
        return gaps.stream().anyMatch(gap -> gap.check() == check);
    }

    /** Open or dismissed. */
    public List<Finding> allFindings() {
        return Stream.concat(findings.stream(), dismissed.stream()).toList();
    }

    public Optional<Finding> finding(String findingId) {
        return allFindings().stream()
                .filter(finding -> finding.id().equals(findingId))
                .findFirst();
    }

    /** All who are screened: the company itself, and then its parties. */
    public List<Party> everyone() {
        return Party.everyone(company, request.name(), parties);
    }

    public Report withChanges(List<Change> found) {
        return new Report(
                id,
                version,
                createdAt,
                sandbox,
                reference,
                recommendation,
                complete,
                request,
                companyId,
                company,
                candidates,
                parties,
                checks,
                findings,
                dismissed,
                gaps,
                lists,
                found);
    }
}
