package dev.breakwater.pipeline.check;

import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.PartyId;
import dev.breakwater.api.name.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A case's parties, as one pass learns of them. Each keeps its id from version to version, and one whom the sources do
 * not name this time stays until a source that can know has ended its every tie.
 */
public final class PartyRoll {
    private final List<Party> earlier;
    private final List<Party> ofAnotherCase;
    private final List<Party> declared;
    private final Set<PartyId> ids = new HashSet<>();
    private final Map<Party, PartyId> declaredIds = new HashMap<>();
    private final List<Party> listed = new ArrayList<>();

    /** {@code earlier} are the parties of the version before. */
    public PartyRoll(List<Party> earlier, List<Party> ofAnotherCase, List<Party> declared) {
        this.ofAnotherCase = ofAnotherCase;
        this.earlier = earlier;
        this.declared = declared;
        earlier.forEach(party -> ids.add(party.requiredId()));
    }

    /** Adds what the sources say about these relations. {@code isSuperseded} tells which earlier ties they have ended. */
    public void add(List<Party> rows, Set<Party.Relation> relations, Predicate<Party.Tie> isSuperseded) {
        List<Parties.Row> known =
                listed.stream().map(Parties.Row::new).collect(Collectors.toCollection(ArrayList::new));
        Function<Party, List<Party.Tie>> standingTies = party -> party.ties().stream()
                .filter(tie -> relations.contains(tie.relation()) && !isSuperseded.test(tie))
                .toList();
        Stream<Party> adopted = ofAnotherCase.stream()
                .map(party -> party.withTies(standingTies.apply(party)))
                .filter(party -> !party.ties().isEmpty());
        for (Party party : Parties.merged(Stream.concat(rows.stream(), adopted).toList())) {
            var row = new Parties.Row(party);
            indexOf(known, row::isSameAs)
                    .ifPresentOrElse(
                            i -> known.set(
                                    i, new Parties.Row(Parties.join(known.get(i).party(), party))),
                            () -> known.add(row));
        }
        for (Party before : earlier.stream().filter(party -> !party.declared()).toList()) {
            List<Party.Tie> standing = standingTies.apply(before);
            var row = new Parties.Row(before);
            OptionalInt same =
                    indexOf(known, now -> before.requiredId().equals(now.party().id()));
            same = same.isPresent() ? same : indexOf(known, now -> now.party().id() == null && now.isSameAs(row));
            if (same.isPresent()) {
                int i = same.getAsInt();
                known.set(i, new Parties.Row(Parties.continuing(known.get(i).party(), before, standing)));
            } else if (!standing.isEmpty()) {
                known.add(new Parties.Row(before.withTies(standing)));
            }
        }
        listed.clear();
        known.forEach(
                row -> listed.add(row.party().id() == null ? row.party().withId(idOfListed(row, known)) : row.party()));
    }

    /** Those whom the sources name, and then those whom the caller declared. */
    public List<Party> all() {
        List<Party> all = new ArrayList<>(listed);
        List<Party> declaredBefore = earlier.stream().filter(Party::declared).toList();
        List<Parties.Row> named = declared.isEmpty()
                ? List.of()
                : listed.stream().map(Parties.Row::new).toList();
        for (Party entry : declared) {
            var row = new Parties.Row(entry);
            all.add(row.party()
                    .withId(declaredIds.computeIfAbsent(
                            row.party(), party -> idOfDeclared(row, declaredBefore, named))));
        }
        return all;
    }

    private PartyId idOfListed(Parties.Row row, List<Parties.Row> known) {
        return earlier.stream()
                .filter(before -> before.declared() && new Parties.Row(before).isSameAs(row))
                .map(Party::requiredId)
                .filter(id -> Stream.concat(known.stream().map(Parties.Row::party), listed.stream())
                        .noneMatch(other -> id.equals(other.id())))
                .findFirst()
                .orElseGet(() -> newId(row));
    }

    /** Someone who is both declared and listed is one party, so that a hit on them takes one decision. */
    private PartyId idOfDeclared(Parties.Row row, List<Party> declaredBefore, List<Parties.Row> named) {
        return declaredBefore.stream()
                .filter(before -> before.withId(null).equals(row.party()))
                .findFirst()
                .or(() -> named.stream()
                        .filter(row::isSameAs)
                        .map(Parties.Row::party)
                        .findFirst())
                .map(Party::requiredId)
                .orElseGet(() -> newId(row));
    }

    private PartyId newId(Parties.Row row) {
        Party party = row.party();
        PartyId id = PartyId.from(
                party.kind() + " " + Words.key(party.name()) + " " + party.birthDate() + " " + row.number());
        while (!ids.add(id)) {
            id = PartyId.from(id.value());
        }
        return id;
    }

    private static OptionalInt indexOf(List<Parties.Row> rows, Predicate<Parties.Row> wanted) {
        return IntStream.range(0, rows.size())
                .filter(i -> wanted.test(rows.get(i)))
                .findFirst();
    }
}
