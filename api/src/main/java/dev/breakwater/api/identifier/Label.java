package dev.breakwater.api.identifier;

import static java.util.stream.Collectors.toUnmodifiableSet;

import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the words beside a number say about it.
 *
 * @param countries the countries that use these words, or none if any may
 */
record Label(Kind kind, Set<Country> countries) {
    static final Label NONE = new Label(Kind.ANY, Set.of());
    static final Label JOINER = new Label(Kind.JOINER, Set.of());

    /** Of several words, the one whose kind comes last here decides: "Company VAT No." is {@link #TAX}. */
    enum Kind {
        /** Counts only between two other words, like the "de" in "numéro de TVA". */
        JOINER,
        /** Stands beside register numbers and VAT numbers alike. */
        ANY,
        REGISTER,
        /** A register that is followed by its town, as in "RCS Paris". */
        COURT,
        /** A UK register whose numbers, without their letters, are those of English companies. */
        LETTERED,
        TAX,
        /** A number that no source is asked for, such as a REGON. */
        OTHER
    }

    /** Where the two name different countries, this one's stand. */
    Label and(Label next) {
        Set<Country> shared =
                countries.stream().filter(next.countries::contains).collect(toUnmodifiableSet());
        return new Label(
                kind.compareTo(next.kind) >= 0 ? kind : next.kind,
                countries.isEmpty() ? next.countries : shared.isEmpty() ? countries : shared);
    }

    boolean isOf(@Nullable Country country) {
        return country != null && countries.contains(country);
    }

    boolean isForeignTo(Country country) {
        return !countries.isEmpty() && !isOf(country);
    }

    Optional<Country> onlyCountry() {
        return countries.size() == 1 ? countries.stream().findFirst() : Optional.empty();
    }

    boolean namesARegister() {
        return kind == Kind.REGISTER || kind == Kind.COURT || kind == Kind.LETTERED;
    }
}
