package dev.breakwater.clients.vies;

import dev.breakwater.api.fact.VatRecord;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.VatRegister;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.CircuitSource;

/** Verifies the VAT numbers of one member state, or of Northern Ireland. */
public final class ViesSource extends CircuitSource<ViesApi> implements VatRegister {
    private final String state;

    public ViesSource(CircuitRegistry circuits, String state) {
        super(circuits.circuit(ViesClient.class, state));
        this.state = state;
    }

    @Override
    public Attempt<VatRecord> verify(String number) {
        return circuit.call(
                api -> api.check(new ViesApi.Question(state, number)), ViesMapper.Verdict.class, ViesMapper::record);
    }
}
