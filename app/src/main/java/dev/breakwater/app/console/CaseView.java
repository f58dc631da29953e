package dev.breakwater.app.console;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.breakwater.api.report.CaseState;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.cases.CaseList;
import dev.breakwater.app.cases.EvidenceStore;
import dev.breakwater.pipeline.heal.PendingRetry;
import dev.breakwater.pipeline.judge.CaseLifecycle;
import dev.breakwater.pipeline.judge.DecisionsInForce;
import dev.breakwater.pipeline.judge.Scene;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the page of a report shows.
 *
 * @param report the version that is shown, which need not be the newest
 * @param versions newest first, and not all of a long history
 * @param trail as it stood while the shown version was the newest
 */
public record CaseView(
        CaseList.Summary summary,
        Report report,
        List<Report> versions,
        List<Decision> trail,
        DecisionsInForce decisions,
        List<PendingRetry> waits,
        List<EvidenceStore.Exhibit> evidence) {

    private static final String UNNAMED = "Name unknown";

    public String path() {
        return "/cases/" + summary.id();
    }

    public String evidencePath(String sha256) {
        return "/api/investigations/" + summary.id() + "/evidence/" + sha256;
    }

    public boolean isNewest() {
        return report.version() == summary.version();
    }

    /** What had been decided while this version was the newest. */
    public CaseState state() {
        CaseLifecycle lifecycle = CaseLifecycle.OPEN;
        for (Decision entry : trail) {
            lifecycle = lifecycle.after(entry, report);
        }
        return lifecycle.state();
    }

    public boolean takesPick() {
        return isNewest() && state().awaitsDecision();
    }

    public Optional<String> successor() {
        return trail.stream()
                .flatMap(decision -> Optional.ofNullable(decision.successor()).stream())
                .findFirst();
    }

    public String title() {
        return Stream.of(
                        report.company().name(),
                        report.company().registrationNumber(),
                        report.request().vatNumber(),
                        report.request().lei())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(UNNAMED);
    }

    public static String title(CaseList.Summary summary) {
        return Objects.toString(summary.name(), Objects.toString(summary.registrationNumber(), UNNAMED));
    }

    /** Those that still count come first. */
    public List<Finding> findings() {
        return report.allFindings();
    }

    public List<Decision> confirmedElsewhere(Finding finding) {
        return decisions.confirmedElsewhere(finding, new Scene(report));
    }

    /** A finding that came from another case has its evidence there. Only a verdict says which case that is. */
    public Optional<String> evidencePath(Finding finding, String sha256) {
        return evidence.stream().anyMatch(exhibit -> exhibit.sha256().equals(sha256))
                ? Optional.of(evidencePath(sha256))
                : Optional.ofNullable(finding.verdict()).map(verdict -> "/cases/" + verdict.investigation());
    }

    public boolean takesDecisions() {
        return isNewest() && state() != CaseState.REPLACED;
    }

    /** The findings or gaps that the recommendation rests on. */
    public List<String> reasons() {
        if (report.recommendation() == Recommendation.INCOMPLETE) {
            return List.of(report.gaps().stream()
                    .filter(Gap::required)
                    .map(gap -> Format.check(gap.check()))
                    .distinct()
                    .collect(joining("; ", "These have gaps: ", ".")));
        }
        return report.findings().stream().map(Finding::withVerdict).distinct().toList();
    }

    public List<PendingRetry> waitsOf(CheckId check) {
        List<Check.AttemptSummary> attempts =
                requireNonNull(report.checks().get(check)).attempts();
        return waits.stream()
                .filter(wait -> !wait.needsKey() && !wait.givenUp())
                .filter(wait ->
                        attempts.stream().anyMatch(attempt -> attempt.breaker().equals(wait.source())))
                .toList();
    }
}
