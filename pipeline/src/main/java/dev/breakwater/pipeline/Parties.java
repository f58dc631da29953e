package dev.breakwater.pipeline;

import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.PartialDate;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.name.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins the rows that describe one party. Every spelling is kept, so joining never hides a name from screening. */
final class Parties {
    private record Row(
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
    }

    private Parties() {}

    static List<Party> merged(List<Party> rows) {
        List<Row> merged = new ArrayList<>();
        for (Party party : rows) {
            Row row = new Row(party);
            IntStream.range(0, merged.size())
                    .filter(i -> isSame(merged.get(i), row))
                    .findFirst()
                    .ifPresentOrElse(
                            i -> merged.set(i, new Row(join(merged.get(i).party, party))), () -> merged.add(row));
        }
        return merged.stream().map(Row::party).toList();
    }

    /** Merges again even with no rows to add, since a joined row can have the birth date that another one needed. */
    static List<Party> with(List<Party> known, List<Party> rows) {
        return merged(Stream.concat(known.stream(), rows.stream()).toList());
    }

    /** How many masked people are left once each named person has stood for one with the same initials. */
    static int stillMasked(List<String> initials, List<Party> named) {
        List<String> left = new ArrayList<>(initials);
        for (Party party : initials.isEmpty() ? List.<Party>of() : merged(named)) {
            List<String> words = Words.of(party.name());
            words.stream()
                    .skip(1)
                    .map(word -> words.getFirst().substring(0, 1) + word.charAt(0))
                    .filter(own -> party.kind() == Party.Kind.PERSON && left.contains(own))
                    .findFirst()
                    .ifPresent(left::remove);
        }
        return left.size();
    }

    private static boolean isSame(Row one, Row other) {
        Party a = one.party;
        Party b = other.party;
        if (a.kind() != b.kind() || a.declared() || b.declared()) {
            return false;
        } else if (a.kind() == Party.Kind.COMPANY) {
            return (one.number != null && other.number != null)
                    ? one.number.equals(other.number)
                    : one.companyName.isExactly(other.companyName);
        }
        // Rows that differ in their middle names are one person only when both have the birth date to show it.
        return PartialDate.agree(a.birthDate(), b.birthDate())
                && (one.words.equals(other.words)
                        || (a.birthDate() != null
                                && b.birthDate() != null
                                && !Collections.disjoint(one.nameKeys, other.nameKeys)
                                && (one.words.containsAll(other.words) || other.words.containsAll(one.words))));
    }

    private static Party join(Party a, Party b) {
        Party numbered = a.country() != null || b.registrationNumber() == null ? a : b;
        return new Party(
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
                false);
    }
}
