package dev.breakwater.api.identifier;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The days on which someone may have been born.
 *
 * @param text the date as the list words it
 */
public record BirthDate(String text, LocalDate from, LocalDate to) {
    private static final Pattern YEAR = Pattern.compile("(?<!\\d)(?:18|19|20)\\d{2}(?!\\d)");
    private static final Pattern ISO = Pattern.compile("(?<year>\\d{4})-(?<month>\\d{2})(?:-(?<day>\\d{2}))?.*");
    private static final Pattern DAY_FIRST =
            Pattern.compile("(?:(?<day>\\w{1,2})[ /])?(?<month>\\w{2,3})[ /](?<year>\\d{4})");
    private static final Pattern ABOUT = Pattern.compile("(?i)circa|approx");

    /** "Circa" can be a few years off. */
    private static final int LEEWAY_YEARS = 3;

    /** Reads 1964-05-17, 17 May 1964, dd/05/1964, "1962 to 1964" or "circa 1964". With no whole year it is unknown. */
    public static Optional<BirthDate> read(String written) {
        String text = written.strip();
        var years = YEAR.matcher(text)
                .results()
                .mapToInt(year -> Integer.parseInt(year.group()))
                .summaryStatistics();
        if (years.getCount() == 0) {
            return Optional.empty();
        }
        int leeway = ABOUT.matcher(text).find() ? LEEWAY_YEARS : 0;
        var wholeYears = new BirthDate(
                text,
                Year.of(years.getMin() - leeway).atDay(1),
                Year.of(years.getMax() + leeway).atMonth(12).atEndOfMonth());
        return Stream.of(ISO, DAY_FIRST)
                .map(form -> form.matcher(text))
                .filter(date -> years.getCount() == 1 && leeway == 0 && date.matches())
                .findFirst()
                .flatMap(date -> narrowed(text, years.getMin(), date))
                .or(() -> Optional.of(wholeYears));
    }

    public boolean isOneDay() {
        return from.equals(to);
    }

    public boolean overlaps(BirthDate other) {
        return !from.isAfter(other.to) && !other.from.isAfter(to);
    }

    private static Optional<BirthDate> narrowed(String text, int year, Matcher date) {
        String written = date.group("month").toUpperCase(Locale.ROOT);
        String day = requireNonNullElse(date.group("day"), "");
        return Arrays.stream(Month.values())
                .filter(month -> written.matches("0?" + month.getValue())
                        || (written.length() == 3 && month.name().startsWith(written)))
                .findFirst()
                .map(month -> YearMonth.of(year, month))
                .map(month -> day.matches("\\d+") && month.isValidDay(Integer.parseInt(day))
                        ? new BirthDate(text, month.atDay(Integer.parseInt(day)), month.atDay(Integer.parseInt(day)))
                        : new BirthDate(text, month.atDay(1), month.atEndOfMonth()));
    }
}
