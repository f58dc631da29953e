package dev.breakwater.api.report;

import dev.breakwater.api.identifier.PartyId;
import java.util.List;

/** A hit: a party's name was found on a list or in the press, and may be a namesake's. */
public sealed interface PartyFinding extends Finding permits ListHit, MediaLead {

    PartyId party();

    /** The party's main name. */
    String subject();

    /** Every name under which the party was looked for. */
    List<String> names();
}
