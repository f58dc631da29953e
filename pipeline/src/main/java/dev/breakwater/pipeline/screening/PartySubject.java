package dev.breakwater.pipeline.screening;

import static java.util.stream.Collectors.joining;

import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.identifier.PartyId;
import java.util.Collection;

/** A party, and what is sent to look for it. One party can have several, such as a name that was learned late. */
public record PartySubject(PartyId party, Subject subject) {

    public static PartySubject of(Party party) {
        return new PartySubject(party.requiredId(), Subject.of(party));
    }

    /** For a gap, which must say whom someone has to check by hand. */
    static String namesOf(Collection<PartySubject> left) {
        return left.stream().map(who -> who.subject.name()).distinct().collect(joining("; "));
    }
}
