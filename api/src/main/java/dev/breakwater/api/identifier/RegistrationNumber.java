package dev.breakwater.api.identifier;

import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A company's number in its national register, in the register's own spelling.
 *
 * @param court the German court that keeps the entry, where it is known
 */
public record RegistrationNumber(
        Country country, String value, @Nullable String court) {
    /** Each court, state or emirate counts its own companies, so two can share a number. */
    private static final Set<String> REGIONAL = Set.of("DE", "US", "CA", "AE");

    public static RegistrationNumber parse(Country country, String text) {
        Printed printed = Printed.read(text, country);
        NumberFormats.refuseOtherKinds(country, printed);
        return country.code().equals("DE")
                ? GermanNumber.parse(country, text)
                : new RegistrationNumber(country, NumberFormats.normalise(country, printed), null);
    }

    /** Reads a stored number. One that no longer fits its country's format is taken as it stands. */
    public static RegistrationNumber restore(Country country, String stored) {
        return tryParse(country.code(), stored).orElseGet(() -> new RegistrationNumber(country, stored, null));
    }

    /** Reads a source's text, which may be absent or hold some other register's number. */
    public static Optional<RegistrationNumber> tryParse(@Nullable String country, @Nullable String text) {
        return country == null || text == null
                ? Optional.empty()
                : InvalidInput.ifValid(() -> parse(Country.parse(country), text));
    }

    /** Whether the value alone names one company in its country. */
    public boolean isNational() {
        return !REGIONAL.contains(country.code());
    }

    /** Whether the value, with its court, names one company. */
    public boolean isUnique() {
        return isNational() || court != null;
    }

    /** Compares without the court, whose name has many spellings. */
    public boolean hasSameValue(RegistrationNumber other) {
        return country.equals(other.country) && value.equals(other.value);
    }

    /** Whether both name a court, and those are plainly two. */
    public boolean isAtAnotherCourtThan(RegistrationNumber other) {
        return court != null && other.court != null && !GermanNumber.mayBeOneCourt(court, other.court);
    }

    @Override
    public String toString() {
        return court == null ? value : value + " " + court;
    }
}
