package dev.breakwater.api.source;

import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.identifier.Country;
import java.util.Set;

/** A source of companies and their parties: a national register, or a commercial directory. */
public interface Directory extends Source {

    /** What not every directory has. Its silence on any of these counts only if it publishes it. */
    enum Published {
        /** Every company of its country, so that one which it does not know is not looked for elsewhere. */
        EVERY_COMPANY,
        /** The officers' names, unmasked. */
        OFFICERS,
        /** Insolvency and winding-up. */
        PROCEEDINGS,
        VAT_NUMBERS
    }

    Set<Published> publishes();

    /** A register is named after its country, and covers only that one. */
    default boolean covers(Country country) {
        return !isRegister(id()) || id().equalsIgnoreCase("registry-" + country);
    }

    /** A register's own country, or a large one that every other directory covers. */
    default Country coveredCountry() {
        return Country.parse(isRegister(id()) ? id().substring(id().indexOf('-')) : "DE");
    }

    static boolean isRegister(String source) {
        return source.startsWith("registry-");
    }

    default boolean searchesByName() {
        return true;
    }

    Attempt<Matches> search(Country country, String name);

    Attempt<CompanyRecord> record(CompanyQuery query);

    /** Reads one of {@link Roster#moreParts()}. */
    default Attempt<Roster> rosterPart(CompanyQuery query, String part) {
        throw new UnsupportedOperationException(id() + " gives all parties with the record");
    }
}
