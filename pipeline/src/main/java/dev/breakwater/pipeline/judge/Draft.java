package dev.breakwater.pipeline.judge;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.Edition;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.identifier.CompanyId;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.DecidedFinding;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Submission;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the checks have learned, before earlier findings and people's decisions are taken into account.
 *
 * @param ofOtherCases what other cases of the company have found since this one last asked
 */
public record Draft(
        Submission request,
        @Nullable CompanyId companyId,
        Company company,
        List<Company> candidates,
        List<Party> parties,
        List<Edition> lists,
        Map<CheckId, Learned> checks,
        List<DecidedFinding> ofOtherCases) {

    /**
     * One check's part.
     *
     * @param source who answered; absent when nobody did
     * @param notApplicable why there is nothing to check
     */
    public record Learned(
            @Nullable String source,
            @Nullable String notApplicable,
            List<String> notes,
            List<Check.AttemptSummary> attempts,
            List<Finding> findings,
            List<SearchDone> searches,
            List<Gap> gaps) {}

    /** The draft behind a stored version, to be judged again with no source asked. */
    public static Draft of(Report report) {
        Map<CheckId, Learned> checks = new EnumMap<>(CheckId.class);
        report.checks()
                .forEach((id, check) -> checks.put(
                        id,
                        new Learned(
                                check.source(),
                                report.hasGapIn(id) ? null : check.reason(),
                                check.notes(),
                                check.attempts(),
                                report.allFindings().stream()
                                        .filter(finding -> finding.check() == id)
                                        .toList(),
                                report.hasGapIn(id) ? List.of() : screenings(report, check),
                                report.gaps().stream()
                                        .filter(gap -> gap.check() == id && gap.kind() != Gap.Kind.LEFT_BY_DISMISSAL)
                                        .toList())));
        return new Draft(
                report.request(),
                report.companyId(),
                report.company(),
                report.candidates(),
                report.parties(),
                report.lists(),
                checks,
                List.of());
    }

    public List<Party> everyone() {
        return Party.everyone(company, request.name(), parties);
    }

    /** In a check with no gap, the source that it names has answered in full for everyone. */
    private static List<SearchDone> screenings(Report report, Check check) {
        String source = check.source();
        Instant at = check.asOf();
        boolean answeredForAll = check.attempts().stream()
                .allMatch(attempt -> !attempt.source().equals(source) || attempt.cause() == null);
        return source == null || at == null || !answeredForAll
                ? List.of()
                : report.everyone().stream()
                        .<SearchDone>map(party -> new SearchDone.OfLists(source, at, Subject.of(party), report.lists()))
                        .toList();
    }
}
