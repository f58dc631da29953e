package dev.breakwater.app.decisions;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.cases.Case;
import dev.breakwater.app.cases.CaseRunner;
import dev.breakwater.app.cases.CaseStore;
import dev.breakwater.app.cases.CaseUpdate;
import dev.breakwater.app.cases.Rejudging;
import dev.breakwater.app.cases.Trail;
import dev.breakwater.app.support.Conflict;
import dev.breakwater.app.support.FreeText;
import dev.breakwater.pipeline.judge.Approval;
import dev.breakwater.pipeline.judge.CaseLifecycle;
import dev.breakwater.pipeline.judge.Scene;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes people's decisions on findings and on cases. */
@ApplicationScoped
public class Decisions {
    public static final int LONGEST_REASON = 2000;

    private static final int LONGEST_NAME = 200;
    private static final List<Decision.Kind> ON_OFFER =
            List.of(Decision.Kind.CONFIRM, Decision.Kind.DISMISS, Decision.Kind.APPROVE, Decision.Kind.REJECT);

    private final CaseStore cases;
    private final Trail trail;
    private final CaseRunner runner;
    private final Rejudging rejudging;
    private final Clock clock;

    @Inject
    public Decisions(CaseStore cases, Trail trail, CaseRunner runner, Rejudging rejudging, Clock clock) {
        this.cases = cases;
        this.trail = trail;
        this.runner = runner;
        this.rejudging = rejudging;
        this.clock = clock;
    }

    /** Empty if there is no such case. */
    public Optional<Decision> decide(String id, DecisionRequest request, @Nullable String signedIn) {
        return cases.load(id).flatMap(stored -> {
            Decision decision = checked(request, signedIn, stored);
            boolean saved = switch (decision.kind()) {
                case APPROVE -> approve(stored, decision);
                case REJECT -> runner.save(CaseUpdate.recording(stored, decision));
                default -> settleFinding(stored, decision);
            };
            // A save fails only when something else got in between, and then the case is read again.
            return saved ? Optional.of(decision) : decide(id, request, signedIn);
        });
    }

    /** The name under which a decision is recorded. */
    public static String decider(@Nullable String given, @Nullable String signedIn) {
        String name = signedIn == null ? FreeText.required("name", given, LONGEST_NAME) : signedIn;
        if (Words.key(name).equals(Words.key(Decision.AUTOMATIC))) {
            throw new InvalidInput(
                    "name",
                    "%s is the name of the trail's automatic entries. Decide under your own name."
                            .formatted(Decision.AUTOMATIC));
        }
        return name;
    }

    private boolean settleFinding(Case stored, Decision decision) {
        boolean saved = runner.save(runner.rejudged(stored, decision));
        if (saved) {
            rejudging.followConfirmations();
        }
        return saved;
    }

    /** A list may have changed, or a dismissal lapsed, since the report was written. The approver must see what came of it. */
    private boolean approve(Case stored, Decision approval) {
        CaseUpdate update = runner.rejudged(stored, approval);
        if (!update.addsVersion() || CaseLifecycle.addsNothing(requireNonNull(stored.report()), update.next())) {
            return runner.save(update);
        } else if (runner.save(update.withoutDecision())) {
            throw Conflict.outdated(update.next().version());
        }
        return false;
    }

    private Decision checked(DecisionRequest request, @Nullable String signedIn, Case stored) {
        Decision.Kind kind = ON_OFFER.stream()
                .filter(offered -> offered.name().equalsIgnoreCase(request.kind()))
                .findFirst()
                .orElseThrow(() -> new InvalidInput("kind", "The kind is one of " + ON_OFFER + "."));
        String by = decider(request.name(), signedIn);
        String reason = FreeText.required("reason", request.reason(), LONGEST_REASON);
        Optional<String> acknowledgement =
                FreeText.optional("acknowledgement", request.acknowledgement(), LONGEST_REASON);
        boolean isOnFinding = kind == Decision.Kind.CONFIRM || kind == Decision.Kind.DISMISS;
        if (isOnFinding == (request.hit() == null)) {
            throw new InvalidInput("hit", "CONFIRM and DISMISS need a finding's id. APPROVE and REJECT take none.");
        } else if (request.version() == null) {
            throw new InvalidInput("version", "Give the version of the report that you saw.");
        }
        Report report = seen(stored, request.version(), by);
        Finding finding = request.hit() == null
                ? null
                : report.finding(request.hit())
                        .orElseThrow(() -> new InvalidInput("hit", "The newest version has no finding with this id."));
        requireAllowed(kind, stored.lifecycle(), report, isOnFinding ? null : request.decision());
        if (acknowledgement.isEmpty()) {
            requireNothingToAcknowledge(kind, report, finding);
        }
        return new Decision(
                stored.id(),
                kind,
                clock.instant(),
                by,
                reason,
                request.version(),
                finding == null ? null : new Scene(report).describe(finding),
                kind == Decision.Kind.APPROVE || kind == Decision.Kind.DISMISS ? acknowledgement.orElse(null) : null,
                null);
    }

    /** The newest report, provided that it differs from the one that was seen only by the decider's own decisions. */
    private Report seen(Case stored, int version, String by) {
        Report newest = stored.report();
        if (newest == null) {
            throw new Conflict("The case has no report yet.");
        } else if (version < 1 || version > newest.version()) {
            throw new InvalidInput("version", "The case has versions 1 to %d.".formatted(newest.version()));
        } else if (version < newest.version()
                && version + trail.versionsMadeBy(by, stored.id(), version) < newest.version()) {
            throw Conflict.outdated(newest.version());
        }
        return newest;
    }

    private static void requireAllowed(
            Decision.Kind kind, CaseLifecycle lifecycle, Report report, @Nullable String seenAs) {
        List<String> refusals = lifecycle.refusals(kind, report);
        if (!refusals.isEmpty()) {
            throw new Conflict((kind == Decision.Kind.APPROVE ? "The case cannot be approved. " : "")
                    + String.join(" ", refusals));
        } else if (seenAs != null && !seenAs.equalsIgnoreCase(lifecycle.state().name())) {
            throw new Conflict("The case has become %s since you saw it. Read its trail, and decide again."
                    .formatted(lifecycle.state()));
        }
    }

    private static void requireNothingToAcknowledge(Decision.Kind kind, Report report, @Nullable Finding finding) {
        Approval approval = Approval.of(report);
        if (kind == Decision.Kind.APPROVE && approval.needsAcknowledgement()) {
            throw new InvalidInput(
                    "acknowledgement",
                    "Acknowledge in writing why you approve against this. "
                            + String.join(" ", approval.toAcknowledge()));
        } else if (kind == Decision.Kind.DISMISS && finding != null && Approval.isProven(finding)) {
            throw new InvalidInput(
                    "acknowledgement",
                    "The listed record has this party's own register number or LEI. Acknowledge in writing why it is not the party all the same.");
        }
    }
}
