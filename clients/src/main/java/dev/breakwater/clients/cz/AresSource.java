package dev.breakwater.clients.cz;

import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.CircuitSource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Set;

/** Looks up Czech companies: the summary, and then the public register's entry for former names, insolvency and parties. */
@ApplicationScoped
public class AresSource extends CircuitSource<AresApi> implements Directory {
    private static final int PAGE_SIZE = 100;

    private final Clock clock;

    @Inject
    AresSource(CircuitRegistry circuits, Clock clock) {
        super(circuits.circuit(AresClient.class));
        this.clock = clock;
    }

    @Override
    public Set<Published> publishes() {
        return Set.of(Published.EVERY_COMPANY, Published.OFFICERS, Published.PROCEEDINGS, Published.VAT_NUMBERS);
    }

    @Override
    public Attempt<Matches> search(Country country, String name) {
        return circuit.call(
                api -> api.search(new AresApi.Search(name, 0, PAGE_SIZE)),
                AresWire.Search.class,
                reply -> AresMapper.matches(reply, LocalDate.now(clock)));
    }

    @Override
    public Attempt<CompanyRecord> record(CompanyQuery query) {
        RegistrationNumber number = query.requiredNumber();
        Attempt<AresWire.Summary> summary = circuit.lookUp(
                api -> api.summary(number.value()),
                AresWire.Summary.class,
                reply -> number.value().equals(reply.ico()) ? Result.answered(reply) : Result.anotherCompany(),
                Result.notFound());
        if (summary.value().isEmpty()) {
            return summary.unanswered();
        }
        Attempt<AresMapper.Details> details = details(number);
        // The summary identifies the company even when its entry cannot be read.
        return (details.failure().isPresent() ? summary : details.after(summary))
                .with(Result.answered(AresMapper.record(
                        summary.value().get(),
                        details.value().orElse(null),
                        details.outcome() != Outcome.NOT_FOUND,
                        LocalDate.now(clock))));
    }

    @Override
    public Attempt<Roster> rosterPart(CompanyQuery query, String part) {
        Attempt<AresMapper.Details> details = details(query.requiredNumber());
        return details.outcome() == Outcome.NOT_FOUND
                ? details.with(Result.answered(AresMapper.notInPublicRegister()))
                : details.then(found -> Result.answered(found.roster()));
    }

    private Attempt<AresMapper.Details> details(RegistrationNumber number) {
        return circuit.lookUp(
                api -> api.entry(number.value()),
                AresWire.Entries.class,
                reply -> AresMapper.details(number, reply),
                Result.notFound());
    }
}
