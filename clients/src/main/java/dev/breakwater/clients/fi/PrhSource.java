package dev.breakwater.clients.fi;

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
import java.time.Clock;
import java.time.LocalDate;
import java.util.Set;

/** Looks up Finnish companies. */
@ApplicationScoped
public class PrhSource extends CircuitSource<PrhApi> implements Directory {
    private final Clock clock;

    @Inject
    PrhSource(CircuitRegistry circuits, Clock clock) {
        super(circuits.circuit(PrhClient.class));
        this.clock = clock;
    }

    @Override
    public Set<Published> publishes() {
        return Set.of(Published.PROCEEDINGS, Published.VAT_NUMBERS);
    }

    @Override
    public Attempt<Matches> search(Country country, String name) {
        return circuit.call(
                api -> api.byName(name),
                PrhWire.Results.class,
                reply -> PrhMapper.matches(reply, LocalDate.now(clock)));
    }

    @Override
    public Attempt<CompanyRecord> record(CompanyQuery query) {
        RegistrationNumber number = query.requiredNumber();
        return circuit.call(
                api -> api.byNumber(number.value()),
                PrhWire.Results.class,
                reply -> PrhMapper.record(number, reply, LocalDate.now(clock)));
    }
}
