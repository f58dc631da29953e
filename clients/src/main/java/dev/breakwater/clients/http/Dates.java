package dev.breakwater.clients.http;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/** Registers publish end dates ahead of time. */
public final class Dates {
    private Dates() {}

    /** Whether an ISO date, with or without its hyphens, is today or earlier. An absent one never comes. */
    public static boolean hasCome(@Nullable String date, LocalDate today) {
        return date != null
                && !date.isBlank()
                && date.replace("-", "")
                                .substring(0, Math.min(8, date.replace("-", "").length()))
                                .compareTo(today.format(DateTimeFormatter.BASIC_ISO_DATE))
                        <= 0;
    }
}
