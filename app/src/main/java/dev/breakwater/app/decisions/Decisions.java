package dev.breakwater.app.decisions;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.cases.Case;
import dev.breakwater.app.cases.CaseList;
import dev.breakwater.app.cases.CaseState;
import dev.breakwater.app.cases.CaseStore;
import dev.breakwater.app.cases.DecisionStore;
import dev.breakwater.app.cases.Rejudging;
import dev.breakwater.app.support.Conflict;
import dev.breakwater.app.support.FreeText;
import dev.breakwater.pipeline.Approval;
import dev.breakwater.pipeline.HitDecisions;
import dev.breakwater.pipeline.HitIdentity;
import dev.breakwater.pipeline.Verdicts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes people's decisions on hits and on cases. */
@ApplicationScoped
public class Decisions {
    public static final int LONGEST_REASON = 2000;
    private static final int LONGEST_NAME = 200;
    private static final Set<Decision.Kind> ON_OFFER = EnumSet.range(Decision.Kind.CONFIRM, Decision.Kind.REJECT);

    private final CaseStore cases;
    private final DecisionStore trail;
    private final CaseList list;
    private final Rejudging rejudging;
    private final Clock clock;

    /**
     * A decision as the caller wrote it.
     *
     * @param kind CONFIRM or DISMISS with a {@code hit}, or APPROVE or REJECT
     * @param version the version that was seen
     * @param decision the state in which the case was seen, so that nobody overrules a colleague unawares
     * @param name who decides; with sign-in, the token says that instead
     */
    public record Order(
            @Nullable String kind,
            @Nullable Integer version,
            @Nullable String decision,
            @Nullable String hit,
            @Nullable String reason,
            @Nullable String name,
            @Nullable String acknowledgement) {}

    @Inject
    Decisions(CaseStore cases, DecisionStore trail, CaseList list, Rejudging rejudging, Clock clock) {
        this.rejudging = rejudging;
        this.cases = cases;
        this.trail = trail;
        this.list = list;
        this.clock = clock;
    }

    /** Empty if there is no such case. */
    public Optional<Decision> decide(String id, Order order, @Nullable String signedIn) {
        return cases.load(id).flatMap(stored -> {
            Decision decision = checked(order, signedIn, stored);
            boolean saved =
                    decision.hit() == null ? saveOnCase(decision, stored, order.decision) : saveOnHit(decision, stored);
            // A save fails only when a pass got in between, and then the case is read again.
            return saved ? Optional.of(decision) : decide(id, order, signedIn);
        });
    }

    private Decision checked(Order order, @Nullable String signedIn, Case stored) {
        Decision.Kind kind = ON_OFFER.stream()
                .filter(offered -> offered.name().equalsIgnoreCase(order.kind))
                .findFirst()
                .orElseThrow(() -> new InvalidInput("kind", "The kind is one of " + ON_OFFER + "."));
        String by = decider(order.name, signedIn);
        String reason = FreeText.required("reason", order.reason, LONGEST_REASON);
        Optional<String> acknowledgement = FreeText.optional("acknowledgement", order.acknowledgement, LONGEST_REASON);
        boolean isOnHit = kind == Decision.Kind.CONFIRM || kind == Decision.Kind.DISMISS;
        if (isOnHit == (order.hit == null)) {
            throw new InvalidInput("hit", "CONFIRM and DISMISS need a hit's id. APPROVE and REJECT take none.");
        } else if (order.version == null) {
            throw new InvalidInput("version", "Give the version of the report that you saw.");
        }
        Report report = seen(stored, order.version, by);
        if (kind == Decision.Kind.APPROVE) {
            requireApprovable(stored, acknowledgement.isPresent());
        }
        return new Decision(
                stored.id(),
                kind,
                clock.instant(),
                by,
                reason,
                order.version,
                isOnHit ? hit(report, order.hit) : null,
                kind == Decision.Kind.APPROVE ? acknowledgement.orElse(null) : null,
                null);
    }

    /** The newest report, provided that it differs from the one that was seen only by the decider's own decisions. */
    private Report seen(Case stored, int version, String by) {
        Report newest = stored.report();
        if (newest == null) {
            throw new Conflict("The case has no report yet.");
        } else if (version < 1 || version > newest.version()) {
            throw new InvalidInput("version", "The case has versions 1 to %d.".formatted(newest.version()));
        } else if (version + trail.versionsMadeBy(by, stored.id(), version) < newest.version()) {
            throw Conflict.outdated(newest.version());
        }
        return newest;
    }

    private void requireApprovable(Case stored, boolean acknowledged) {
        Report report = requireNonNull(stored.report());
        // A dismissal may have lapsed since the report was written.
        Optional<CaseStore.Amendment> lapsed = rejudging
                .due(stored, List.of())
                .filter(due -> !due.next().findingsSince(report).isEmpty());
        if (lapsed.isPresent()) {
            cases.amend(lapsed.get());
            throw Conflict.outdated(lapsed.get().next().version());
        }
        Approval approval = Approval.of(report);
        if (!approval.blockers().isEmpty()) {
            throw new Conflict("The case cannot be approved. " + String.join(" ", approval.blockers()));
        } else if (!acknowledged && !approval.gapsToAcknowledge().isEmpty()) {
            throw new InvalidInput(
                    "acknowledgement",
                    "Acknowledge in writing that these required checks have gaps: %s."
                            .formatted(approval.gapsToAcknowledge().stream()
                                    .map(gap -> gap.check().toString())
                                    .distinct()
                                    .collect(joining(", "))));
        }
    }

    private boolean saveOnCase(Decision decision, Case stored, @Nullable String seenAs) {
        CaseList.Summary now = list.one(stored.id()).orElse(null);
        if (now == null || now.version() != requireNonNull(stored.report()).version()) {
            return false;
        } else if (seenAs != null && !seenAs.equalsIgnoreCase(now.decision().name())) {
            throw new Conflict("The case has become %s since you saw it. Read its trail, and decide again."
                    .formatted(now.decision()));
        }
        return trail.settle(
                decision, decision.kind() == Decision.Kind.APPROVE ? CaseState.APPROVED : CaseState.REJECTED, now);
    }

    private boolean saveOnHit(Decision decision, Case stored) {
        Report newest = requireNonNull(stored.report());
        HitDecisions earlier = trail.onHitsOf(newest);
        boolean confirms = decision.kind() == Decision.Kind.CONFIRM;
        List<Decision> entries = Stream.concat(
                        Stream.of(decision), confirms ? earlier.lapsesAfter(decision).stream() : Stream.empty())
                .toList();
        Report next = Verdicts.apply(newest.nextVersion(decision.at()), newest, earlier.with(entries));
        boolean saved = cases.amend(
                new CaseStore.Amendment(stored, next),
                entries,
                confirms ? rejudging.dueElsewhere(decision, entries) : List.of());
        if (saved) {
            rejudging.afterSaving(next);
        }
        if (saved && confirms) {
            rejudging.catchUpWith(decision);
        }
        return saved;
    }

    private static Decision.About hit(Report report, @Nullable String id) {
        return Verdicts.identified(report).stream()
                .filter(finding -> finding.isHit() && Objects.equals(finding.id(), id))
                .findFirst()
                .map(finding -> HitIdentity.of(finding, report))
                .orElseThrow(() -> new InvalidInput("hit", "The newest version has no hit with this id."));
    }

    /** The name under which a decision is recorded. */
    public static String decider(@Nullable String given, @Nullable String signedIn) {
        return signedIn == null ? FreeText.required("name", given, LONGEST_NAME) : signedIn;
    }
}
