package dev.breakwater.api.identifier;

import static dev.breakwater.api.identifier.LabelWords.DISTINCT_LENGTH;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.breakwater.api.identifier.Label.Kind;
import dev.breakwater.api.name.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the longest label in the text before or after a number's digits. It reads letters and not words, because
 * "USt-IdNr.", "UStID Nr" and "U.St.Id.Nr." are one label.
 */
final class LabelReader {
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{M}]*+");

    /** The letters that a number can start with. */
    private static final Pattern NUMBERS_LETTERS = Pattern.compile("[a-z]{0,2}|atu|che|es[a-z]");

    /** A number can end in letters that are set apart, as in "1234 R (S)". The label is among the first words. */
    private static final int WORDS_TRIED_AFTER = 3;

    /** @param rest the text that belongs to the number */
    record Reading(Label label, String rest) {}

    private final String text;
    private final @Nullable Country country;
    private final StringBuilder letters = new StringBuilder();

    /** From a word's end in {@link #letters} to its end in {@link #text}. */
    private final NavigableMap<Integer, Integer> wordEnds = new TreeMap<>();

    /** What the letters say up to each place that known words lead to. */
    private final Map<Integer, Label> reached = new HashMap<>(Map.of(0, Label.NONE));

    private Reading longest;

    private LabelReader(String text, @Nullable Country country) {
        this.text = text;
        this.country = country;
        this.longest = new Reading(Label.NONE, text);
        WORD.matcher(text).results().forEach(word -> {
            letters.append(Words.key(word.group()));
            wordEnds.put(letters.length(), word.end());
        });
    }

    /** Reads the text before the first digit. A country prefix may stand before the label, as in "PL NIP". */
    static Reading before(String text, @Nullable Country country) {
        Reading reading = new LabelReader(text, country).read();
        var first = WORD.matcher(text);
        String prefix = first.find() ? Typed.compact(first.group()) : "";
        if (!reading.rest.equals(text) || VatFormat.of(prefix) == null) {
            return reading;
        }
        Reading later = new LabelReader(text.substring(first.end()), country).read();
        boolean repeated = Typed.compact(later.rest).startsWith(prefix);
        return repeated ? later : new Reading(later.label, prefix + later.rest);
    }

    /** Reads the text after the last digit, where a label counts only if it runs to the end. */
    static Reading after(String text, @Nullable Country country) {
        for (MatchResult word :
                WORD.matcher(text).results().limit(WORDS_TRIED_AFTER).toList()) {
            var reader = new LabelReader(text.substring(word.start()) + " ", country);
            Reading reading = reader.read();
            if (reader.letters.length() >= DISTINCT_LENGTH
                    && Typed.compact(reading.rest).isEmpty()) {
                return new Reading(reading.label, text.substring(0, word.start()));
            }
        }
        return new Reading(Label.NONE, text);
    }

    private Reading read() {
        for (int from = 0; from < letters.length(); from++) {
            Label sofar = reached.get(from);
            if (sofar == null) {
                continue;
            }
            for (int to = from + 1; to <= Math.min(letters.length(), from + LabelWords.LONGEST); to++) {
                Label word = LabelWords.find(letters.substring(from, to), country);
                if (word != null) {
                    step(sofar, word, from, to);
                }
            }
            Integer townEnd = wordEnds.higherKey(from);
            if (sofar.kind() == Kind.COURT && wordEnds.containsKey(from) && townEnd != null) {
                // A short word is the "Le" of Le Mans if more follows, and else the number's own letter.
                step(sofar, townEnd - from < DISTINCT_LENGTH ? Label.JOINER : Label.NONE, from, townEnd);
            }
        }
        return longest;
    }

    private void step(Label sofar, Label word, int from, int to) {
        boolean joins = word.kind() == Kind.JOINER;
        if (joins && !(wordEnds.containsKey(from) && wordEnds.containsKey(to))) {
            return;
        }
        Label label = reached.computeIfAbsent(to, unused -> sofar.and(word));
        int end = joins ? 0 : endInText(word, from, to);
        if (text.length() - end < longest.rest.length()) {
            longest = new Reading(label, text.substring(end));
        }
    }

    /** Where the number would start after this word, or 0 if a label cannot end here. */
    private int endInText(Label word, int from, int to) {
        Map.Entry<Integer, Integer> wordEnd = requireNonNull(wordEnds.ceilingEntry(to));
        int end = wordEnd.getValue() - (wordEnd.getKey() - to);
        if (wordEnd.getKey() == to && end < text.length()) {
            return end;
        }
        // The label touches the number, as in "FN123a", "USTIDNR123" and "VATDE123". Outside Europe it may be a part.
        int wordStart = requireNonNullElse(wordEnds.lowerKey(to), 0);
        int length = to - (word.countries().isEmpty() ? Math.min(from, wordStart) : from);
        boolean distinct = length >= DISTINCT_LENGTH && (country == null || VatFormat.isKnownFor(country));
        String left = letters.substring(to);
        boolean ends = left.isEmpty()
                ? distinct || word.isOf(country)
                : distinct && from >= wordStart && NUMBERS_LETTERS.matcher(left).matches();
        return ends ? Math.max(0, end) : 0;
    }
}
