package dev.breakwater.api.identifier;

import java.text.Normalizer;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Removes what typing, pasting and spreadsheets add to an identifier. */
final class Typed {
    private static final Pattern DECORATION = Pattern.compile("[\\s\\p{Z}\\p{Cf}\\p{Pd}.,:#°'’/()\\[\\]_·−]");

    private Typed() {}

    static String compact(String text) {
        return isClean(text)
                ? text
                : DECORATION
                        .matcher(Normalizer.normalize(text, Normalizer.Form.NFKC))
                        .replaceAll("")
                        .toUpperCase(Locale.ROOT);
    }

    static String withZeros(String digits, int length) {
        return "0".repeat(Math.max(0, length - digits.length())) + digits;
    }

    /** Rewrites a number that has this form as a whole, and leaves any other as it is. */
    static UnaryOperator<String> rewriting(String form, String replacement) {
        Pattern whole = Pattern.compile("^(?:" + form + ")$");
        return number -> whole.matcher(number).replaceFirst(replacement);
    }

    /** Most identifiers come from a source or the store, as capitals and digits alone. */
    private static boolean isClean(String text) {
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if ((next < '0' || next > '9') && (next < 'A' || next > 'Z')) {
                return false;
            }
        }
        return true;
    }
}
