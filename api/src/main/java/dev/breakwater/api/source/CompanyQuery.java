package dev.breakwater.api.source;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.RegistrationNumber;
import org.jspecify.annotations.Nullable;

/** What singles out one company: a unique number, or failing that its exact name and city. */
public record CompanyQuery(
        Country country,
        @Nullable RegistrationNumber number,
        @Nullable String name,
        @Nullable String city) {

    public static CompanyQuery of(RegistrationNumber number) {
        return new CompanyQuery(number.country(), number, null, null);
    }

    /** For a register, which is only ever given a query with a number. */
    public RegistrationNumber requiredNumber() {
        return requireNonNull(number);
    }

    @Override
    public String toString() {
        return country + " " + (number != null ? number : name + ", " + city);
    }
}
