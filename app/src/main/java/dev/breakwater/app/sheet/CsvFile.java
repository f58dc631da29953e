package dev.breakwater.app.sheet;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.breakwater.api.identifier.InvalidInput;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the table in separated text. The separator is the one under which the headings make the most sense. */
final class CsvFile {
    // The first occurs in no real text. It stands for a file of one column, where a comma is part of the name.
    private static final List<Character> SEPARATORS = List.of('\u001F', ',', ';', '\t', '|');
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([^\"#\\r\\n])\"?[,;\\t ]*+\\R");

    /** The top of the file under one separator, as far as it could be read. */
    private record Trial(char separator, List<Line> top, Optional<Header> header) {
        int strength() {
            return header.map(Header::strength).orElse(0);
        }

        int width() {
            return header.map(Header::line)
                    .or(() -> top.stream().findFirst())
                    .map(Line::width)
                    .orElse(0);
        }
    }

    private CsvFile() {}

    static Table read(DecodedText file) {
        Matcher declared = SEPARATOR_LINE.matcher(file.text());
        boolean isDeclared = declared.lookingAt();
        // Excel hides a leading "sep=;" line, so it does not count as a row.
        String text = isDeclared ? file.text().substring(declared.end()) : file.text();
        Trial best = (isDeclared ? List.of(declared.group(1).charAt(0)) : SEPARATORS)
                .stream()
                        .map(separator -> trial(text, separator))
                        .max(Comparator.comparingInt(Trial::strength).thenComparingInt(Trial::width))
                        .orElseThrow();
        if (best.header.isEmpty() && text.indexOf('\0') >= 0) {
            throw new InvalidInput(
                    "file",
                    "This is neither a workbook nor text in the encoding used. State the encoding, such as UTF-16LE, or save the list as XLSX or CSV UTF-8.");
        }
        Header header = best.header.orElseGet(() -> Header.unknown(
                lines(text, best.separator).limit(Header.SEARCHED_ROWS).toList()));
        return new Table(
                header,
                lines(text, best.separator)
                        .map(line -> requireNoStrayQuote(line, header, best.separator))
                        .iterator(),
                file.notes());
    }

    private static Trial trial(String text, char separator) {
        List<Line> top = new ArrayList<>();
        try {
            lines(text, separator).limit(Header.SEARCHED_ROWS).forEach(top::add);
        } catch (InvalidInput | TooLarge fault) {
            // Expected with a wrong separator. With the right one, reading the full file reports the error.
        }
        return new Trial(separator, top, Header.find(top));
    }

    /** A stray quote that a later one happens to close is valid CSV, but leaves whole rows in one cell. */
    private static Line requireNoStrayQuote(Line line, Header header, char separator) {
        int separatorsPerRow = header.line().width() - 1;
        for (int column : header.known().keySet()) {
            String cell = line.cell(column);
            if (separatorsPerRow > 0
                    && (cell.contains("\n") || cell.contains("\r"))
                    && cell.chars().filter(letter -> letter == separator).count() >= separatorsPerRow) {
                throw strayQuote(line.number());
            }
        }
        return line;
    }

    /** Rows are counted as records, not as lines of text, since a cell may hold line breaks. */
    private static Stream<Line> lines(String text, char separator) {
        Iterator<CsvRecord> records = CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .ofCsvRecord(new StringReader(text))
                .iterator();
        return IntStream.iterate(1, number -> hasRow(records, number), number -> number + 1)
                .mapToObj(number -> {
                    List<String> fields = records.next().getFields();
                    return Line.of(number, fields, String.valueOf(separator), false);
                })
                .filter(Line::hasContent);
    }

    private static boolean hasRow(Iterator<CsvRecord> records, int number) {
        try {
            return records.hasNext();
        } catch (CsvParseException fault) {
            throw String.valueOf(fault.getMessage()).contains("maximum limit")
                    ? Line.tooWide(number)
                    : strayQuote(number);
        }
    }

    private static InvalidInput strayQuote(int row) {
        return new InvalidInput(
                "file",
                "A cell in row %d opens with a quote (\") that does not close at its end, so later rows may be swallowed. Remove the quote, or save the file from a spreadsheet."
                        .formatted(row));
    }
}
