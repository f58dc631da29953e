package dev.breakwater.api.fact;

import dev.breakwater.api.name.Words;
import java.util.List;
import java.util.function.Predicate;

/**
 * Some or all of a company's current parties. One party may fill several rows.
 *
 * @param withheld how many current parties the source has but does not name
 * @param masked each person whose name the source masks, and whom others may know
 * @param otherNames names of the company itself that came with this part
 * @param moreParts keys of the further parts, which only the same source can read
 */
public record Roster(
        List<Party> officers,
        List<Party> owners,
        int withheld,
        List<MaskedName> masked,
        List<String> otherNames,
        List<String> moreParts,
        List<String> notes)
        implements Fact {

    /** A name such as "-" or "?" names nobody, so it counts as withheld. */
    public Roster {
        Predicate<Party> isNamed = party -> !Words.spaced(party.name()).isEmpty();
        int rows = officers.size() + owners.size();
        officers = officers.stream().filter(isNamed).toList();
        owners = owners.stream().filter(isNamed).toList();
        withheld += rows - officers.size() - owners.size();
    }

    public Roster(List<Party> officers, List<Party> owners, int withheld, List<String> moreParts, List<String> notes) {
        this(officers, owners, withheld, List.of(), List.of(), moreParts, notes);
    }

    /** A whole list, with a note on what the source does not publish. A party with an empty name counts as withheld. */
    public static Roster of(List<Party> officers, List<Party> owners, String note) {
        return new Roster(officers, owners, 0, List.of(), List.of(note));
    }

    public Roster withMasked(List<MaskedName> names) {
        return new Roster(officers, owners, withheld, names, otherNames, moreParts, notes);
    }

    public Roster withOtherNames(List<String> names) {
        return new Roster(officers, owners, withheld, masked, names, moreParts, notes);
    }

    public static Roster inParts(String... parts) {
        return new Roster(List.of(), List.of(), 0, List.of(parts), List.of());
    }

    public static Roster noted(String note) {
        return new Roster(List.of(), List.of(), 0, List.of(), List.of(note));
    }
}
