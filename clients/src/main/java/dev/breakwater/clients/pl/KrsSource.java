package dev.breakwater.clients.pl;

import com.fasterxml.jackson.databind.JsonNode;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Matches;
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
import java.util.Optional;
import java.util.Set;

/** Looks up Polish companies, first among businesses and then among associations and foundations. */
@ApplicationScoped
public class KrsSource extends CircuitSource<KrsApi> implements Directory {

    @Inject
    KrsSource(CircuitRegistry circuits) {
        super(circuits.circuit(KrsClient.class));
    }

    @Override
    public Set<Published> publishes() {
        return Set.of(Published.EVERY_COMPANY, Published.PROCEEDINGS);
    }

    @Override
    public boolean searchesByName() {
        return false;
    }

    @Override
    public Attempt<Matches> search(Country country, String name) {
        return circuit.refuse("it has no search by name");
    }

    @Override
    public Attempt<CompanyRecord> record(CompanyQuery query) {
        RegistrationNumber number = query.requiredNumber();
        Attempt<CompanyRecord> business = in("P", number);
        if (business.value()
                .filter(record -> record.company().status() == CompanyStatus.UNKNOWN)
                .isPresent()) {
            // It has given up its business, and may live on as an association.
            Attempt<CompanyRecord> association = in("S", number).after(business);
            return association.outcome() == Outcome.NOT_FOUND ? association.with(business.result()) : association;
        }
        return business.orIfNotFound(() -> in("S", number));
    }

    private Attempt<CompanyRecord> in(String register, RegistrationNumber number) {
        Attempt<Optional<CompanyRecord>> current = circuit.lookUp(
                api -> api.current(number.value(), register, "json"),
                JsonNode.class,
                reply -> KrsMapper.current(number, reply),
                Result.notFound());
        return current.value().filter(Optional::isEmpty).isPresent()
                ? circuit.call(
                                api -> api.history(number.value(), register, "json"),
                                JsonNode.class,
                                reply -> KrsMapper.history(number, reply))
                        .after(current)
                : current.then(record -> Result.answered(record.orElseThrow()));
    }
}
