package dev.breakwater.pipeline;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.identifier.RegistrationNumber;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Whether a listed record carries a subject's unique identifier. A name or a birth date never proves anything.
 *
 * @param verifiedLei the investigated company's LEI, which may have been learned after it was screened
 */
record IdentifierProof(
        Company company,
        @Nullable String givenLei,
        @Nullable String verifiedLei) implements BiPredicate<Subject, Hit> {

    @Override
    public boolean test(Subject subject, Hit hit) {
        return subject.kind() == Party.Kind.COMPANY
                && (hasLei(hit, isTheCompany(subject) ? verifiedLei : subject.lei()) || hasNumber(hit, subject));
    }

    private boolean isTheCompany(Subject subject) {
        return (subject.lei() != null && subject.lei().equals(givenLei))
                || (company.country().equals(subject.country())
                        && company.number()
                                .filter(number -> number.value().equals(subject.registrationNumber()))
                                .isPresent());
    }

    private static boolean hasLei(Hit hit, @Nullable String lei) {
        return hit.identifiers().stream().anyMatch(identifier -> identifier.equalsIgnoreCase(lei));
    }

    /** Register numbers repeat from country to country, and in some from court to court. */
    private static boolean hasNumber(Hit hit, Subject subject) {
        return RegistrationNumber.tryParse(subject.country(), subject.registrationNumber())
                .filter(number -> number.isNational()
                        && hit.countries().contains(number.country().code()))
                .filter(number -> hit.identifiers().stream()
                        .anyMatch(identifier -> RegistrationNumber.tryParse(subject.country(), identifier)
                                .equals(Optional.of(number))))
                .isPresent();
    }
}
