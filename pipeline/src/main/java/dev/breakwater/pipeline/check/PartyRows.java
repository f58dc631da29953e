package dev.breakwater.pipeline.check;

import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.PartyId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.OptionalInt;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Parties in order, indexed so that finding one's equal does not take a comparison with each of the others. */
final class PartyRows {
    private final List<Parties.Row> rows = new ArrayList<>();
    /** A row that was replaced stays under its old keys too, which only costs a comparison. */
    private final Map<Object, NavigableSet<Integer>> positions = new HashMap<>();

    PartyRows(List<Party> parties) {
        parties.forEach(party -> add(new Parties.Row(party)));
    }

    List<Party> parties() {
        return rows.stream().map(Parties.Row::party).toList();
    }

    Party get(int position) {
        return rows.get(position).party();
    }

    void add(Parties.Row row) {
        rows.add(row);
        index(rows.size() - 1);
    }

    void set(int position, Party party) {
        rows.set(position, new Parties.Row(party));
        index(position);
    }

    /** Joins the party to its equal, or adds it if it has none. */
    void merge(Party party) {
        var row = new Parties.Row(party);
        firstSameAs(row, any -> true)
                .ifPresentOrElse(position -> set(position, Parties.join(get(position), party)), () -> add(row));
    }

    OptionalInt firstSameAs(Parties.Row wanted, Predicate<Party> eligible) {
        return first(wanted.keys(), row -> eligible.test(row.party()) && row.isSameAs(wanted));
    }

    OptionalInt firstWith(PartyId id) {
        return first(Stream.of(id), row -> id.equals(row.party().id()));
    }

    private OptionalInt first(Stream<?> keys, Predicate<Parties.Row> wanted) {
        return keys.flatMap(key -> positions.getOrDefault(key, Collections.emptyNavigableSet()).stream()
                        .filter(position -> wanted.test(rows.get(position)))
                        .limit(1))
                .mapToInt(Integer::intValue)
                .min();
    }

    private void index(int position) {
        Parties.Row row = rows.get(position);
        Stream.concat(row.keys(), Stream.ofNullable(row.party().id()))
                .forEach(key ->
                        positions.computeIfAbsent(key, none -> new TreeSet<>()).add(position));
    }
}
