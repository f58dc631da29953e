package dev.breakwater.api.source;

import dev.breakwater.api.fact.VatRecord;
import dev.breakwater.api.identifier.VatNumber;

/** Verifies VAT numbers. A number that is not registered is NOT_FOUND. */
public interface VatRegister extends Source {

    Attempt<VatRecord> verify(VatNumber number);
}
