package dev.breakwater.clients.http;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/** Compares end dates with today, because registers publish them ahead of time. */
public final class Dates {
    private Dates() {}

    /** Whether an ISO date, with or without its hyphens, is today or earlier. False for null. */
    public static boolean hasCome(@Nullable String date, LocalDate today) {
        return date != null
                && !date.isBlank()
                && date.replace("-", "")
                                .substring(0, Math.min(8, date.replace("-", "").length()))
                                .compareTo(today.format(DateTimeFormatter.BASIC_ISO_DATE))
                        <= 0;
    }
}
