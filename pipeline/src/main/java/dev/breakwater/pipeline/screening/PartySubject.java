package dev.breakwater.pipeline.screening;

import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.identifier.PartyId;

/** A party, and what is sent to look for it. One party can have several, such as a name that was learned late. */
public record PartySubject(PartyId party, Subject subject) {

    public static PartySubject of(Party party) {
        return new PartySubject(party.requiredId(), Subject.of(party));
    }
}
