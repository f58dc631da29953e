package dev.breakwater.pipeline.check;

import dev.breakwater.api.fact.MaskedName;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.PartialDate;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.name.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says when two rows describe one party, and joins them. Every spelling is kept, so joining hides no name from screening. */
final class Parties {

    /** A party, with what comparing it takes worked out once. */
    record Row(
            Party party,
            Set<String> words,
            Set<String> nameKeys,
            CompanyName companyName,
            @Nullable RegistrationNumber number) {
        Row(Party party) {
            this(
                    party,
                    Set.copyOf(Words.of(party.name())),
                    party.names().stream().map(Words::key).collect(Collectors.toSet()),
                    CompanyName.of(party.name()),
                    party.number().orElse(null));
        }

        /** Two rows that are the same share at least one of these. */
        Stream<?> keys() {
            return party.kind() == Party.Kind.COMPANY
                    ? Stream.of(party.lei(), number, String.join("", companyName.distinctive()))
                            .filter(Objects::nonNull)
                    : Stream.concat(Stream.of(words), nameKeys.stream());
        }

        boolean isSameAs(Row other) {
            Party another = other.party;
            if (party.kind() != another.kind()) {
                return false;
            } else if (party.kind() == Party.Kind.COMPANY) {
                if (party.lei() != null && another.lei() != null) {
                    return party.lei().equals(another.lei());
                }
                return (number != null && other.number != null)
                        ? number.equals(other.number)
                        : companyName.isExactly(other.companyName)
                                && (party.registrationNumber() == null
                                        || another.registrationNumber() == null
                                        || digits(party.registrationNumber())
                                                .equals(digits(another.registrationNumber())));
            }
            // Rows that differ in their middle names are one person only when both have the birth date to show it.
            return PartialDate.agree(party.birthDate(), another.birthDate())
                    && (words.equals(other.words)
                            || (party.birthDate() != null
                                    && another.birthDate() != null
                                    && !Collections.disjoint(nameKeys, other.nameKeys)
                                    && (words.containsAll(other.words) || other.words.containsAll(words))));
        }
    }

    private Parties() {}

    /** Merges until nothing changes, since a joined row can have the birth date that another one needed. */
    static List<Party> merged(List<Party> rows) {
        var known = new PartyRows(List.of());
        rows.forEach(known::merge);
        List<Party> merged = known.parties();
        return merged.size() == rows.size() ? rows : merged(merged);
    }

    /** How many masked people are left once each named person has stood for one mask that fits. */
    static int stillMasked(List<MaskedName> masks, List<Party> named) {
        List<MaskedName> left = new ArrayList<>(masks);
        for (Party party : masks.isEmpty() ? List.<Party>of() : merged(named)) {
            left.stream().filter(mask -> mask.fits(party)).findFirst().ifPresent(left::remove);
        }
        return left.size();
    }

    static Party join(Party a, Party b) {
        Party numbered = a.country() != null || b.registrationNumber() == null ? a : b;
        return new Party(
                a.id() != null ? a.id() : b.id(),
                a.kind(),
                a.kind() == Party.Kind.PERSON && b.name().length() > a.name().length() ? b.name() : a.name(),
                Stream.concat(a.names().stream(), b.names().stream()).toList(),
                Stream.concat(a.roles().stream(), b.roles().stream()).distinct().toList(),
                Stream.of(a, b)
                        .flatMap(party -> Stream.ofNullable(party.birthDate()))
                        .max(Comparator.comparingInt(String::length))
                        .orElse(null),
                numbered.country(),
                numbered.registrationNumber(),
                a.lei() != null ? a.lei() : b.lei(),
                false,
                oneOfEach(Stream.concat(a.ties().stream(), b.ties().stream())));
    }

    /**
     * A party as the sources give it now, under its earlier id. It keeps the spellings and details that they no longer
     * give, and the {@code standing} ties that nobody has ended.
     */
    static Party continuing(Party now, Party earlier, List<Party.Tie> standing) {
        Party numbered = now.registrationNumber() != null || earlier.registrationNumber() == null ? now : earlier;
        List<Party.Tie> ties = oneOfEach(Stream.concat(now.ties().stream(), standing.stream()));
        return new Party(
                earlier.id(),
                now.kind(),
                now.name(),
                Stream.concat(now.names().stream(), earlier.names().stream()).toList(),
                ties.size() == now.ties().size()
                        ? now.roles()
                        : Stream.concat(now.roles().stream(), earlier.roles().stream())
                                .distinct()
                                .toList(),
                now.birthDate() != null ? now.birthDate() : earlier.birthDate(),
                numbered.country(),
                numbered.registrationNumber(),
                now.lei() != null ? now.lei() : earlier.lei(),
                false,
                ties);
    }

    /** The newest for each relation and source. */
    private static List<Party.Tie> oneOfEach(Stream<Party.Tie> ties) {
        return List.copyOf(ties.collect(Collectors.toMap(
                        tie -> List.of(tie.relation(), tie.source()),
                        tie -> tie,
                        BinaryOperator.maxBy(Comparator.comparing(Party.Tie::at)),
                        LinkedHashMap::new))
                .values());
    }

    /** All that can be compared of a number whose country or format is unknown. */
    private static String digits(String number) {
        return number.replaceAll("\\D", "").replaceFirst("^0+", "");
    }
}
