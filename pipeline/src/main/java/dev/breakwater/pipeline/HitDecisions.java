package dev.breakwater.pipeline;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Verdict;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The decisions of all cases on some listed records, each case's in order, and what follows from them for one hit. */
public record HitDecisions(List<Decision> all) {
    private static final int MONTHS_A_DISMISSAL_HOLDS = 12;

    public HitDecisions with(List<Decision> later) {
        return new HitDecisions(Stream.concat(all.stream(), later.stream()).toList());
    }

    /** A confirmation holds in its own case. A dismissal reaches other cases too, unless it contradicts one. */
    @Nullable
    Verdict verdict(Finding finding, Report report) {
        Decision.About hit = HitIdentity.of(finding, report);
        Optional<Decision> confirmed = standing(Decision.Kind.CONFIRM, hit)
                .filter(decision -> isOwn(decision, report) && HitIdentity.shareAName(about(decision), hit))
                .reduce((earlier, later) -> later);
        if (confirmed.isPresent()) {
            return verdict(Verdict.Kind.CONFIRMED, confirmed.get(), null);
        }
        boolean isDisputed = confirmedElsewhere(hit, report).findAny().isPresent();
        return standing(Decision.Kind.DISMISS, hit)
                .filter(decision -> (isOwn(decision, report) || !isDisputed)
                        && HitIdentity.covers(about(decision), hit, isOwn(decision, report))
                        && report.createdAt().isBefore(end(decision)))
                .max(Comparator.comparing(Decision::at))
                .map(decision -> verdict(Verdict.Kind.DISMISSED, decision, end(decision)))
                .orElse(null);
    }

    /** The confirmations that stand in other cases, of what may be this party. */
    public List<Decision> confirmedElsewhere(Finding finding, Report report) {
        return confirmedElsewhere(HitIdentity.of(finding, report), report).toList();
    }

    private Stream<Decision> confirmedElsewhere(Decision.About hit, Report report) {
        return standing(Decision.Kind.CONFIRM, hit)
                .filter(decision -> !isOwn(decision, report) && HitIdentity.mayBeOne(about(decision), hit));
    }

    /** Entries that end other cases' dismissals. Each is in that case's trail, and so outlives the confirming case. */
    public List<Decision> lapsesAfter(Decision confirmation) {
        return standing(Decision.Kind.DISMISS, about(confirmation))
                .filter(dismissal -> !dismissal.investigation().equals(confirmation.investigation())
                        && HitIdentity.mayBeOne(about(dismissal), about(confirmation)))
                .map(dismissal -> new Decision(
                        dismissal.investigation(),
                        Decision.Kind.LAPSE,
                        confirmation.at(),
                        Decision.BREAKWATER,
                        "The hit was confirmed in another case.",
                        dismissal.version(),
                        dismissal.hit(),
                        null,
                        null))
                .distinct()
                .toList();
    }

    /** Those of one kind on the hit's record that no entry of another kind has since undone in their own case. */
    private Stream<Decision> standing(Decision.Kind kind, Decision.About hit) {
        List<Decision> standing = new ArrayList<>();
        for (Decision decision : all) {
            if (!about(decision).record().equals(hit.record())) {
                continue;
            }
            if (decision.kind() == kind) {
                standing.add(decision);
            } else if (kind == Decision.Kind.DISMISS || decision.kind() == Decision.Kind.DISMISS) {
                standing.removeIf(earlier -> earlier.investigation().equals(decision.investigation())
                        && HitIdentity.shareAName(about(earlier), about(decision)));
            }
        }
        return standing.stream();
    }

    private static boolean isOwn(Decision decision, Report report) {
        return decision.investigation().equals(report.id());
    }

    private static Decision.About about(Decision decision) {
        return requireNonNull(decision.hit());
    }

    private static Instant end(Decision dismissal) {
        return dismissal
                .at()
                .atZone(ZoneOffset.UTC)
                .plusMonths(MONTHS_A_DISMISSAL_HOLDS)
                .toInstant();
    }

    private static Verdict verdict(Verdict.Kind kind, Decision decision, @Nullable Instant until) {
        return new Verdict(kind, decision.by(), decision.reason(), decision.at(), until, decision.investigation());
    }
}
