package dev.breakwater.api.fact;

import dev.breakwater.api.name.Words;
import java.util.List;
import java.util.function.Predicate;

/**
 * Some or all of a company's current parties. One party may fill several rows.
 *
 * @param withheld how many current parties the source has but does not name
 * @param moreParts keys of the further parts, which only the same source can read
 */
public record Roster(List<Party> officers, List<Party> owners, int withheld, List<String> moreParts, List<String> notes)
        implements Fact {

    /** A name such as "-" or "?" names nobody, so it counts as withheld. */
    public Roster {
        Predicate<Party> isNamed = party -> !Words.of(party.name()).isEmpty();
        int rows = officers.size() + owners.size();
        officers = officers.stream().filter(isNamed).toList();
        owners = owners.stream().filter(isNamed).toList();
        withheld += rows - officers.size() - owners.size();
    }

    public static Roster inParts(String... parts) {
        return new Roster(List.of(), List.of(), 0, List.of(parts), List.of());
    }

    public static Roster noted(String note) {
        return new Roster(List.of(), List.of(), 0, List.of(), List.of(note));
    }
}
