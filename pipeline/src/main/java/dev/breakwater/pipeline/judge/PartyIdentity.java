package dev.breakwater.pipeline.judge;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.CompanyId;
import dev.breakwater.api.identifier.PartialDate;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.DecidedFinding;
import dev.breakwater.api.report.DecidedFinding.PartyDetails;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Recognises a party when it turns up again, in a later version or in another case. What is known of a party varies
 * with the sources that are up, so clearing it takes a stricter test than suspecting it does.
 *
 * @param company the id of the investigated company in which it appears
 */
public record PartyIdentity(List<String> names, String company, List<PartyDetails> details) {
    private static final int MONTH_PRECISION = "1970-01".length();

    /** PostgreSQL cannot index a text of any length. */
    private static final int LONGEST_KEY = 200;

    public static PartyIdentity of(DecidedFinding decided) {
        return new PartyIdentity(decided.names(), decided.company(), decided.parties());
    }

    public static PartyIdentity of(Party party, String company) {
        return new PartyIdentity(party.names(), company, List.of(details(party)));
    }

    static PartyDetails details(Party party) {
        return new PartyDetails(
                party.birthDate(),
                party.number().flatMap(CompanyId::of).map(CompanyId::value).orElse(null),
                party.lei());
    }

    /** A name as the index holds it: its words in alphabetical order, so that "Velkhanov, Radomir" finds Radomir. */
    public static String key(String name) {
        String key = Words.of(name).stream().sorted().collect(joining(" "));
        return key.substring(0, Math.min(key.length(), LONGEST_KEY));
    }

    public static String keyOfIdentifier(String identifier) {
        return "#" + key(identifier);
    }

    /** Two parties that {@link #mayBe} one share at least one of these. */
    public Set<String> keys() {
        return Stream.concat(
                        names.stream().map(PartyIdentity::key),
                        details.stream()
                                .flatMap(known -> Stream.concat(
                                        Stream.ofNullable(known.number()), Stream.ofNullable(known.lei())))
                                .map(PartyIdentity::keyOfIdentifier))
                .collect(Collectors.toSet());
    }

    /** A shared identifier, or a name with nothing against it. A name alone links no parties of two companies. */
    boolean mayBe(PartyIdentity other, boolean sameCase) {
        return isLinkedTo(other, sameCase, 1);
    }

    /** As {@link #mayBe}, but across companies it takes the same month of birth. */
    boolean is(PartyIdentity other, boolean sameCase) {
        return isLinkedTo(other, sameCase, MONTH_PRECISION);
    }

    /**
     * Whether a person who saw this party then knew all that is known of it {@code now}. Someone who dismissed a hit on
     * a director born in 1964 has not dismissed it for the one who turns out to be born on the listed day.
     */
    boolean showedAllOf(PartyIdentity now, boolean sameCase) {
        boolean sameCompany = sameCase || company.equals(now.company);
        return now.names.stream().limit(1).allMatch(this::hasName)
                && now.details.stream()
                        .allMatch(known -> details.stream().anyMatch(seen -> showedAllOf(seen, known, sameCompany)));
    }

    private static boolean showedAllOf(PartyDetails seen, PartyDetails now, boolean sameCompany) {
        String born = requireNonNullElse(now.birthDate(), "");
        // A dismissal mostly rests on the birth date, so it does not pass to a namesake who has none.
        boolean sameBirth = seen.birthDate() == null
                ? born.isEmpty()
                : !born.isEmpty() && seen.birthDate().startsWith(born);
        boolean nothingIsNew = sameBirth && now.number() == null && now.lei() == null;
        return shareAnIdentifier(seen, now) || (nothingIsNew && (sameCompany || born.length() >= MONTH_PRECISION));
    }

    private boolean isLinkedTo(PartyIdentity other, boolean sameCase, int birthPrecision) {
        boolean sameCompany = sameCase || company.equals(other.company);
        boolean shareAName = other.names.stream().anyMatch(this::hasName);
        return details.stream()
                .anyMatch(one -> other.details.stream()
                        .anyMatch(another -> shareAnIdentifier(one, another)
                                || (shareAName
                                        && PartialDate.agree(one.birthDate(), another.birthDate())
                                        && (one.number() == null || another.number() == null)
                                        && (sameCompany
                                                || (hasBirthDate(one, birthPrecision)
                                                        && hasBirthDate(another, birthPrecision))))));
    }

    private boolean hasName(String name) {
        return names.stream().map(PartyIdentity::key).anyMatch(key(name)::equals);
    }

    private static boolean hasBirthDate(PartyDetails party, int precision) {
        return party.birthDate() != null && party.birthDate().length() >= precision;
    }

    private static boolean shareAnIdentifier(PartyDetails one, PartyDetails other) {
        return (one.number() != null && one.number().equals(other.number()))
                || (one.lei() != null && one.lei().equals(other.lei()));
    }
}
