package dev.breakwater.clients.fr;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Directory;
import dev.breakwater.clients.guard.Circuit;
import dev.breakwater.clients.guard.CircuitRegistry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** Looks up French companies. Their officers come in the same reply. */
@ApplicationScoped
public class FrenchRegisterSource implements Directory {
    private static final int LARGEST_PAGE = 25;
    private static final int SHORTEST_QUERY = 3;

    private final Circuit<FrenchRegisterApi> circuit;

    @Inject
    FrenchRegisterSource(CircuitRegistry circuits) {
        circuit = circuits.circuit(FrenchRegisterClient.class);
    }

    @Override
    public String id() {
        return circuit.id();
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
        RegistrationNumber number = requireNonNull(query.number());
        return circuit.call(
                api -> api.search(number.value(), LARGEST_PAGE),
                FrenchRegisterWire.Results.class,
                reply -> FrenchRegisterMapper.record(number, reply));
    }
}
