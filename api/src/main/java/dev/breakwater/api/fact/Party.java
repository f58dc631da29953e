package dev.breakwater.api.fact;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.identifier.PartyId;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.Words;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A current officer, owner or parent, or someone whom the caller declared.
 *
 * @param id absent in a source's answer, and given when the party joins a case
 * @param otherNames further spellings to screen
 * @param birthDate a year, a month or a day
 * @param country for a company, where {@code registrationNumber} is registered
 * @param declared whether only the caller vouches for this entry
 * @param ties which sources name the party, and as what
 */
public record Party(
        @Nullable PartyId id,
        Kind kind,
        String name,
        List<String> otherNames,
        List<String> roles,
        @Nullable String birthDate,
        @Nullable String country,
        @Nullable String registrationNumber,
        @Nullable String lei,
        boolean declared,
        List<Tie> ties) {

    /** A natural person or a legal one. */
    public enum Kind {
        PERSON,
        COMPANY
    }

    /** How a party stands to the company. */
    public enum Relation {
        OFFICER,
        OWNER,
        PARENT
    }

    /** One source's word that the party has this relation, and when it gave it. */
    public record Tie(Relation relation, String source, Instant at) {}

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
        return new Party(
                null,
                Kind.PERSON,
                names.getFirst(),
                names,
                List.of(role),
                birthDate,
                null,
                null,
                null,
                false,
                List.of());
    }

    public static Party company(String name, String role, @Nullable RegistrationNumber number) {
        return number == null
                ? company(List.of(name.strip()), role, null, null, null)
                : company(List.of(name.strip()), role, number.country().code(), number.toString(), null);
    }

    public static Party company(
            List<String> names, String role, @Nullable String country, @Nullable String number, @Nullable String lei) {
        return new Party(
                null,
                Kind.COMPANY,
                names.getFirst(),
                names,
                List.of(role),
                null,
                country,
                number,
                lei,
                false,
                List.of());
    }

    public static Party declared(Kind kind, String name, List<String> roles, @Nullable String birthDate) {
        return new Party(null, kind, name, List.of(), roles, birthDate, null, null, null, true, List.of());
    }

    /** The investigated company as a party, which it is once any name of it is known. */
    public static Optional<Party> theCompany(Company company, @Nullable String submittedName) {
        return Optional.of(Stream.concat(company.names().stream(), Stream.ofNullable(submittedName))
                        .toList())
                .filter(names -> !names.isEmpty())
                .map(names -> company(
                                names,
                                "The company itself",
                                company.country(),
                                company.registrationNumber(),
                                company.lei())
                        .withId(PartyId.COMPANY));
    }

    public static List<Party> everyone(Company company, @Nullable String submittedName, List<Party> parties) {
        return Stream.concat(theCompany(company, submittedName).stream(), parties.stream())
                .toList();
    }

    public List<String> names() {
        return Stream.concat(Stream.of(name), otherNames.stream()).toList();
    }

    public Optional<RegistrationNumber> number() {
        return RegistrationNumber.tryParse(country, registrationNumber);
    }

    /** For a party of a case, which always has one. */
    public PartyId requiredId() {
        return requireNonNull(id);
    }

    public Party withId(@Nullable PartyId given) {
        return new Party(
                given, kind, name, otherNames, roles, birthDate, country, registrationNumber, lei, declared, ties);
    }

    public Party withTies(List<Tie> given) {
        return new Party(
                id, kind, name, otherNames, roles, birthDate, country, registrationNumber, lei, declared, given);
    }
}
