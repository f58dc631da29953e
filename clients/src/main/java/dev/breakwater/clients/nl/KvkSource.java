package dev.breakwater.clients.nl;

import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.Matches;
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
import java.time.Clock;
import java.time.LocalDate;
import java.util.Set;

/** Looks up Dutch companies. */
@ApplicationScoped
public class KvkSource extends CircuitSource<KvkApi> implements Directory {
    private static final int LARGEST_PAGE = 100;

    private final Clock clock;

    @Inject
    KvkSource(CircuitRegistry circuits, Clock clock) {
        super(circuits.circuit(KvkClient.class));
        this.clock = clock;
    }

    @Override
    public Set<Published> publishes() {
        return Set.of(Published.EVERY_COMPANY);
    }

    @Override
    public Attempt<Matches> search(Country country, String name) {
        return circuit.lookUp(
                api -> api.search(circuit.key(), CompanyName.withoutLegalForm(name), true, LARGEST_PAGE),
                KvkWire.Search.class,
                KvkMapper::matches,
                Result.notFound());
    }

    @Override
    public Attempt<CompanyRecord> record(CompanyQuery query) {
        RegistrationNumber number = query.requiredNumber();
        return circuit.lookUp(
                api -> api.profile(circuit.key(), number.value()),
                KvkWire.Profile.class,
                profile -> KvkMapper.record(number, profile, LocalDate.now(clock)),
                Result.notFound());
    }
}
