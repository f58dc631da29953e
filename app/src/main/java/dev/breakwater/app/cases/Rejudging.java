package dev.breakwater.app.cases;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Report;
import dev.breakwater.pipeline.Verdicts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps stored reports in line with the decisions on their hits, which can be made in other cases. */
@ApplicationScoped
public class Rejudging {
    private final CaseStore cases;
    private final DecisionStore trail;
    private final Clock clock;

    @Inject
    public Rejudging(CaseStore cases, DecisionStore trail, Clock clock) {
        this.cases = cases;
        this.trail = trail;
        this.clock = clock;
    }

    /** The version that the case is due, once the {@code coming} decisions are stored; empty if they change nothing. */
    public Optional<CaseStore.Amendment> due(Case stored, List<Decision> coming) {
        Report newest = requireNonNull(stored.report());
        return Verdicts.next(newest, clock.instant(), trail.onHitsOf(newest).with(coming))
                .map(next -> new CaseStore.Amendment(stored, next));
    }

    /** What a confirmation does to the other cases that dismissed a hit on its record. */
    public List<CaseStore.Amendment> dueElsewhere(Decision confirmation, List<Decision> coming) {
        return othersThatDismissed(confirmation)
                .flatMap(id -> cases.load(id).flatMap(stored -> due(stored, coming)).stream())
                .toList();
    }

    /** For the cases that were saved while the confirmation was on its way. */
    public void catchUpWith(Decision confirmation) {
        othersThatDismissed(confirmation).forEach(this::catchUp);
    }

    /**
     * The other half of that race: a hit may have been confirmed since this report read the decisions. Whichever of the
     * two is stored second sees the first. Returns the version that this added, if any.
     */
    public Optional<Report> afterSaving(Report saved) {
        return saved.dismissed().isEmpty() ? Optional.empty() : catchUp(saved.id());
    }

    private Optional<Report> catchUp(String id) {
        return cases.load(id)
                .flatMap(stored -> due(stored, List.of()))
                .flatMap(amendment -> cases.amend(amendment) ? Optional.of(amendment.next()) : catchUp(id));
    }

    private Stream<String> othersThatDismissed(Decision confirmation) {
        return trail.casesThatDismissed(requireNonNull(confirmation.hit()).record()).stream()
                .filter(id -> !id.equals(confirmation.investigation()));
    }
}
