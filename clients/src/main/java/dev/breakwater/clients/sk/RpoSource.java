package dev.breakwater.clients.sk;

import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Directory;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.CircuitSource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Set;

/** Looks up Slovak companies: their internal id, and then their entry. */
@ApplicationScoped
public class RpoSource extends CircuitSource<RpoApi> implements Directory {
    private final Clock clock;

    @Inject
    RpoSource(CircuitRegistry circuits, Clock clock) {
        super(circuits.circuit(RpoClient.class));
        this.clock = clock;
    }

    @Override
    public Set<Published> publishes() {
        return Set.of(Published.EVERY_COMPANY, Published.OFFICERS, Published.PROCEEDINGS);
    }

    @Override
    public Attempt<Matches> search(Country country, String name) {
        return circuit.call(
                api -> api.byName(CompanyName.withoutLegalForm(name)),
                RpoWire.Results.class,
                reply -> RpoMapper.matches(reply, LocalDate.now(clock)));
    }

    @Override
    public Attempt<CompanyRecord> record(CompanyQuery query) {
        RegistrationNumber number = query.requiredNumber();
        LocalDate today = LocalDate.now(clock);
        return circuit.call(
                        api -> api.byNumber(number.value()),
                        RpoWire.Results.class,
                        reply -> RpoMapper.id(number, reply, today))
                .followedBy(id -> circuit.call(
                        api -> api.entity(id, true),
                        RpoWire.Entity.class,
                        entity -> RpoMapper.record(number, entity, today)));
    }
}
