package dev.breakwater.api.fact;

import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A company as one source describes it.
 *
 * @param name absent when the register withholds it
 * @param otherNames former, trading and transliterated names
 */
public record Company(
        @Nullable String name,
        List<String> otherNames,
        String country,
        @Nullable String registrationNumber,
        CompanyStatus status,
        @Nullable String city,
        @Nullable String address,
        @Nullable String lei,
        @Nullable String vatNumber) {

    public Company {
        String legalName = name == null ? "" : Words.key(name);
        name = legalName.isEmpty() ? null : name;
        otherNames = Words.distinct(
                otherNames.stream().filter(other -> !Words.key(other).equals(legalName)));
    }

    /** The legal name and then the others. */
    public List<String> names() {
        return Stream.concat(Stream.ofNullable(name), otherNames.stream()).toList();
    }

    public Optional<RegistrationNumber> number() {
        return RegistrationNumber.tryParse(country, registrationNumber);
    }
}
