package dev.breakwater.api.fact;

import static java.util.Objects.requireNonNullElse;

import dev.breakwater.api.identifier.CompanyId;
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

    /** The same company, also known by these names, under this LEI and with this VAT number. */
    public Company with(List<String> moreNames, @Nullable String knownLei, @Nullable String knownVatNumber) {
        return new Company(
                name,
                Stream.concat(otherNames.stream(), moreNames.stream()).toList(),
                country,
                registrationNumber,
                status,
                city,
                address,
                knownLei,
                knownVatNumber);
    }

    public Company withStatus(CompanyStatus other) {
        return new Company(name, otherNames, country, registrationNumber, other, city, address, lei, vatNumber);
    }

    /** By its unique number, which is the same in every case. Failing that, the id that a case has {@code pinned}. */
    public Optional<CompanyId> idOr(@Nullable CompanyId pinned) {
        return number().flatMap(CompanyId::of).or(() -> Optional.ofNullable(pinned));
    }

    /** By its number if that is unique, and otherwise by its LEI, or by its name and city. */
    public CompanyId identify() {
        return number().flatMap(CompanyId::of)
                .orElseGet(() -> lei != null
                        ? CompanyId.ofLei(lei)
                        : CompanyId.ofName(country, requireNonNullElse(name, ""), requireNonNullElse(city, "")));
    }
}
