package dev.breakwater.api.identifier;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A year, a month or a day in ISO form. Registers publish birth dates in part, and the rest is never guessed. */
public record PartialDate(String value) {
    private static final Pattern SHAPE = Pattern.compile("(?:18|19|20)\\d{2}(?:-\\d{2}){0,2}");

    public PartialDate {
        if (!SHAPE.matcher(value).matches() || !exists(value)) {
            throw new InvalidInput("birthDate", "Give a real date as 1970, 1970-05 or 1970-05-31.");
        }
    }

    /** A source's text if it is such a date, and otherwise unknown. */
    public static @Nullable String orUnknown(@Nullable String text) {
        return text == null
                ? null
                : InvalidInput.ifValid(() -> new PartialDate(text).value).orElse(null);
    }

    public static @Nullable String of(@Nullable Integer year, @Nullable Integer month) {
        return year == null
                ? null
                : orUnknown(month == null ? year.toString() : String.format(Locale.ROOT, "%d-%02d", year, month));
    }

    /** Whether two dates, each possibly unknown, can be the same day. */
    public static boolean agree(@Nullable String one, @Nullable String other) {
        return one == null || other == null || one.startsWith(other) || other.startsWith(one);
    }

    public LocalDate firstDay() {
        return firstDay(value);
    }

    private static LocalDate firstDay(String value) {
        return LocalDate.parse((value + "-01-01").substring(0, 10));
    }

    private static boolean exists(String value) {
        try {
            firstDay(value);
            return true;
        } catch (DateTimeParseException impossible) {
            return false;
        }
    }
}
