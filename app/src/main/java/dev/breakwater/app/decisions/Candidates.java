package dev.breakwater.app.decisions;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.batches.BatchStore;
import dev.breakwater.app.cases.Case;
import dev.breakwater.app.cases.CaseStore;
import dev.breakwater.app.cases.CaseUpdate;
import dev.breakwater.app.jobs.Dispatcher;
import dev.breakwater.app.jobs.Job;
import dev.breakwater.app.support.Conflict;
import dev.breakwater.app.support.Ids;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lets a person say which company an ambiguous name meant. */
@ApplicationScoped
public class Candidates {
    private final CaseStore cases;
    private final Dispatcher dispatcher;
    private final Clock clock;

    @Inject
    public Candidates(CaseStore cases, Dispatcher dispatcher, Clock clock) {
        this.cases = cases;
        this.dispatcher = dispatcher;
        this.clock = clock;
    }

    /** Starts a case for one of a report's candidates, in place of the ambiguous one, and returns its id. */
    public Optional<String> pick(
            String id, int version, int candidate, @Nullable String name, @Nullable String signedIn) {
        String by = Decisions.decider(name, signedIn);
        return cases.load(id).map(ambiguous -> {
            Report report = ambiguous.report();
            List<String> refusals =
                    report == null ? List.of() : ambiguous.lifecycle().refusals(Decision.Kind.REPLACE, report);
            if (!refusals.isEmpty()) {
                throw new Conflict(String.join(" ", refusals));
            } else if (report == null || report.version() != version) {
                throw Conflict.outdated(report == null ? 0 : report.version());
            } else if (candidate < 0 || candidate >= report.candidates().size()) {
                throw new InvalidInput("candidate", "The report has no such candidate.");
            }
            Company picked = report.candidates().get(candidate);
            Instant now = clock.instant();
            Case successor = Case.unsaved(Ids.at(now), PickedRequest.of(picked, report), null);
            String reason = "Picked %s, %s."
                    .formatted(picked.name(), Objects.toString(picked.registrationNumber(), picked.lei()));
            var decision =
                    new Decision(id, Decision.Kind.REPLACE, now, by, reason, version, null, null, successor.id());
            if (cases.save(
                            CaseUpdate.recording(ambiguous, decision),
                            handle -> BatchStore.replace(handle, id, successor))
                    .isEmpty()) {
                throw new Conflict("The case has changed since you saw it. Reload the page.");
            }
            dispatcher.wake(Job.Kind.FIRST_PASS);
            return successor.id();
        });
    }
}
