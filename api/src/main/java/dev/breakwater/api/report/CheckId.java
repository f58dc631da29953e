package dev.breakwater.api.report;

import java.util.Locale;

/** The checks, in the order of a report. */
public enum CheckId {
    IDENTITY,
    PARTIES,
    SANCTIONS,
    PEP,
    VAT,
    LEI,
    MEDIA,
    PROFILE;

    /** The name in reports and settings. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
