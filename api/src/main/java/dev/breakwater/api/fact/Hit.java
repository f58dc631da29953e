package dev.breakwater.api.fact;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A listed record that matches a subject. A match is not a verdict.
 *
 * @param list the list's id; for OpenSanctions, the first of its {@code lists}
 * @param entryId the list's own reference
 * @param reason why the names match, where the source says
 * @param topics the source's own labels, from which {@code risks} are read
 * @param identifiers the record's register, tax and LEI numbers, as the list spells them
 * @param edition the edition that has the record, where the source says
 * @param restsOn the subject's {@link Subject#details() details} without which the record might not have been found;
 *     absent when there are none
 */
public record Hit(
        String list,
        String entryId,
        String name,
        double score,
        String programme,
        @Nullable String reason,
        List<Risk> risks,
        List<String> topics,
        List<String> lists,
        List<String> birthDates,
        List<String> countries,
        List<String> identifiers,
        @Nullable Edition edition,
        @Nullable List<String> restsOn) {

    public Hit {
        restsOn = restsOn == null || restsOn.isEmpty() ? null : restsOn;
    }

    /** Why a record is listed. */
    public enum Risk {
        SANCTIONED,
        /** Linked to a sanctioned party, debarred, wanted or the like, which is not the same as sanctioned. */
        WATCHLISTED,
        /** Politically exposed, or a relative or close associate of such a person. */
        POLITICAL
    }
}
