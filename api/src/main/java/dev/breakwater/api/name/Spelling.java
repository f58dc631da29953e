package dev.breakwater.api.name;

/** How far two words are from being one word in two spellings. */
public final class Spelling {
    /** The penalty of words that are not the same. A word over its budget is different, and not "nearly". */
    public static final double DIFFERENT = 1;

    /** Up to this, words differ only as transliterations do. */
    static final double VARIANT = 0.09;

    private static final double SAME_SOUND = 0.03;
    private static final double OTHER_NUMBER = 0.24;

    private Spelling() {}

    /** What pairing the words takes off a score of 1. A slip costs more in a short word, where it says less. */
    public static double penalty(Part one, Part other) {
        if (one.text().equals(other.text())) {
            return 0;
        } else if (one.hasDigit() || other.hasDigit()) {
            return one.hasDigit() && other.hasDigit() && distance(one.text(), other.text(), false, 1) <= 1
                    ? OTHER_NUMBER
                    : DIFFERENT;
        } else if (one.sound().equals(other.sound())) {
            return SAME_SOUND;
        } else if (one.lacksVowels() != other.lacksVowels()) {
            return withoutVowels(one.consonants(), other.consonants());
        }
        int length = Math.max(one.text().length(), other.text().length());
        double budget = length <= 2 ? 0.5 : length <= 5 ? 1 : length <= 8 ? 1.7 : 2;
        double cost = distance(one.sound(), other.sound(), true, budget);
        // A slip of the finger can break up a group of letters that makes one sound.
        if (cost > 1 && length > 2 && distance(one.text(), other.text(), false, 1) <= 1) {
            cost = 1;
        }
        return cost > budget ? DIFFERENT : cost * (0.04 + 0.7 / Math.max(length, 3));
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
        // Either the start of the word, or little but its consonants.
        return matched == word.length()
                && (whole.text().startsWith(word)
                        || word.chars().skip(1).noneMatch(letter -> Part.isVowel((char) letter)));
    }

    private static double withoutVowels(String one, String other) {
        if (one.equals(other)) {
            return one.length() >= 3 ? 0.08 : one.isEmpty() ? DIFFERENT : 0.15;
        }
        return Math.min(one.length(), other.length()) >= 3 && distance(one, other, false, 1) <= 1 ? 0.2 : DIFFERENT;
    }

    /** Edits, with a swap of neighbours as one. {@code byEar} makes vowels and similar consonants cheaper. */
    private static double distance(String one, String other, boolean byEar, double budget) {
        if (Math.abs(one.length() - other.length()) * (byEar ? 0.6 : 1) > budget) {
            return Double.MAX_VALUE;
        }
        double[] twoAbove = new double[other.length() + 1];
        double[] above = new double[other.length() + 1];
        double[] row = new double[other.length() + 1];
        for (int j = 1; j <= other.length(); j++) {
            above[j] = above[j - 1] + gap(other.charAt(j - 1), byEar);
        }
        double bestAbove = 0;
        for (int i = 1; i <= one.length(); i++) {
            char letter = one.charAt(i - 1);
            row[0] = above[0] + gap(letter, byEar);
            double best = row[0];
            for (int j = 1; j <= other.length(); j++) {
                char against = other.charAt(j - 1);
                row[j] = Math.min(
                        above[j - 1] + change(letter, against, byEar),
                        Math.min(above[j] + gap(letter, byEar), row[j - 1] + gap(against, byEar)));
                if (i > 1 && j > 1 && letter == other.charAt(j - 2) && one.charAt(i - 2) == against) {
                    row[j] = Math.min(row[j], twoAbove[j - 2] + 1);
                }
                best = Math.min(best, row[j]);
            }
            if (best > budget && bestAbove + 1 > budget) {
                return Double.MAX_VALUE;
            }
            bestAbove = best;
            double[] spare = twoAbove;
            twoAbove = above;
            above = row;
            row = spare;
        }
        return above[other.length()];
    }

    private static double gap(char letter, boolean byEar) {
        return byEar && (Part.isVowel(letter) || letter == 'h') ? 0.6 : 1;
    }

    private static double change(char one, char other, boolean byEar) {
        if (one == other) {
            return 0;
        } else if (byEar && Part.isVowel(one) && Part.isVowel(other)) {
            return 0.5;
        }
        boolean chForKh = (one == 'X' || other == 'X') && (one == 'h' || other == 'h' || one == 'k' || other == 'k');
        return byEar && (Part.family(one) == Part.family(other) || chForKh) ? 0.7 : 1;
    }
}
