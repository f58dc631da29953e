package dev.breakwater.pipeline.screening;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.name.Words;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The words that make a page adverse, in English and in a country's own languages. */
record AdverseTerms(List<Term> terms, boolean hasLocalLanguage) {
    private static final Properties TABLE = load();
    private static final Map<Country, AdverseTerms> BY_COUNTRY = new ConcurrentHashMap<>();

    /** A stem this long is also found inside a compound, as in Steuerbetrug. */
    private static final int COMPOUND_STEM = 6;

    /** A term as it is searched for, and the stem by which it is recognised in any inflection. */
    record Term(String text, List<String> stem) {}

    static AdverseTerms of(Country country) {
        return BY_COUNTRY.computeIfAbsent(country, AdverseTerms::read);
    }

    List<String> forQueries() {
        return terms.stream().map(Term::text).toList();
    }

    Optional<String> startingAt(List<String> words, int index) {
        for (Term term : terms) {
            if (matches(term.stem, words, index)) {
                return Optional.of(term.text);
            }
        }
        return Optional.empty();
    }

    private static boolean matches(List<String> stem, List<String> words, int index) {
        boolean matches = index + stem.size() <= words.size();
        for (int i = 0; matches && i < stem.size(); i++) {
            String word = words.get(index + i);
            matches = stem.get(i).length() >= COMPOUND_STEM ? word.contains(stem.get(i)) : word.startsWith(stem.get(i));
        }
        return matches;
    }

    /** The languages take turns, so that a short query still carries each. */
    private static AdverseTerms read(Country country) {
        List<String> languages = TABLE.stringPropertyNames().stream()
                .filter(key ->
                        key.endsWith(".countries") && TABLE.getProperty(key, "").contains(country.code()))
                .map(key -> key.substring(0, key.indexOf('.')))
                .sorted()
                .toList();
        List<List<String>> lists = Stream.concat(Stream.of("en"), languages.stream())
                .map(language -> List.of(TABLE.getProperty(language, "").split(", ")))
                .toList();
        List<Term> terms = IntStream.range(
                        0, lists.stream().mapToInt(List::size).max().orElseThrow())
                .boxed()
                .flatMap(rank ->
                        lists.stream().filter(list -> rank < list.size()).map(list -> list.get(rank)))
                .map(entry -> new Term(entry.replace("|", ""), Words.of(entry.replaceAll("\\|\\S*", ""))))
                .collect(Collectors.toMap(Term::text, term -> term, (first, twin) -> first, LinkedHashMap::new))
                .values()
                .stream()
                .toList();
        return new AdverseTerms(terms, !languages.isEmpty());
    }

    private static Properties load() {
        try (var reader = new InputStreamReader(
                requireNonNull(AdverseTerms.class.getResourceAsStream("adverse-terms.properties")), UTF_8)) {
            var table = new Properties();
            table.load(reader);
            return table;
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
