package dev.breakwater.api.source;

import dev.breakwater.api.fact.LeiRecord;
import dev.breakwater.api.fact.LeiRecords;
import dev.breakwater.api.fact.Parent;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.Lei;
import dev.breakwater.api.identifier.RegistrationNumber;

/** The global index of Legal Entity Identifiers. */
public interface LeiIndex extends Source {

    Attempt<LeiRecords> byLei(Lei lei);

    Attempt<LeiRecords> byNumber(RegistrationNumber number);

    Attempt<LeiRecords> byName(Country country, String name);

    Attempt<Parent> parent(Lei child, LeiRecord.ParentLink link);
}
