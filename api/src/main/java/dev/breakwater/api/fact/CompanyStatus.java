package dev.breakwater.api.fact;

/** A company's legal state. What a source says in words that we cannot interpret is UNKNOWN, never ACTIVE. */
public enum CompanyStatus {
    ACTIVE,
    LIQUIDATION,
    INSOLVENT,
    DISSOLVED,
    UNKNOWN
}
