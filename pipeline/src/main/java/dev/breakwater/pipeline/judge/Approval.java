package dev.breakwater.pipeline.judge;

import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.ListHit;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What stands between a report and its approval.
 *
 * @param blockers why it cannot be approved; empty if it can
 * @param gapsToAcknowledge the required gaps that whoever approves must acknowledge in writing
 * @param findingsToAcknowledge likewise, the findings that are undecided or that stop the case
 */
public record Approval(List<String> blockers, List<Gap> gapsToAcknowledge, List<Finding> findingsToAcknowledge) {

    /** A sanctions gap blocks even where the settings do not require that check. */
    public static Approval of(Report report) {
        Stream<String> gap =
                report.hasGapIn(CheckId.SANCTIONS) ? Stream.of("The sanctions check has a gap.") : Stream.empty();
        return new Approval(
                Stream.concat(gap, report.findings().stream().flatMap(finding -> blocker(finding).stream()))
                        .distinct()
                        .toList(),
                report.gaps().stream()
                        .filter(open -> open.required() && open.check() != CheckId.SANCTIONS)
                        .toList(),
                report.allFindings().stream()
                        .filter(finding -> finding.is(Verdict.Kind.DISMISSED)
                                ? isProven(finding)
                                : blocker(finding).isEmpty() && (finding.stops() || finding.verdict() == null))
                        .toList());
    }

    /** A record that bears the company's own number or LEI is no namesake, so setting it aside must be acknowledged. */
    public static boolean isProven(Finding finding) {
        return finding.kind() == Finding.Kind.SANCTIONS_CONFIRMED;
    }

    public boolean needsAcknowledgement() {
        return !gapsToAcknowledge.isEmpty() || !findingsToAcknowledge.isEmpty();
    }

    /** Each thing to acknowledge, as a sentence. */
    public List<String> toAcknowledge() {
        return Stream.concat(
                        findingsToAcknowledge.stream().map(Finding::withVerdict),
                        gapsToAcknowledge.stream()
                                .map(gap -> "The required check %s has a gap.".formatted(gap.check())))
                .distinct()
                .toList();
    }

    static Optional<String> blocker(Finding finding) {
        if (!(finding instanceof ListHit hit) || hit.check() != CheckId.SANCTIONS) {
            return Optional.empty();
        } else if (hit.verdict() == null) {
            return Optional.of("The sanctions hit on %s is undecided.".formatted(hit.subject()));
        }
        return hit.stops() ? Optional.of("%s is confirmed as sanctioned.".formatted(hit.subject())) : Optional.empty();
    }
}
