package dev.breakwater.app.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breakwater.app.support.CannotRun;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.microprofile.config.Config;
import org.jspecify.annotations.Nullable;

/** Reads typed values, and remembers which keys were asked for, so that a misspelt one can be refused. */
final class SettingsReader {
    private static final Duration LONGEST = Duration.ofDays(3650);
    private static final String TOKEN = "printable ASCII with no spaces";

    private final Config config;
    private final Set<String> known = new TreeSet<>();

    SettingsReader(Config config) {
        this.config = config;
    }

    /** {@code parse} returns null, or throws, for a value that is not what {@code expected} describes. */
    <T> Optional<T> value(String key, String expected, Function<String, @Nullable T> parse) {
        known.add(key);
        return parsed(key, expected, () -> config.getOptionalValue(key, String.class), parse);
    }

    /** As {@link #value}, or else from the file that {@code <key>.file} names. */
    <T> Optional<T> secret(String key, String expected, Function<String, @Nullable T> parse) {
        String fileKey = key + ".file";
        if (text(key) != null && text(fileKey) != null) {
            throw new CannotRun("The settings %s and %s are both set. Keep one.".formatted(named(key), named(fileKey)));
        }
        Optional<String> content = file(fileKey).map(bytes -> new String(bytes, UTF_8).replaceFirst("^\\x{FEFF}", ""));
        if (content.isEmpty()) {
            return value(key, expected, parse);
        } else if (content.get().isBlank()) {
            throw badFile(fileKey, "is empty");
        }
        return parsed(fileKey, "a file that holds " + expected, () -> content, parse);
    }

    @Nullable
    String secretText(String key) {
        return this.<String>secret(key, "a text", text -> text).orElse(null);
    }

    Optional<String> secretToken(String key) {
        return secret(key, TOKEN, SettingsReader::asToken);
    }

    /** The content of the file that a setting names. */
    Optional<byte[]> file(String key) {
        return this.<Path>value(key, "a file", Path::of).map(path -> {
            try {
                return Files.readAllBytes(path);
            } catch (IOException unreadable) {
                throw badFile(key, unreadable instanceof NoSuchFileException ? "does not exist" : "cannot be read");
            }
        });
    }

    /** The path is not repeated, because a secret may have been put in its place. */
    static CannotRun badFile(String key, String flaw) {
        return new CannotRun("The file in the setting %s %s.".formatted(named(key), flaw));
    }

    private static <T> Optional<T> parsed(
            String key, String expected, Supplier<Optional<String>> given, Function<String, @Nullable T> parse) {
        try {
            return given.get()
                    .map(String::strip)
                    .filter(text -> !text.isEmpty())
                    .map(text -> Optional.ofNullable(parse.apply(text)).orElseThrow());
        } catch (RuntimeException bad) {
            // The value is not repeated, because it may be a secret.
            throw new CannotRun("The setting %s must be %s.".formatted(named(key), expected), bad);
        }
    }

    @Nullable
    String text(String key) {
        return this.<String>value(key, "a text", text -> text).orElse(null);
    }

    Optional<String> token(String key) {
        return value(key, TOKEN, SettingsReader::asToken);
    }

    private static @Nullable String asToken(String text) {
        return text.matches("\\p{Graph}+") ? text : null;
    }

    boolean flag(String key, boolean otherwise) {
        return this.<Boolean>value(
                        key,
                        "true or false",
                        text -> Map.of("true", true, "false", false).get(text.toLowerCase(Locale.ROOT)))
                .orElse(otherwise);
    }

    int number(String key, int otherwise, int least, int most) {
        return this.<Integer>value(
                        key,
                        "a whole number from %d to %d".formatted(least, most),
                        text -> Optional.of(Integer.valueOf(text))
                                .filter(number -> number >= least && number <= most)
                                .orElse(null))
                .orElse(otherwise);
    }

    Duration duration(String key, Duration otherwise) {
        return this.<Duration>value(
                        key,
                        "a positive ISO 8601 duration, such as PT10S",
                        text -> Optional.of(Duration.parse(text))
                                .filter(time -> time.toMillis() > 0 && time.compareTo(LONGEST) <= 0)
                                .orElse(null))
                .orElse(otherwise);
    }

    /** An address is shown in evidence, so it may carry no password and no query. */
    Optional<URI> baseUrl(String key) {
        return value(key, "an http or https address with no password and no query", text -> {
            URI url = URI.create(text.replaceFirst("/+$", ""));
            return isWebAddress(url) && url.getUserInfo() == null && url.getQuery() == null && url.getFragment() == null
                    ? url
                    : null;
        });
    }

    static boolean isWebAddress(URI url) {
        return List.of("http", "https").contains(String.valueOf(url.getScheme()))
                && url.getHost() != null
                && url.getPort() <= 65_535;
    }

    void refuseUnknownKeys() {
        Set<String> variables = known.stream().map(SettingsReader::asVariable).collect(Collectors.toSet());
        for (String name : config.getPropertyNames()) {
            if (asVariable(name).startsWith("BREAKWATER_") && !known.contains(name) && !variables.contains(name)) {
                String nearest = Collections.max(
                        known, Comparator.comparingDouble(key -> overlap(asVariable(key), asVariable(name))));
                throw new CannotRun("Unknown setting %s. The nearest is %s."
                        .formatted(name, name.contains(".") ? nearest : asVariable(nearest)));
            }
        }
    }

    private static String named(String key) {
        return "%s (%s)".formatted(key, asVariable(key));
    }

    private static String asVariable(String key) {
        return key.replaceAll("[^A-Za-z0-9]", "_").toUpperCase(Locale.ROOT);
    }

    /** The share of letter pairs that two names have in common. */
    private static double overlap(String one, String other) {
        return IntStream.range(1, one.length())
                        .filter(i -> other.contains(one.substring(i - 1, i + 1)))
                        .count()
                / (double) (one.length() + other.length());
    }
}
