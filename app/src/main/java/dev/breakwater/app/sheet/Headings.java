package dev.breakwater.app.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.name.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names that people give to columns, from headings.txt. */
final class Headings {
    private static final int LONGEST = 80;
    private static final Pattern WORD_LIST = Pattern.compile("([{\\[])(\\w+)[}\\]]");
    private static final Pattern REMARK = Pattern.compile("\\(.*\\)|\\[.*]");
    private static final List<Known> KNOWN = load();

    /**
     * What a heading says of its column.
     *
     * @param country the only country that has such numbers, as France for a SIREN
     * @param vague whether it is ignored when a more exact heading names the same field
     * @param orReference whether it heads references as often as names, as Vendor does
     * @param orOwnCompany whether it may head the firm's own company in a list of its partners, as Company does
     */
    record Meaning(Field field, @Nullable Country country, boolean vague, boolean orReference, boolean orOwnCompany) {
        /** False under Number or Company ID, which may head the firm's own codes. */
        boolean isSureNumber() {
            return field.isNumber() && !(vague && field == Field.REGISTRATION_NUMBER && country == null);
        }

        static Meaning exactly(Field field) {
            return new Meaning(field, null, false, false, false);
        }
    }

    private record Known(Pattern spellings, Meaning meaning) {}

    private Headings() {}

    static @Nullable Meaning meaningOf(String heading) {
        if (heading.isEmpty() || heading.length() > LONGEST) {
            return null;
        }
        String plain = heading.replace("#", " no ");
        return Stream.of(plain, REMARK.matcher(plain).replaceAll(""))
                .distinct()
                .map(Words::key)
                .flatMap(key -> KNOWN.stream()
                        .filter(known -> known.spellings.matcher(key).matches()))
                .map(Known::meaning)
                .findFirst()
                .orElse(null);
    }

    private static List<Known> load() {
        Map<String, String> wordLists = new HashMap<>();
        List<Known> known = new ArrayList<>();
        for (String line : resource()
                .lines()
                .filter(text -> !text.isBlank() && !text.startsWith("#"))
                .toList()) {
            String[] sides = line.split(" ?[:=] ", 2);
            String spellings = WORD_LIST
                    .matcher(sides[1].replace(" ", "").replace(',', '|'))
                    .replaceAll(list -> "(?:" + requireNonNull(wordLists.get(list.group(2)))
                            + (list.group(1).equals("[") ? ")?" : ")"));
            if (line.contains("=")) {
                wordLists.put(sides[0], spellings);
            } else {
                String[] subject = sides[0].replaceAll("\\?|/\\w+", "").split(" ", 2);
                Country country = subject.length == 2 ? new Country(subject[1]) : null;
                known.add(new Known(
                        Pattern.compile(spellings),
                        new Meaning(
                                Field.withKey(subject[0]),
                                country,
                                line.contains("?"),
                                line.contains("/reference"),
                                line.contains("/own"))));
            }
        }
        return known;
    }

    private static String resource() {
        try (InputStream in = requireNonNull(Headings.class.getResourceAsStream("headings.txt"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
