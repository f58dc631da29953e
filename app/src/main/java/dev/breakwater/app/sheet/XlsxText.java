package dev.breakwater.app.sheet;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** XLSX spells a character that XML cannot hold as _x000D_, which the libraries leave to us. */
final class XlsxText {
    /** Excel's limit, in characters. */
    static final int LONGEST_CELL = 32_767;

    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final Pattern LOOKS_ESCAPED = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

    private XlsxText() {}

    /**
     * Cuts and escapes a cell's text. If the cut splits a surrogate pair, the XLSX library drops the remaining half.
     */
    static String encode(String text) {
        String fitted = text.length() > LONGEST_CELL ? text.substring(0, LONGEST_CELL - 1) + "…" : text;
        return LOOKS_ESCAPED.matcher(fitted).replaceAll("_x005F_");
    }

    static String decode(String text) {
        return ESCAPE.matcher(text)
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
    }
}
