package dev.breakwater.clients.lists;

import dev.breakwater.api.fact.Screening;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One edition of a list as we hold it, and the rules for how far it can be trusted. */
record ListCopy(LoadedList content, Instant fetchedAt) {
    /** Real lists lose a few entries at a time. */
    private static final double LEAST_KEPT = 0.8;

    /** Allows for time zones, and for clocks that are a little off. */
    private static final Duration LEEWAY = Duration.ofDays(1);

    /** How a report names it. */
    String note() {
        return "The " + content.list.label() + " of " + date() + ", fetched at "
                + fetchedAt.truncatedTo(ChronoUnit.SECONDS) + ".";
    }

    String date() {
        return Objects.toString(content.publishedOn, "an unknown date");
    }

    /**
     * Why finding nothing in it proves nothing. Its hits count all the same.
     *
     * @param newestKnown the date of the newest edition that any node has loaded
     */
    Optional<String> flaw(Instant now, Optional<LocalDate> newestKnown) {
        Instant published = content.edition.published();
        if (fetchedAt.isBefore(now.minus(Screening.MAX_AGE))) {
            return Optional.of("was last fetched over 24 hours ago");
        } else if (fetchedAt.isAfter(now.plus(LEEWAY))) {
            return Optional.of("is dated in the future, so its age is unknown");
        } else if (published == null) {
            return Optional.of("has no publication date, so its age is unknown");
        } else if (published.isBefore(now.minus(content.list.maxAge()))) {
            return Optional.of("was published on %s, over %d days ago"
                    .formatted(date(), content.list.maxAge().toDays()));
        }
        return newestKnown
                .filter(newest -> isBehind(newestKnown))
                .map(newest -> "is of %s, and an edition of %s has been seen".formatted(date(), newest));
    }

    boolean isBehind(Optional<LocalDate> newestKnown) {
        LocalDate own = content.publishedOn;
        return own != null && newestKnown.filter(own::isBefore).isPresent();
    }

    /** A list never goes back. A date in the future is refused too, since no real edition could replace it. */
    Optional<String> whyItCannotReplace(@Nullable ListCopy current, int entriesBefore, Instant now) {
        Instant published = content.edition.published();
        if (content.size == 0 || content.size < entriesBefore * LEAST_KEPT) {
            return Optional.of(
                    "the download has %d entries, and the last good copy %d".formatted(content.size, entriesBefore));
        } else if (published != null && published.isAfter(now.plus(LEEWAY))) {
            return Optional.of("the download is dated %s, which is in the future".formatted(date()));
        }
        return Optional.ofNullable(current)
                .filter(held -> held.content.edition.published() != null
                        && (published == null || published.isBefore(held.content.edition.published())))
                .map(held ->
                        "the download is an edition of %s, and that of %s is in use".formatted(date(), held.date()));
    }
}
