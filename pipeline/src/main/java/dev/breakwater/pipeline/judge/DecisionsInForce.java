package dev.breakwater.pipeline.judge;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.fact.Party;
import dev.breakwater.api.report.DecidedFinding;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.ListHit;
import dev.breakwater.api.report.PartyFinding;
import dev.breakwater.api.report.RecordFinding;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Verdict;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The confirmations and dismissals, from all cases of some parties, that no later entry in their own case has undone. */
public record DecisionsInForce(List<Decision> confirmations, List<Decision> dismissals) {
    public static final DecisionsInForce NONE = new DecisionsInForce(List.of(), List.of());

    private static final int MONTHS_A_DISMISSAL_HOLDS = 12;

    /** Each case's entries must come in their order. */
    public DecisionsInForce with(List<Decision> entries) {
        List<Decision> confirmed = new ArrayList<>(confirmations);
        List<Decision> dismissed = new ArrayList<>(dismissals);
        for (Decision entry :
                entries.stream().filter(entry -> entry.hit() != null).toList()) {
            Predicate<Decision> isUndone = earlier -> earlier.investigation().equals(entry.investigation())
                    && isOnSameFinding(earlier, about(entry).finding(), PartyIdentity.of(about(entry)));
            if (entry.kind() == Decision.Kind.DISMISS) {
                // Dismissing a namesake's hit, which did not show the confirmation, does not take that back.
                Finding shown = about(entry).finding();
                confirmed.removeIf(
                        isUndone.and(earlier -> shown.is(Verdict.Kind.CONFIRMED) || isOnVeryFinding(earlier, shown)));
                dismissed.add(entry);
            } else {
                dismissed.removeIf(isUndone);
            }
            if (entry.kind() == Decision.Kind.CONFIRM) {
                confirmed.add(entry);
            }
        }
        return new DecisionsInForce(confirmed, dismissed);
    }

    /** The confirmations in other cases of what may be this hit. */
    public List<Decision> confirmedElsewhere(Finding finding, Scene scene) {
        return confirmationsOf(finding, scene.partyOf(finding), scene.investigation())
                .filter(confirmation -> !isOf(confirmation, scene.investigation()))
                .toList();
    }

    /** The entries that end this case's dismissals of hits that were since confirmed elsewhere. They outlive that case. */
    public List<Decision> lapsesIn(Report report) {
        return dismissals.stream()
                .filter(dismissal -> isOf(dismissal, report.id())
                        && confirmationsOf(about(dismissal).finding(), PartyIdentity.of(about(dismissal)), report.id())
                                .anyMatch(confirmation -> !overrules(dismissal, confirmation, report.id())))
                .map(dismissal -> Decision.automatic(
                        Decision.Kind.LAPSE, report, "The hit was confirmed in another case.", dismissal.hit()))
                .distinct()
                .toList();
    }

    /**
     * What people have confirmed about this case's parties, as findings of this case. Its own confirmations are in its
     * findings already, except for a party who was not there {@code before}, or was under another id.
     */
    Stream<Finding> confirmedOnPartiesOf(Scene scene, List<Party> before) {
        return confirmations.stream().flatMap(confirmation -> {
            boolean isOwn = isOf(confirmation, scene.investigation());
            return scene.carryOver(
                    about(confirmation),
                    isOwn,
                    party -> !(isOwn && before.stream().anyMatch(known -> party.equals(known.id())))
                            && !scene.hasOtherPartyFor(confirmation, party));
        });
    }

    @Nullable
    Verdict verdict(Finding finding, Scene scene, Instant now) {
        Predicate<Decision> mayApply =
                decision -> !(finding instanceof PartyFinding hit && scene.hasOtherPartyFor(decision, hit.party()));
        return new DecisionsInForce(
                        confirmations.stream().filter(mayApply).toList(),
                        dismissals.stream().filter(mayApply).toList())
                .verdictAmongThese(finding, scene, now);
    }

    private @Nullable Verdict verdictAmongThese(Finding finding, Scene scene, Instant now) {
        String own = scene.investigation();
        PartyIdentity party = scene.partyOf(finding);
        return latest(confirmations.stream()
                        .filter(decision -> isOf(decision, own) && isOnSameFinding(decision, finding, party)))
                .or(() -> dismissal(finding, party, own, now))
                .or(() -> latest(confirmations.stream()
                        .filter(decision -> PartyIdentity.of(about(decision)).is(party, isOf(decision, own))
                                && Findings.pointToTheSame(about(decision).finding(), finding, ListedRecords::areOne))))
                .map(DecisionsInForce::asVerdict)
                .orElse(null);
    }

    /** Several dismissals can clear one hit together, when each saw some of its records. */
    private Optional<Decision> dismissal(Finding finding, PartyIdentity party, String own, Instant now) {
        List<Decision> against = confirmationsOf(finding, party, own).toList();
        List<Decision> holding = dismissals.stream()
                .filter(dismissal -> now.isBefore(end(dismissal))
                        && Findings.pointToTheSame(about(dismissal).finding(), finding, ListedRecords::areOne)
                        && reaches(dismissal, finding, party, own)
                        && against.stream().allMatch(confirmation -> overrules(dismissal, confirmation, own)))
                .toList();
        Predicate<List<Decision>> suffice = some -> Findings.showedAllOf(
                some.stream().map(dismissal -> about(dismissal).finding()).toList(), finding);
        // Where it takes several, the hit is open again when the first of them lapses.
        return latest(holding.stream().filter(alone -> suffice.test(List.of(alone))))
                .or(() -> holding.stream()
                        .min(Comparator.comparing(Decision::at))
                        .filter(first -> suffice.test(holding)));
    }

    /** To say that one source's record is wrong says nothing of another source's, or of the same record next year. */
    private static boolean reaches(Decision dismissal, Finding finding, PartyIdentity party, String own) {
        return finding instanceof RecordFinding
                ? isOf(dismissal, own) && about(dismissal).finding().source().equals(finding.source())
                : PartyIdentity.of(about(dismissal)).showedAllOf(party, isOf(dismissal, own));
    }

    /** Against another case's confirmation, a dismissal holds only in its own case, and only if it came later. */
    private static boolean overrules(Decision dismissal, Decision confirmation, String own) {
        return isOf(dismissal, own)
                && (isOf(confirmation, own) || dismissal.at().isAfter(confirmation.at()));
    }

    private Stream<Decision> confirmationsOf(Finding finding, PartyIdentity party, String own) {
        return confirmations.stream()
                .filter(decision -> PartyIdentity.of(about(decision)).mayBe(party, isOf(decision, own))
                        && Findings.pointToTheSame(about(decision).finding(), finding, ListedRecords::mayBeOne));
    }

    /** For a decision and a finding of one case. */
    private static boolean isOnSameFinding(Decision decision, Finding finding, PartyIdentity party) {
        DecidedFinding decided = about(decision);
        return isOnVeryFinding(decision, finding)
                || (PartyIdentity.of(decided).mayBe(party, true)
                        && Findings.pointToTheSame(decided.finding(), finding, ListHit.Sighting::isRecordOf));
    }

    private static boolean isOnVeryFinding(Decision decision, Finding finding) {
        return about(decision).id().equals(finding.id())
                || Findings.continues(about(decision).finding(), finding);
    }

    private static Optional<Decision> latest(Stream<Decision> decisions) {
        return decisions.reduce((one, other) -> one.at().isAfter(other.at()) ? one : other);
    }

    private static boolean isOf(Decision decision, String investigation) {
        return decision.investigation().equals(investigation);
    }

    private static DecidedFinding about(Decision decision) {
        return requireNonNull(decision.hit());
    }

    private static Instant end(Decision dismissal) {
        return dismissal
                .at()
                .atZone(ZoneOffset.UTC)
                .plusMonths(MONTHS_A_DISMISSAL_HOLDS)
                .toInstant();
    }

    private static Verdict asVerdict(Decision decision) {
        boolean confirms = decision.kind() == Decision.Kind.CONFIRM;
        return new Verdict(
                confirms ? Verdict.Kind.CONFIRMED : Verdict.Kind.DISMISSED,
                decision.by(),
                decision.reason(),
                decision.at(),
                confirms ? null : end(decision),
                decision.investigation());
    }
}
