package dev.breakwater.app.console;

import static java.util.stream.Collectors.joining;

import dev.breakwater.api.report.CaseState;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.PartyFinding;
import dev.breakwater.api.report.RecordFinding;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.cases.CaseList;
import dev.breakwater.pipeline.heal.Healing;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Why a case needs someone, in a line. */
public final class Attention {
    private static final String WAITING = "Waiting for a source.";

    private Attention() {}

    /** Empty for a case that is decided and waits for nothing. */
    public static String of(CaseList.Entry entry) {
        Report report = entry.report();
        Healing healing = entry.summary().healing();
        if (report == null) {
            return "The checks are running.";
        } else if (!entry.summary().decision().awaitsDecision()) {
            return healing == Healing.WAITING ? WAITING : "";
        }
        List<String> reasons = new ArrayList<>();
        if (entry.summary().decision() == CaseState.REOPENED) {
            reasons.add("Something new came after the decision.");
        }
        if (!report.candidates().isEmpty()) {
            reasons.add(
                    "Pick from %s.".formatted(Format.count(report.candidates().size(), "candidate")));
        }
        report.findings().stream()
                .filter(finding -> finding instanceof RecordFinding)
                .limit(2)
                .map(Finding::summary)
                .forEach(reasons::add);
        hits(report, hit -> hit.verdict() == null).ifPresent(hits -> reasons.add(hits + " to decide."));
        hits(report, hit -> hit.verdict() != null).ifPresent(hits -> reasons.add(hits + " confirmed."));
        Optional<String> gaps = report.candidates().isEmpty() ? gaps(report, healing) : Optional.empty();
        if (reasons.isEmpty() && gaps.isEmpty()) {
            return switch (healing) {
                case NONE -> "Ready to approve.";
                case WAITING -> WAITING + " The required checks found nothing so far.";
                case NEEDS_KEY -> "Ready to approve. A source needs a key.";
                case GAVE_UP -> "Ready to approve. A source never answered, and retries have ended.";
            };
        }
        gaps.or(() -> Optional.of(WAITING).filter(text -> healing == Healing.WAITING))
                .ifPresent(reasons::add);
        return String.join(" ", reasons);
    }

    private static Optional<String> hits(Report report, Predicate<Finding> wanted) {
        Map<CheckId, Long> counts = report.findings().stream()
                .filter(finding -> finding instanceof PartyFinding && wanted.test(finding))
                .collect(Collectors.groupingBy(Finding::check, TreeMap::new, Collectors.counting()));
        return Optional.of(counts.entrySet().stream()
                        .map(count -> Format.count(count.getValue(), noun(count.getKey())))
                        .collect(joining(", ")))
                .filter(text -> !text.isEmpty());
    }

    private static String noun(CheckId check) {
        return check == CheckId.MEDIA ? "media lead" : check == CheckId.PEP ? "PEP hit" : check + " hit";
    }

    private static Optional<String> gaps(Report report, Healing healing) {
        String checks = report.gaps().stream()
                .filter(gap -> gap.required() || gap.check() == CheckId.SANCTIONS)
                .map(gap -> Format.check(gap.check()).toLowerCase(Locale.ROOT))
                .distinct()
                .collect(joining(", "));
        String next = switch (healing) {
            case WAITING -> "waiting for a source";
            case NEEDS_KEY -> "a source needs a key";
            case GAVE_UP -> "retries have ended";
            case NONE -> "to be checked by hand";
        };
        return checks.isEmpty() ? Optional.empty() : Optional.of("Gaps in %s: %s.".formatted(checks, next));
    }
}
