package dev.breakwater.api.fact;

import java.util.List;

/**
 * A listed record that matches a subject. A match is not a verdict.
 *
 * @param topics the source's own labels, from which {@code risks} are read
 * @param identifiers the record's register, tax and LEI numbers, as the list spells them
 */
public record Hit(
        String entryId,
        String name,
        double score,
        List<Risk> risks,
        List<String> topics,
        List<String> lists,
        List<String> birthDates,
        List<String> countries,
        List<String> identifiers) {

    /** Why a record is listed. */
    public enum Risk {
        SANCTIONED,
        /** Linked to a sanctioned party, debarred, wanted or the like, which is not the same as sanctioned. */
        WATCHLISTED,
        /** Politically exposed, or a relative or close associate of such a person. */
        POLITICAL
    }
}
