package dev.breakwater.pipeline.fake;

import dev.breakwater.api.fact.VatRecord;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Result;
import dev.breakwater.api.source.VatRegister;
import java.util.List;

/** VIES, for which every number is valid unless a test says otherwise. */
public final class FakeVatRegister extends FakeSource implements VatRegister {
    public volatile Result<VatRecord> reply = Result.answered(new VatRecord(List.of(), null));

    FakeVatRegister(FakeWorld world) {
        super(world, "vies");
    }

    @Override
    public Attempt<VatRecord> verify(String number) {
        return answer(number, () -> reply);
    }
}
