package dev.breakwater.clients.no;

import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.CircuitSource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;

/** Looks up Norwegian companies. A sub-unit's number leads to the company that it belongs to. */
@ApplicationScoped
public class BrregSource extends CircuitSource<BrregApi> implements Directory {
    private static final int PAGE_SIZE = 100;

    /** By default any one word will do, and "AS" finds every company. */
    private static final String AS_A_PHRASE = "FORTLOEPENDE";

    @Inject
    BrregSource(CircuitRegistry circuits) {
        super(circuits.circuit(BrregClient.class));
    }

    @Override
    public Set<Published> publishes() {
        return Set.of(Published.EVERY_COMPANY, Published.OFFICERS, Published.PROCEEDINGS);
    }

    @Override
    public Attempt<Matches> search(Country country, String name) {
        return circuit.call(
                api -> api.search(CompanyName.withoutLegalForm(name), AS_A_PHRASE, PAGE_SIZE),
                BrregWire.Search.class,
                BrregMapper::matches);
    }

    @Override
    public Attempt<CompanyRecord> record(CompanyQuery query) {
        String number = query.requiredNumber().value();
        return entity(number, List.of())
                .orIfNotFound(() -> circuit.lookUp(
                                api -> api.subUnit(number),
                                BrregWire.SubUnit.class,
                                unit -> Result.answered(RegistrationNumber.parse(query.country(), unit.parent())
                                        .value()),
                                Result.notFound())
                        .followedBy(parent -> entity(
                                parent,
                                List.of("The number " + number + " is that of one of the company's sub-units."))));
    }

    @Override
    public Attempt<Roster> rosterPart(CompanyQuery query, String number) {
        return circuit.lookUp(
                api -> api.roles(number),
                BrregWire.Roles.class,
                BrregMapper::roster,
                Result.answered(Roster.noted("The Norwegian register lists no roles.")));
    }

    private Attempt<CompanyRecord> entity(String number, List<String> notes) {
        return circuit.lookUp(
                api -> api.entity(number),
                BrregWire.Entity.class,
                entity -> BrregMapper.record(number, entity, notes),
                Result.notFound());
    }
}
