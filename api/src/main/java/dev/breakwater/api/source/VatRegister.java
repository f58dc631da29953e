package dev.breakwater.api.source;

import dev.breakwater.api.fact.VatRecord;

/** Verifies the VAT numbers of one state. A number that is not registered is NOT_FOUND. */
public interface VatRegister extends Source {

    /** The number goes without its prefix. */
    Attempt<VatRecord> verify(String number);
}
