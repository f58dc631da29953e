package dev.breakwater.api.name;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns text into the words that comparisons see: lower case, no accents, no punctuation. */
public final class Words {
    /** Each character's lower case, or a space. */
    private static final char[] PLAIN_ASCII = IntStream.range(0, 128)
            .mapToObj(code -> Character.isLetterOrDigit(code) ? Character.toString(Character.toLowerCase(code)) : " ")
            .collect(joining())
            .toCharArray();

    private Words() {}

    public static List<String> of(String text) {
        return in(spaced(text));
    }

    /** The words of a text that is already {@link #spaced}. */
    public static List<String> in(String spaced) {
        return spaced.isEmpty() ? List.of() : List.of(spaced.split(" "));
    }

    /** The words with one space between them, which is far cheaper for a long text than a string for each. */
    public static String spaced(String text) {
        char[] letters = folded(text);
        int length = 0;
        char last = ' ';
        for (char letter : letters) {
            char plain = letter < PLAIN_ASCII.length ? PLAIN_ASCII[letter] : letter;
            letters[length] = plain;
            length += plain == ' ' && last == ' ' ? 0 : 1;
            last = plain;
        }
        return new String(letters, 0, length > 0 && last == ' ' ? length - 1 : length);
    }

    /** Equal for two spellings that differ only in case, accents, spacing and punctuation. */
    public static String key(String text) {
        return spaced(text).replace(" ", "");
    }

    /** The names in order, without the later spellings of an earlier one and without those that have no word. */
    public static List<String> distinct(Stream<String> names) {
        Set<String> seen = new HashSet<>(Set.of(""));
        return names.filter(name -> seen.add(key(name))).toList();
    }

    /**
     * Normalises each run of characters that is not ASCII, and each ampersand. The rest is left to
     * {@link #PLAIN_ASCII}.
     */
    private static char[] folded(String text) {
        char[] letters = text.toCharArray();
        var folded = new StringBuilder();
        int copied = 0;
        for (int start = endOfRun(letters, 0, true); start < letters.length; start = endOfRun(letters, copied, true)) {
            folded.append(text, copied, start);
            copied = endOfRun(letters, start, false);
            fold(text.substring(start, copied), folded);
        }
        return copied == 0
                ? letters
                : folded.append(text, copied, letters.length).toString().toCharArray();
    }

    private static int endOfRun(char[] letters, int from, boolean inTable) {
        int end = from;
        while (end < letters.length && (letters[end] < PLAIN_ASCII.length && letters[end] != '&') == inTable) {
            end++;
        }
        return end;
    }

    private static void fold(String run, StringBuilder into) {
        String plain = Normalizer.normalize(run, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
        for (int i = 0; i < plain.length(); ) {
            int letter = plain.codePointAt(i);
            i += Character.charCount(letter);
            if (Character.isLetterOrDigit(letter)) {
                appendPlain(into, letter);
            } else if (!isSilent(letter)) {
                into.append(letter == '&' ? " and " : " ");
            }
        }
    }

    private static boolean isSilent(int letter) {
        int type = Character.getType(letter);
        return type == Character.NON_SPACING_MARK || type == Character.FORMAT;
    }

    /** These letters have no decomposition in Unicode. */
    private static void appendPlain(StringBuilder word, int letter) {
        switch (letter) {
            case 'ß' -> word.append("ss");
            case 'æ' -> word.append("ae");
            case 'œ' -> word.append("oe");
            case 'ø' -> word.append('o');
            case 'ł' -> word.append('l');
            case 'đ', 'ð' -> word.append('d');
            case 'ı' -> word.append('i');
            case 'ς' -> word.append('σ');
            default -> word.appendCodePoint(letter);
        }
    }
}
