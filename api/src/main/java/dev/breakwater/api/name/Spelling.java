package dev.breakwater.api.name;

import java.util.List;

/** Measures how unlikely it is that two words are spellings of the same word. */
public final class Spelling {
    /** The penalty for different words. Any pair whose edit cost is over the budget for its length gets it in full. */
    public static final double DIFFERENT = 1;

    /** The highest penalty for words that differ only in transliteration. */
    static final double VARIANT = 0.09;

    static final double LOOSEST_JOIN = 0.15;
    static final double SAME_SOUND = 0.03;
    static final double OTHER_NUMBER = 0.24;

    private static final double OTHER_ROMANISATION = 0.06;
    private static final double SAME_MEANING = 0.1;

    /** Baltic and Greek forms add these to a foreign name. */
    private static final List<String> ENDINGS = List.of("s", "as", "is", "os", "us");

    private Spelling() {}

    /** From 0 for the same spelling to {@link #DIFFERENT}. It is subtracted from the match's score. */
    public static double penalty(Part one, Part other) {
        if (one.text().equals(other.text())) {
            return 0;
        }
        double penalty = bySpelling(one, other);
        if (penalty > OTHER_ROMANISATION && isOtherRomanisation(one, other)) {
            return OTHER_ROMANISATION;
        }
        return penalty > SAME_MEANING && one.sharesMeaningWith(other) ? SAME_MEANING : penalty;
    }

    /**
     * Whether several words, joined, match one word. The limit is stricter, since there are many ways to join words.
     */
    public static boolean fitsJoined(Part joined, Part word) {
        return couldJoin(joined.text().length(), joined.families(), joined.script(), word)
                && penalty(joined, word) <= LOOSEST_JOIN;
    }

    /** A cheap test before joining words: the result must have about the other word's length and consonants. */
    static boolean couldJoin(int length, int families, Part.Script script, Part against) {
        boolean lacksVowels = script == Part.Script.ABJAD || against.script() == Part.Script.ABJAD;
        return Math.abs(length - against.text().length()) <= (lacksVowels ? 4 : 2)
                && familiesApart(families, against.families()) <= 1;
    }

    static boolean isWithinOneTypo(Part one, Part other) {
        return penalty(one, other) <= scaledByLength(length(one, other), Edits.PLAIN_EDIT);
    }

    /** Whether the words are within two typos. That is accepted only where the rest of the names agree. */
    public static boolean isTwoSlips(Part one, Part other) {
        int length = Math.max(one.text().length(), other.text().length());
        return length > 1
                && one.script() != Part.Script.SYLLABLES
                && other.script() != Part.Script.SYLLABLES
                && one.script() != Part.Script.ABJAD
                && other.script() != Part.Script.ABJAD
                && Edits.within(one.text(), other.text(), Math.min(2, length - 1))
                && !one.hasDigit()
                && !other.hasDigit()
                && !areKnownApart(one, other)
                && !arePlacesApart(one, other);
    }

    static boolean differInEnding(Part one, Part other) {
        return addsEnding(one.sound(), other.sound()) || addsEnding(other.sound(), one.sound());
    }

    /** GRP abbreviates GROUP: the same first letter, and the rest in order. */
    static boolean abbreviates(Part brief, Part whole) {
        String word = brief.text();
        if (word.length() < 3
                || word.length() + 2 > whole.text().length()
                || word.charAt(0) != whole.text().charAt(0)
                || brief.hasDigit()) {
            return false;
        }
        int matched = 0;
        for (int i = 0; i < whole.text().length() && matched < word.length(); i++) {
            matched += whole.text().charAt(i) == word.charAt(matched) ? 1 : 0;
        }
        // An abbreviation is either the start of the word (CORP) or has no vowel after its first letter (GRP).
        return matched == word.length()
                && (whole.text().startsWith(word)
                        || word.chars().skip(1).noneMatch(letter -> Sounds.isVowel((char) letter)));
    }

    /** A lower bound on the edit distance, from the consonant groups that only one of the words has. */
    private static int familiesApart(int one, int other) {
        return Math.max(Integer.bitCount(one & ~other), Integer.bitCount(other & ~one));
    }

    private static double bySpelling(Part one, Part other) {
        if (one.hasDigit() || other.hasDigit()) {
            return withDigits(one, other);
        } else if (one.script() == Part.Script.SYLLABLES || other.script() == Part.Script.SYLLABLES) {
            return DIFFERENT;
        } else if (one.sound().equals(other.sound())) {
            return SAME_SOUND;
        } else if (one.script() == Part.Script.ABJAD && other.script() == Part.Script.ABJAD) {
            return length(one, other) > 3 ? oneTypo(one, other) : DIFFERENT;
        } else if (one.script() == Part.Script.ABJAD || other.script() == Part.Script.ABJAD) {
            return one.script() == Part.Script.ABJAD ? fromAbjad(one, other) : fromAbjad(other, one);
        }
        return phonetic(one, other);
    }

    private static double phonetic(Part one, Part other) {
        if (arePlacesApart(one, other)) {
            return DIFFERENT;
        }
        int length = length(one, other);
        int budget = length <= 2 ? 5 : length <= 5 ? 10 : length <= 8 ? 17 : 20;
        int cost = familiesApart(one.families(), other.families()) > (budget + 3) / Edits.PLAIN_EDIT
                ? Integer.MAX_VALUE
                : Edits.phonetic(one.sound(), other.sound(), budget);
        // One typo can break up letters that make one sound, such as "sch", and so cost several phonetic edits.
        if (cost > Edits.PLAIN_EDIT && length > 2 && Edits.within(one.text(), other.text(), 1)) {
            return scaledByLength(length, Edits.PLAIN_EDIT);
        } else if (cost > budget || areKnownApart(one, other)) {
            return DIFFERENT;
        }
        // Many changes that include a consonant are neither a transliteration nor a typo.
        boolean isAnotherWord = cost >= 15
                && !one.consonants().equals(other.consonants())
                && !Edits.within(one.text(), other.text(), 2);
        return isAnotherWord ? DIFFERENT : scaledByLength(length, cost);
    }

    /** Turns an edit cost into a penalty, which is higher for a short word. */
    private static double scaledByLength(int length, int cost) {
        return cost * (0.04 + 0.7 / Math.max(length, 3)) / Edits.PLAIN_EDIT;
    }

    private static double oneTypo(Part one, Part other) {
        return Edits.within(one.text(), other.text(), 1)
                ? scaledByLength(length(one, other), Edits.PLAIN_EDIT)
                : DIFFERENT;
    }

    /** Hassan and Hussein are close, and yet both are names in their own right. */
    private static boolean areKnownApart(Part one, Part other) {
        return !one.meanings().isEmpty()
                && !other.meanings().isEmpty()
                && !one.sharesMeaningWith(other)
                && !Edits.within(one.text(), other.text(), 1);
    }

    /** Two known places are never typos of each other: Iran is not Iraq. */
    private static boolean arePlacesApart(Part one, Part other) {
        return !one.meanings().isEmpty()
                && !other.meanings().isEmpty()
                && !one.sharesMeaningWith(other)
                && Vocabulary.PLACES.has(one.text())
                && Vocabulary.PLACES.has(other.text());
    }

    private static boolean isOtherRomanisation(Part one, Part other) {
        return one.eastAsianHash() == other.eastAsianHash()
                && (one.script().isEastAsian() || other.script().isEastAsian())
                && !(one.script() == Part.Script.SYLLABLES && other.script() == Part.Script.SYLLABLES)
                && one.script() != Part.Script.ABJAD
                && other.script() != Part.Script.ABJAD;
    }

    private static boolean addsEnding(String longer, String stem) {
        return stem.length() >= 5
                && longer.endsWith("s")
                && longer.startsWith(stem)
                && ENDINGS.contains(longer.substring(stem.length()));
    }

    /** The words may be a mistyped number, two of a series (Fund 3 and Fund 4), or have a digit typed for a letter. */
    private static double withDigits(Part one, Part other) {
        if (one.hasDigit() && other.hasDigit()) {
            return length(one, other) <= 2 || Edits.within(one.text(), other.text(), 1) ? OTHER_NUMBER : DIFFERENT;
        }
        return length(one, other) >= 5 ? oneTypo(one, other) : DIFFERENT;
    }

    /** Arabic and Hebrew words are short without their vowels, so the budget for edits is small. */
    private static double fromAbjad(Part abjad, Part latin) {
        int letters = abjad.sound().length();
        int budget = letters <= 3 ? 4 : letters <= 5 ? 8 : 14;
        if (familiesApart(abjad.families(), latin.families()) > 1) {
            return DIFFERENT;
        }
        int cost = Edits.fromAbjad(abjad.sound(), latin.sound(), budget);
        return cost > budget ? DIFFERENT : 0.05 + cost * 0.06 / letters;
    }

    private static int length(Part one, Part other) {
        return Math.max(one.text().length(), other.text().length());
    }
}
