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
import java.util.stream.Stream;

/**
 * A case's parties, as one pass learns of them. Each keeps its id from version to version, and one whom the sources do
 * not name this time stays until a source that can know has ended its every tie.
 */
public final class PartyRoll {
    private final List<Party> earlier;
    private final List<Party> declaredBefore;
    private final List<Party> ofAnotherCase;
    private final List<Party> declared;
    private final Set<PartyId> ids = new HashSet<>();
    private final Map<Party, PartyId> declaredIds = new HashMap<>();
    private final List<Party> listed = new ArrayList<>();

    /** {@code earlier} are the parties of the version before. */
    public PartyRoll(List<Party> earlier, List<Party> ofAnotherCase, List<Party> declared) {
        this.ofAnotherCase = ofAnotherCase;
        this.earlier = earlier;
        this.declaredBefore = earlier.stream().filter(Party::declared).toList();
        this.declared = declared;
        earlier.forEach(party -> ids.add(party.requiredId()));
    }

    /** Adds what the sources say about these relations. {@code isSuperseded} tells which earlier ties they have ended. */
    public void add(List<Party> rows, Set<Party.Relation> relations, Predicate<Party.Tie> isSuperseded) {
        var known = new PartyRows(listed);
        Function<Party, List<Party.Tie>> standingTies = party -> party.ties().stream()
                .filter(tie -> relations.contains(tie.relation()) && !isSuperseded.test(tie))
                .toList();
        Stream<Party> adopted = ofAnotherCase.stream()
                .map(party -> party.withTies(standingTies.apply(party)))
                .filter(party -> !party.ties().isEmpty());
        Parties.merged(Stream.concat(rows.stream(), adopted).toList()).forEach(known::merge);
        for (Party before : earlier.stream().filter(party -> !party.declared()).toList()) {
            List<Party.Tie> standing = standingTies.apply(before);
            OptionalInt same = known.firstWith(before.requiredId());
            same = same.isPresent() ? same : known.firstSameAs(new Parties.Row(before), now -> now.id() == null);
            if (same.isPresent()) {
                int i = same.getAsInt();
                known.set(i, Parties.continuing(known.get(i), before, standing));
            } else if (!standing.isEmpty()) {
                known.add(new Parties.Row(before.withTies(standing)));
            }
        }
        listed.clear();
        known.parties()
                .forEach(party -> listed.add(
                        party.id() == null ? party.withId(idOfListed(new Parties.Row(party), known)) : party));
    }

    /** Those whom the sources name, and then those whom the caller declared. */
    public List<Party> all() {
        List<Party> all = new ArrayList<>(listed);

        var named = new PartyRows(declared.isEmpty() ? List.of() : listed);
        for (Party entry : declared) {
            var row = new Parties.Row(entry);
            all.add(row.party().withId(declaredIds.computeIfAbsent(row.party(), party -> idOfDeclared(row, named))));
        }
        return all;
    }

    private PartyId idOfListed(Parties.Row row, PartyRows known) {
        return declaredBefore.stream()
                .filter(before -> new Parties.Row(before).isSameAs(row))
                .map(Party::requiredId)
                .filter(id ->
                        known.firstWith(id).isEmpty() && listed.stream().noneMatch(other -> id.equals(other.id())))
                .findFirst()
                .orElseGet(() -> newId(row));
    }

    /** Someone who is both declared and listed is one party, so that a hit on them takes one decision. */
    private PartyId idOfDeclared(Parties.Row row, PartyRows named) {
        return declaredBefore.stream()
                .filter(before -> before.withId(null).equals(row.party()))
                .findFirst()
                .or(() -> named.firstSameAs(row, any -> true).stream()
                        .mapToObj(named::get)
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
}
