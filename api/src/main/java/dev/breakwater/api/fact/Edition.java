package dev.breakwater.api.fact;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One edition of a sanctions list.
 *
 * @param published the date that the publisher gives it; absent if the file has none
 * @param sha256 the hash of the file
 */
public record Edition(String list, @Nullable Instant published, String sha256) {

    /** Two different files of one date cannot be put in order, so neither supersedes the other. */
    public boolean isSameOrLaterThan(Edition other) {
        return list.equals(other.list)
                && (sha256.equals(other.sha256)
                        || (published != null && (other.published == null || published.isAfter(other.published))));
    }
}
