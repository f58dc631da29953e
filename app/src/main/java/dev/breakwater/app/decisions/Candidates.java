package dev.breakwater.app.decisions;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Submission;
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
    Candidates(CaseStore cases, Dispatcher dispatcher, Clock clock) {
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
            if (report != null
                    && !ambiguous
                            .lifecycle()
                            .refusals(Decision.Kind.REPLACE, report)
                            .isEmpty()) {
                throw alreadyPicked();
            } else if (report == null || report.version() != version) {
                throw Conflict.outdated(report == null ? 0 : report.version());
            } else if (candidate < 0 || candidate >= report.candidates().size()) {
                throw new InvalidInput("candidate", "The report has no such candidate.");
            }
            Company picked = report.candidates().get(candidate);
            Instant now = clock.instant();
            Case successor = Case.unsaved(Ids.at(now), request(picked, report.request()), null);
            String reason = "Picked %s, %s."
                    .formatted(picked.name(), Objects.toString(picked.registrationNumber(), picked.lei()));
            var decision =
                    new Decision(id, Decision.Kind.REPLACE, now, by, reason, version, null, null, successor.id());
            if (cases.save(
                            CaseUpdate.recording(ambiguous, decision),
                            handle -> BatchStore.replace(handle, id, successor))
                    .isEmpty()) {
                throw alreadyPicked();
            }
            dispatcher.wake(Job.Kind.FIRST_PASS);
            return successor.id();
        });
    }

    private static Submission request(Company picked, Submission asked) {
        if (picked.number().isEmpty() && picked.lei() == null) {
            throw new InvalidInput("candidate", "This candidate has no number by which to look it up.");
        }
        return InvestigationRequest.parse(new Submission(
                        picked.country(),
                        picked.number().map(RegistrationNumber::toString).orElse(null),
                        asked.name(),
                        asked.vatNumber(),
                        asked.lei() == null && picked.number().isEmpty() ? picked.lei() : asked.lei(),
                        asked.reference(),
                        asked.linkedinUrl(),
                        asked.parties()))
                .asSubmission();
    }

    private static Conflict alreadyPicked() {
        return new Conflict("The case has changed, or a candidate has been picked already. Reload the page.");
    }
}
