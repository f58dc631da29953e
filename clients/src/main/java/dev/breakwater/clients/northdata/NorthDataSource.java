package dev.breakwater.clients.northdata;

import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.CircuitSource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Set;
import java.util.function.Function;

/**
 * Looks up companies and their parties in any country. The two are separate requests, because asking for former names
 * also mixes former officers into the reply. A company is billed once a month however often it is asked for.
 */
@ApplicationScoped
public class NorthDataSource extends CircuitSource<NorthDataApi> implements Directory {
    private static final int SUGGESTIONS = 25;

    private final Clock clock;

    @Inject
    NorthDataSource(CircuitRegistry circuits, Clock clock) {
        super(circuits.circuit(NorthDataClient.class));
        this.clock = clock;
    }

    @Override
    public Set<Published> publishes() {
        return Set.of(Published.OFFICERS, Published.PROCEEDINGS);
    }

    @Override
    public Attempt<Matches> search(Country country, String name) {
        return circuit.call(
                api -> api.suggest(circuit.key(), name, "company", country.code(), SUGGESTIONS),
                NorthDataWire.Suggestions.class,
                reply -> NorthDataMapper.matches(country, reply, SUGGESTIONS));
    }

    @Override
    public Attempt<CompanyRecord> record(CompanyQuery query) {
        return company(query, false, entry -> NorthDataMapper.record(query, entry));
    }

    @Override
    public Attempt<Roster> rosterPart(CompanyQuery query, String part) {
        return company(query, true, entry -> NorthDataMapper.roster(query, entry, LocalDate.now(clock)));
    }

    private <T> Attempt<T> company(
            CompanyQuery query, boolean parties, Function<NorthDataWire.Entry, Result<T>> mapper) {
        RegistrationNumber number = query.number();
        return circuit.lookUp(
                api -> api.company(
                        circuit.key(),
                        number == null ? null : RegisterIds.write(number),
                        number == null ? null : number.court(),
                        query.name(),
                        query.city(),
                        /* history= */ !parties,
                        /* events= */ !parties,
                        /* representatives= */ parties,
                        /* owners= */ parties,
                        "en"),
                NorthDataWire.Entry.class,
                mapper,
                Result.notFound());
    }
}
