package dev.breakwater.clients.guard;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** At most so many calls in any period of that length. */
public record Rate(int calls, Duration period) {
    private static final Pattern TEXT = Pattern.compile("(\\d{1,9})(?: ?/ ?(\\w+(?:\\.\\d+S)?))?");
    private static final Map<String, String> UNITS = Map.of("s", "PT1S", "m", "PT1M", "min", "PT1M", "h", "PT1H");

    public Rate {
        if (calls < 1 || period.toMillis() < 1 || period.toDays() > 366 || calls > period.toNanos() / 1000) {
            throw new IllegalArgumentException("Not a usable rate");
        }
    }

    /** Reads {@code 600/PT5M}, {@code 60/min}, or a bare number of calls a second. */
    public static Rate parse(String text) {
        Matcher rate = TEXT.matcher(text);
        if (!rate.matches()) {
            throw new IllegalArgumentException("Not a rate");
        }
        String period = requireNonNullElse(rate.group(2), "s");
        return new Rate(Integer.parseInt(rate.group(1)), Duration.parse(UNITS.getOrDefault(period, period)));
    }
}
