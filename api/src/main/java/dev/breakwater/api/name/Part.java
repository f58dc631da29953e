package dev.breakwater.api.name;

import java.util.Collections;
import java.util.List;

/**
 * One word of a name, in Latin letters.
 *
 * @param sound the word's phonetic form, which is equal for Sergey and Sergej
 * @param consonants the sound's consonants, with similar ones merged
 * @param families a bit for each group of similar consonants in the word, to rule out most pairs cheaply
 * @param eastAsianHash equal for two romanisations of the same Chinese or Korean syllables
 * @param meanings vocabulary keys that the word shares with its nicknames, translations and abbreviations
 */
public record Part(
        String text,
        String sound,
        String consonants,
        int families,
        int eastAsianHash,
        List<String> meanings,
        Weight weight,
        Script script) {

    /** How much a word helps to identify the person or company. */
    public enum Weight {
        DISTINCTIVE,
        /** A place or a remark in brackets, which tells companies apart and yet is often left out. */
        ASIDE,
        /** An initial, or a word that many companies share. */
        LIGHT,
        /** An article, a particle or a title. */
        NONE
    }

    /** The script that a word was written in, which decides how its spelling can vary. */
    public enum Script {
        ALPHABET,
        /** Arabic or Hebrew, which leave most vowels out. */
        ABJAD,
        /** Han or Hangul. We romanised it ourselves, so its Latin letters have no typos. */
        SYLLABLES,
        /** Latin letters in a name that looks Chinese or Korean. */
        ROMANISED_SYLLABLES;

        public boolean isEastAsian() {
            return this == SYLLABLES || this == ROMANISED_SYLLABLES;
        }
    }

    static Part of(String text, List<String> meanings, Weight weight, Script script) {
        String sound = Sounds.of(text);
        return new Part(
                text,
                sound,
                Sounds.consonantsOf(sound),
                Sounds.families(sound),
                Sounds.eastAsianHash(text),
                meanings,
                weight,
                script);
    }

    /** Neighbouring words, written as one. */
    public static Part joined(List<Part> parts) {
        StringBuilder text = new StringBuilder();
        parts.forEach(part -> text.append(part.text));
        return of(text.toString(), List.of(), Weight.DISTINCTIVE, parts.getFirst().script);
    }

    /** Whether this word is specific enough to search for a name by. */
    public boolean isTelling() {
        return weight == Weight.DISTINCTIVE || weight == Weight.ASIDE;
    }

    boolean hasDigit() {
        return Character.isDigit(text.charAt(0)) || Character.isDigit(text.charAt(text.length() - 1));
    }

    boolean sharesMeaningWith(Part other) {
        return !meanings.isEmpty() && !Collections.disjoint(meanings, other.meanings);
    }
}
