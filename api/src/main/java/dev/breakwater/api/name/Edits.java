package dev.breakwater.api.name;

import java.util.function.ToIntBiFunction;

/** Edit distances between words. Swapping two adjacent letters is one edit. */
final class Edits {
    /** What one plain edit costs. Likelier changes cost less. */
    static final int PLAIN_EDIT = 10;

    private static final int TOO_FAR = 1000;

    private static final int ASCII = 128;
    private static final byte[] CHANGES = tabulate(Edits::change);
    private static final byte[] CHANGES_FROM_ABJAD = tabulate(Edits::changeFromAbjad);

    private Edits() {}

    /** Whether the words are at most {@code edits} plain edits apart. */
    static boolean within(String one, String other, int edits) {
        return within(one, 0, other, 0, edits);
    }

    private static boolean within(String one, int from, String other, int otherFrom, int edits) {
        int i = from;
        int j = otherFrom;
        if (Math.abs((one.length() - i) - (other.length() - j)) > edits) {
            return false;
        }
        while (i < one.length() && j < other.length() && one.charAt(i) == other.charAt(j)) {
            i++;
            j++;
        }
        if (i == one.length() || j == other.length()) {
            return true;
        }
        return edits > 0
                && (within(one, i + 1, other, j + 1, edits - 1)
                        || within(one, i + 1, other, j, edits - 1)
                        || within(one, i, other, j + 1, edits - 1)
                        || (isSwap(one, i + 1, other, j + 1) && within(one, i + 2, other, j + 2, edits - 1)));
    }

    /**
     * The weighted distance between two phonetic forms, in which vowels and similar consonants are cheaper to change. A
     * result above {@code budget} is not exact.
     */
    static int phonetic(String one, String other, int budget) {
        return Math.abs(one.length() - other.length()) * gap('a') > budget ? TOO_FAR : cost(one, other, false, budget);
    }

    /**
     * The distance from a romanised Arabic or Hebrew word, which lacks most vowels, to a word in Latin letters. Adding
     * a vowel is nearly free.
     */
    static int fromAbjad(String abjad, String latin, int budget) {
        return cost(abjad, latin, true, budget);
    }

    private static int cost(String one, String other, boolean isAbjad, int budget) {
        byte[] changes = isAbjad ? CHANGES_FROM_ABJAD : CHANGES;
        int width = other.length() + 1;
        int[] cells = new int[4 * width];
        int twoAbove = width;
        int above = 2 * width;
        int row = 3 * width;
        // The array holds four rows: the cost of inserting each letter of the other word, and three rows of the
        // distance table.
        for (int j = 1; j < width; j++) {
            cells[j] = isAbjad && Sounds.isVowel(other.charAt(j - 1)) ? 1 : gap(other.charAt(j - 1));
            cells[above + j] = cells[above + j - 1] + cells[j];
        }
        int bestAbove = 0;
        for (int i = 0; i < one.length(); i++) {
            char letter = one.charAt(i);
            int drop = gap(letter);
            int best = cells[above] + drop;
            cells[row] = best;
            for (int j = 1; j < width; j++) {
                char against = other.charAt(j - 1);
                int change = letter == against
                        ? 0
                        : (letter | against) < ASCII ? changes[letter * ASCII + against] : PLAIN_EDIT;
                int cost = Math.min(
                        cells[above + j - 1] + change,
                        Math.min(cells[above + j] + drop, cells[row + j - 1] + cells[j]));
                if (isSwap(one, i, other, j - 1)) {
                    cost = Math.min(cost, cells[twoAbove + j - 2] + PLAIN_EDIT);
                }
                cells[row + j] = cost;
                best = Math.min(best, cost);
            }
            if (best > budget && bestAbove + PLAIN_EDIT > budget) {
                return TOO_FAR;
            }
            bestAbove = best;
            int spare = twoAbove;
            twoAbove = above;
            above = row;
            row = spare;
        }
        return cells[above + width - 1];
    }

    /** Whether the letters that end at these places are the same two, in the other order. */
    private static boolean isSwap(String one, int i, String other, int j) {
        return i > 0
                && j > 0
                && i < one.length()
                && j < other.length()
                && one.charAt(i) == other.charAt(j - 1)
                && one.charAt(i - 1) == other.charAt(j);
    }

    /** Precomputes the cost for each pair of ASCII letters, because screening's innermost loop reads it. */
    private static byte[] tabulate(ToIntBiFunction<Character, Character> change) {
        byte[] costs = new byte[ASCII * ASCII];
        for (int i = 0; i < costs.length; i++) {
            costs[i] = (byte) change.applyAsInt((char) (i / ASCII), (char) (i % ASCII));
        }
        return costs;
    }

    private static int gap(char letter) {
        return Sounds.isVowel(letter) || letter == 'h' ? 6 : PLAIN_EDIT;
    }

    private static int change(char one, char other) {
        if (Sounds.isVowel(one) && Sounds.isVowel(other)) {
            return 5;
        }
        return Sounds.family(one) == Sounds.family(other)
                        || isTransliteratedAs(one, other)
                        || isTransliteratedAs(other, one)
                ? 7
                : PLAIN_EDIT;
    }

    /**
     * Letters that transliterations exchange: CH for KH, G for H (Russian and Ukrainian), French J for ZH, and W for U.
     */
    private static boolean isTransliteratedAs(char one, char other) {
        return switch (one) {
            case 'X' -> other == 'h' || other == 'k';
            case 'g' -> other == 'h' || other == 'i';
            case 'v' -> other == 'u';
            default -> false;
        };
    }

    /** Alef stands for any vowel, waw for U and O, and yeh for E. Hebrew has one letter each for B and V, P and F, S and SH. */
    private static int changeFromAbjad(char abjad, char latin) {
        String alsoWritten = switch (abjad) {
            case 'a' -> "eiou";
            case 'v' -> "uo";
            case 'i' -> "eg";
            case 'h' -> "aeX";
            case 'k' -> "gh";
            case 'b' -> "pv";
            case 'p', 'f' -> "fv";
            case 's' -> "X";
            case 'd' -> "s";
            case 't' -> "s";
            default -> "";
        };
        boolean isVowel = abjad == 'v' || abjad == 'i' || abjad == 'a';
        return alsoWritten.indexOf(latin) < 0 ? PLAIN_EDIT : isVowel && Sounds.isVowel(latin) ? 1 : 4;
    }
}
