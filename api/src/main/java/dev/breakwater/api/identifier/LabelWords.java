package dev.breakwater.api.identifier;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableSet;

import dev.breakwater.api.name.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The words of {@code labels.txt}, each under its {@link Words#key}. */
final class LabelWords {
    /** A word with fewer letters may just as well be the start of a number, like the UK's IC and NO. */
    static final int DISTINCT_LENGTH = 3;

    private static final Map<String, List<Label>> MEANINGS = load();

    static final int LONGEST =
            MEANINGS.keySet().stream().mapToInt(String::length).max().orElseThrow();

    private LabelWords() {}

    /** A national word that is short counts only in its own countries. */
    static @Nullable Label find(String key, @Nullable Country country) {
        List<Label> meanings = MEANINGS.get(key);
        if (meanings == null) {
            return null;
        }
        return meanings.stream()
                .filter(label -> label.isOf(country))
                .findFirst()
                .or(() -> meanings.stream()
                        .filter(label -> label.countries().isEmpty())
                        .findFirst())
                .orElse(key.length() >= DISTINCT_LENGTH ? meanings.getFirst() : null);
    }

    private static Map<String, List<Label>> load() {
        Map<String, List<Label>> meanings = new HashMap<>();
        try (InputStream file = requireNonNull(LabelWords.class.getResourceAsStream("labels.txt"))) {
            new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .forEach(line -> add(line, meanings));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
        return meanings;
    }

    private static void add(String line, Map<String, List<Label>> meanings) {
        int colon = line.indexOf(':');
        List<String> heading = Words.in(line.substring(0, colon));
        var label = new Label(
                Label.Kind.valueOf(heading.getFirst()),
                heading.stream().skip(1).map(Country::new).collect(toUnmodifiableSet()));
        for (String word : Words.of(line.substring(colon + 1))) {
            meanings.computeIfAbsent(word, unused -> new ArrayList<>()).add(label);
        }
    }
}
