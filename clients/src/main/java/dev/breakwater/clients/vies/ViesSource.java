package dev.breakwater.clients.vies;

import dev.breakwater.api.fact.VatRecord;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.VatRegister;
import dev.breakwater.clients.guard.Circuit;
import dev.breakwater.clients.guard.CircuitRegistry;

/** Verifies the VAT numbers of one member state, or of Northern Ireland. */
public final class ViesSource implements VatRegister {
    private final String state;
    private final Circuit<ViesApi> circuit;

    public ViesSource(CircuitRegistry circuits, String state) {
        this.state = state;
        this.circuit = circuits.circuit(ViesClient.class, state);
    }

    @Override
    public String id() {
        return circuit.id();
    }

    @Override
    public String breaker() {
        return circuit.name();
    }

    @Override
    public Attempt<VatRecord> verify(String number) {
        return circuit.call(
                api -> api.check(new ViesApi.Question(state, number)), ViesMapper.Verdict.class, ViesMapper::record);
    }
}
