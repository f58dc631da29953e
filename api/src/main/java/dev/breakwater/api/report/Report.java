package dev.breakwater.api.report;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.Party;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What was found, what could not be checked, and why.
 *
 * @param sandbox whether the sources were stand-ins
 * @param complete true only when there is no gap at all
 * @param request the request as it was understood
 * @param company what a source says; when none answered, what the caller said, with status UNKNOWN
 * @param candidates the companies that a name fits, when it does not single one out
 * @param changes what differs from the version before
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
        Company company,
        List<Company> candidates,
        List<Party> parties,
        Map<CheckId, Check> checks,
        List<Finding> findings,
        List<Gap> gaps,
        List<Change> changes) {

    /** One difference between two versions, and the check that it concerns if it concerns one. */
    public record Change(@Nullable CheckId check, String summary) {}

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
                company,
                candidates,
                parties,
                checks,
                findings,
                gaps,
                found);
    }
}
