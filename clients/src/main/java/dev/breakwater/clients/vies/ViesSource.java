package dev.breakwater.clients.vies;

import dev.breakwater.api.fact.VatRecord;
import dev.breakwater.api.identifier.VatNumber;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.VatRegister;
import dev.breakwater.clients.guard.Circuit;
import dev.breakwater.clients.guard.CircuitRegistry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** Verifies EU and Northern Irish VAT numbers. */
@ApplicationScoped
public class ViesSource implements VatRegister {
    private final Circuit<ViesApi> circuit;

    @Inject
    ViesSource(CircuitRegistry circuits) {
        circuit = circuits.circuit(ViesClient.class);
    }

    @Override
    public String id() {
        return circuit.id();
    }

    @Override
    public Attempt<VatRecord> verify(VatNumber number) {
        return circuit.call(
                api -> api.check(new ViesApi.Question(number.prefix(), number.number())),
                ViesMapper.Verdict.class,
                ViesMapper::record);
    }
}
