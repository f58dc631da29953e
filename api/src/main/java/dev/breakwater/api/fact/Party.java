package dev.breakwater.api.fact;

import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A current officer, owner or parent, or someone whom the caller declared.
 *
 * @param otherNames further spellings to screen
 * @param birthDate a year, a month or a day
 * @param country for a company, where {@code registrationNumber} is registered
 * @param declared whether only the caller vouches for this party
 */
public record Party(
        Kind kind,
        String name,
        List<String> otherNames,
        List<String> roles,
        @Nullable String birthDate,
        @Nullable String country,
        @Nullable String registrationNumber,
        @Nullable String lei,
        boolean declared) {

    /** A natural person or a legal one. */
    public enum Kind {
        PERSON,
        COMPANY
    }

    public Party {
        String key = Words.key(name);
        otherNames = Words.distinct(
                otherNames.stream().filter(other -> !Words.key(other).equals(key)));
    }

    /** The press and most lists leave out middle names, so the first given name with each surname is kept too. */
    public static Party person(String givenNames, List<String> surnames, String role, @Nullable String birthDate) {
        String given = givenNames.replace(',', ' ').strip().replaceAll("\\s+", " ");
        String first = given.contains(" ") ? given.substring(0, given.indexOf(' ')) : given;
        List<String> names = surnames.stream()
                .flatMap(surname -> Stream.of(given, first).map(start -> (start + " " + surname.strip()).strip()))
                .toList();
        return new Party(Kind.PERSON, names.getFirst(), names, List.of(role), birthDate, null, null, null, false);
    }

    public static Party company(String name, String role, @Nullable RegistrationNumber number) {
        return new Party(
                Kind.COMPANY,
                name.strip(),
                List.of(),
                List.of(role),
                null,
                number == null ? null : number.country().code(),
                number == null ? null : number.toString(),
                null,
                false);
    }

    public List<String> names() {
        return Stream.concat(Stream.of(name), otherNames.stream()).toList();
    }

    public Optional<RegistrationNumber> number() {
        return RegistrationNumber.tryParse(country, registrationNumber);
    }
}
