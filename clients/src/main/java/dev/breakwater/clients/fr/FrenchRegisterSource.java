package dev.breakwater.clients.fr;

import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Directory;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.CircuitSource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Set;

/** Looks up French companies. Their officers come in the same reply. */
@ApplicationScoped
public class FrenchRegisterSource extends CircuitSource<FrenchRegisterApi> implements Directory {
    private static final int LARGEST_PAGE = 25;
    private static final int SHORTEST_QUERY = 3;

    @Inject
    FrenchRegisterSource(CircuitRegistry circuits) {
        super(circuits.circuit(FrenchRegisterClient.class));
    }

    @Override
    public Set<Published> publishes() {
        return Set.of(Published.OFFICERS, Published.VAT_NUMBERS);
    }

    @Override
    public Attempt<Matches> search(Country country, String name) {
        return name.length() < SHORTEST_QUERY
                ? circuit.refuse("it cannot search for fewer than three characters")
                : circuit.call(
                        api -> api.search(name, LARGEST_PAGE),
                        FrenchRegisterWire.Results.class,
                        FrenchRegisterMapper::matches);
    }

    @Override
    public Attempt<CompanyRecord> record(CompanyQuery query) {
        RegistrationNumber number = query.requiredNumber();
        return circuit.call(
                api -> api.search(number.value(), LARGEST_PAGE),
                FrenchRegisterWire.Results.class,
                reply -> FrenchRegisterMapper.record(number, reply));
    }
}
