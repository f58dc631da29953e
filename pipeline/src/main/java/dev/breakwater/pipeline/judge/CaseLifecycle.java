package dev.breakwater.pipeline.judge;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.PartyId;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.report.CaseState;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a case stands, and every way in which that changes. An approval covers what the approver saw, and no more.
 *
 * @param decidedOn the version on which the case was approved or rejected, while it is
 */
public record CaseLifecycle(CaseState state, @Nullable Report decidedOn) {
    public static final CaseLifecycle OPEN = new CaseLifecycle(CaseState.OPEN, null);

    /** How long an approval may go on resting on a check that has failed to refresh ever since. */
    private static final Duration OLDEST_ANSWER = Duration.ofDays(365);

    /** Why a person may not make this decision on the newest version; empty if they may. */
    public List<String> refusals(Decision.Kind kind, Report newest) {
        if (state == CaseState.REPLACED) {
            return List.of("A candidate was picked for this case, and has a case of its own.");
        }
        if (kind == Decision.Kind.REPLACE && !state.awaitsDecision()) {
            return List.of(
                    "The case has been decided, and a pick would set that aside. Read its trail, and start a new case if one is needed.");
        }
        return kind == Decision.Kind.APPROVE ? Approval.of(newest).blockers() : List.of();
    }

    /** The case once this entry is in its trail. */
    public CaseLifecycle after(Decision entry, Report newest) {
        return switch (entry.kind()) {
            case APPROVE -> new CaseLifecycle(CaseState.APPROVED, newest);
            case REJECT -> new CaseLifecycle(CaseState.REJECTED, newest);
            case REPLACE -> new CaseLifecycle(CaseState.REPLACED, null);
            case REOPEN -> new CaseLifecycle(CaseState.REOPENED, null);
            case CONFIRM, DISMISS, LAPSE -> this;
        };
    }

    /** The entry that a new version calls for, if it shows something that whoever decided the case did not see. */
    public Optional<Decision> reopening(Report next) {
        if (decidedOn == null) {
            return Optional.empty();
        }
        List<String> reasons = state == CaseState.APPROVED
                ? unseen(decidedOn, next)
                : next.findings().stream()
                        .filter(finding ->
                                decidedOn.findings().stream().noneMatch(seen -> Findings.continues(seen, finding)))
                        .map(Finding::summary)
                        .toList();
        return reasons.isEmpty()
                ? Optional.empty()
                : Optional.of(Decision.automatic(Decision.Kind.REOPEN, next, String.join(" ", reasons), null));
    }

    /** Whether someone who is about to approve the version that they have {@code seen} need not read the {@code next}. */
    public static boolean addsNothing(Report seen, Report next) {
        Approval approval = Approval.of(next);
        return unseen(seen, next).isEmpty()
                && approval.blockers().isEmpty()
                && approval.gapsToAcknowledge().stream()
                        .allMatch(gap -> seen.gaps().stream().anyMatch(gap::isAbout))
                && approval.findingsToAcknowledge().stream()
                        .allMatch(finding -> seen.finding(finding.id())
                                .filter(then -> then.kind() == finding.kind())
                                .isPresent());
    }

    /** What an approval of the version that was {@code seen} does not cover in the {@code next}, each as a sentence. */
    private static List<String> unseen(Report seen, Report next) {
        return Stream.of(
                        newFindings(seen, next),
                        newProofs(seen, next),
                        newParties(seen, next),
                        otherCompany(seen, next),
                        lastingGaps(seen, next))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    private static Stream<String> newFindings(Report seen, Report next) {
        return next.findings().stream()
                .filter(finding -> Approval.blocker(finding).isPresent()
                        || !Findings.showedAllOf(
                                seen.findings().stream()
                                        .filter(then -> Findings.continues(then, finding)
                                                && (then.is(Verdict.Kind.CONFIRMED)
                                                        || !finding.is(Verdict.Kind.CONFIRMED)))
                                        .toList(),
                                finding))
                .map(Finding::withVerdict);
    }

    /** A hit by identifier needs the approver's acknowledgement, even if it arrives dismissed from another case. */
    private static Stream<String> newProofs(Report seen, Report next) {
        return next.dismissed().stream()
                .filter(finding -> Approval.isProven(finding)
                        && seen.dismissed().stream()
                                .noneMatch(then -> Approval.isProven(then) && Findings.continues(then, finding)))
                .map(Finding::withVerdict);
    }

    private static Stream<String> newParties(Report seen, Report next) {
        Map<PartyId, List<Party>> seenById = seen.parties().stream().collect(Collectors.groupingBy(Party::requiredId));
        return next.parties().stream().flatMap(party -> {
            List<Party> then = seenById.getOrDefault(party.requiredId(), List.of());
            if (then.isEmpty()) {
                return Stream.of(party.name() + " is a new party.");
            }
            // Sources word a role in their own ways, so only the same source's can have changed.
            boolean hasNewRole = hasSameSource(seen, next, CheckId.PARTIES)
                    && !then.stream()
                            .flatMap(known -> known.roles().stream())
                            .toList()
                            .containsAll(party.roles());
            return owns(party) && (hasNewRole || then.stream().noneMatch(CaseLifecycle::owns))
                    ? Stream.of(party.name() + " is a new owner, or an owner in a new role.")
                    : Stream.empty();
        });
    }

    private static boolean owns(Party party) {
        return party.ties().stream().anyMatch(tie -> tie.relation() != Party.Relation.OFFICER);
    }

    private static Stream<String> otherCompany(Report seen, Report next) {
        Company then = seen.company();
        Company now = next.company();
        List<String> reasons = new ArrayList<>();
        if (now.name() != null && !isSameName(seen, next, now.name())) {
            reasons.add("The company is now named %s.".formatted(now.name()));
        }
        if (then.status() != now.status()) {
            reasons.add("The company's status is now %s.".formatted(now.status()));
        }
        if (then.number()
                .flatMap(one -> now.number().filter(other -> !one.hasSameValue(other)))
                .isPresent()) {
            reasons.add("The company's number is now %s.".formatted(now.registrationNumber()));
        }
        return reasons.stream();
    }

    /** Another source may leave out the legal form, or lead with another of the names that were seen. */
    private static boolean isSameName(Report seen, Report next, String name) {
        CompanyName now = CompanyName.of(name);
        return hasSameSource(seen, next, CheckId.IDENTITY)
                ? seen.company().name() != null
                        && CompanyName.of(seen.company().name()).isExactly(now)
                : seen.company().names().stream().map(CompanyName::of).anyMatch(now::fits);
    }

    private static boolean hasSameSource(Report one, Report other, CheckId check) {
        return one.check(check).map(Check::source).equals(other.check(check).map(Check::source));
    }

    /** An outage reopens nothing, because the earlier answers are kept and the case heals. That cannot go on for ever. */
    private static Stream<String> lastingGaps(Report seen, Report next) {
        return next.gaps().stream()
                .filter(gap -> (gap.required() || gap.check() == CheckId.SANCTIONS)
                        && seen.gaps().stream().noneMatch(gap::isAbout))
                .filter(gap -> !gap.remedy().isPassingOutage()
                        || gap.isOfUnnamedParties()
                        || next.check(gap.check())
                                .map(Check::asOf)
                                .filter(lastTrue -> lastTrue.plus(OLDEST_ANSWER).isBefore(next.createdAt()))
                                .isPresent())
                .map(Gap::reason);
    }
}
