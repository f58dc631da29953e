package dev.breakwater.app.sheet;

import static java.util.stream.Collectors.joining;

import com.ibm.icu.text.UnicodeSet;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A row of a sheet, before anything is known of its meaning.
 *
 * @param cells trimmed, and without the empty ones at the end
 * @param separator what stood between the cells of a CSV line, or "" in a workbook
 * @param width how many cells the separators of a CSV line mark out, or 0 in a workbook, where cells cannot shift
 */
record Line(int number, List<String> cells, String separator, int width, boolean hidden) {
    static final int MOST_COLUMNS = 256;

    private static final int LAST_ROW = 1_048_576;
    private static final int LONGEST_COMPOSED = 400;
    private static final UnicodeSet PADDING = new UnicodeSet("[[:White_Space:][:Cc:]\\uFEFF\\u200B]").freeze();

    static Line of(int number, List<String> texts, String separator, boolean hidden) {
        if (number > LAST_ROW) {
            throw new TooLarge("The file goes on beyond a spreadsheet's last row. Delete the empty rows.");
        }
        int end = texts.size();
        while (end > 0 && PADDING.containsAll(texts.get(end - 1))) {
            end--;
        }
        if (end > MOST_COLUMNS) {
            throw tooWide(number);
        }
        List<String> cells = new ArrayList<>(end);
        for (String text : texts.subList(0, end)) {
            if (text.length() > XlsxText.LONGEST_CELL) {
                throw new TooLarge("Row %d has a cell of more than %d characters. Shorten it."
                        .formatted(number, XlsxText.LONGEST_CELL));
            }
            cells.add(composed(trim(text)));
        }
        return new Line(number, cells, separator, separator.isEmpty() ? 0 : texts.size(), hidden);
    }

    static TooLarge tooWide(int number) {
        return new TooLarge(
                "Row %d has more than %d columns. Delete those that are not needed.".formatted(number, MOST_COLUMNS));
    }

    /** False for a row of only punctuation, such as a ruled line or a Markdown code fence. */
    boolean hasContent() {
        return cells.stream().anyMatch(cell -> cell.codePoints().anyMatch(Character::isLetterOrDigit));
    }

    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    /** These cells as one text. The space is the one that trimming took from "Quillfeather, Wren & Co". */
    String joined(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(this::cell)
                .filter(cell -> !cell.isEmpty())
                .collect(joining(separator.strip() + " "));
    }

    /**
     * Normalises to NFC, because macOS writes accents as separate characters. That can take quadratic time, so a text
     * too long for any field is skipped.
     */
    private static String composed(String text) {
        return text.length() > LONGEST_COMPOSED ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    private static String trim(String text) {
        int start = PADDING.span(text, UnicodeSet.SpanCondition.SIMPLE);
        return text.substring(start, Math.max(start, PADDING.spanBack(text, UnicodeSet.SpanCondition.SIMPLE)));
    }
}
