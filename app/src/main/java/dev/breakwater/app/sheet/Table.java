package dev.breakwater.app.sheet;

import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.sheet.BatchFile.Column;
import dev.breakwater.app.sheet.BatchFile.Row;
import dev.breakwater.app.sheet.BatchFile.RowError;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The header of a sheet and the rows below it, whatever kind of file they came from. */
final class Table {
    private static final int MOST_CELLS = 1_000_000;
    // A limit on all cells together. The file's size is no bound, since a workbook stores a repeated text only once.
    private static final int MOST_CHARACTERS = 2 * BatchFile.MOST_BYTES;

    private final Header header;
    private final List<Line> body = new ArrayList<>();
    private final List<String> notes;

    /** Reads no further than the limits. {@code lines} are those with content, from the top of the sheet. */
    Table(Header header, Iterator<Line> lines, List<String> fileNotes) {
        this.header = header;
        this.notes = new ArrayList<>(fileNotes);
        int above = 0;
        int repeats = 0;
        long cells = 0;
        long characters = 0;
        while (lines.hasNext()) {
            Line line = lines.next();
            if (line.number() <= header.line().number()) {
                above += line.number() < header.line().number() ? 1 : 0;
            } else if (repeatsHeader(line)) {
                repeats++;
            } else {
                body.add(line);
            }
            cells += line.cells().size();
            characters += line.cells().stream().mapToInt(String::length).sum();
            if (Math.max(body.size(), repeats) > BatchFile.MOST_ROWS) {
                throw new TooLarge("The file has more than 10,000 rows. Split it into several batches.");
            }
            if (cells > MOST_CELLS || characters > MOST_CHARACTERS) {
                throw new TooLarge(
                        "The table has more than a million cells or 20 MB of text. Delete the columns that are not needed.");
            }
        }
        if (body.isEmpty()) {
            throw new InvalidInput(
                    "file",
                    "The file has headings in row %d, and no companies below them."
                            .formatted(header.line().number()));
        }
        if (above > 0) {
            notes.add("The headings are in row %d. What is above them was skipped."
                    .formatted(header.line().number()));
        }
        if (repeats > 0) {
            notes.add("Rows that repeat the headings were skipped.");
        }
    }

    static InvalidInput noHeader(List<Line> top) {
        return new InvalidInput(
                "file",
                top.isEmpty()
                        ? "The file is empty."
                        : "No row of column headings was found: the file starts with %s. Add headings such as Country, Registration number, Name, VAT number or LEI."
                                .formatted(CellText.quoted(
                                        String.join(" | ", top.getFirst().cells()))));
    }

    BatchFile read(@Nullable Country fallback) {
        var layout = new Layout(header, body);
        var reader = new RowReader(layout, fallback);
        List<Integer> shown = shownColumns();
        int allowedWidth = allowedWidth();
        Map<Submission, Integer> firstAsked = new HashMap<>();
        List<Row> rows = new ArrayList<>();
        for (Line line : body) {
            List<String> cells = shown.stream().map(line::cell).toList();
            List<String> mended = new ArrayList<>(line.hidden() ? List.of("hidden in the sheet") : List.of());
            try {
                refuseShifted(line, allowedWidth);
                Submission request = reader.read(line, mended);
                rows.add(new Row(
                        line.number(),
                        cells,
                        request,
                        null,
                        firstAsked.putIfAbsent(asCompared(request), line.number()),
                        List.copyOf(mended)));
            } catch (InvalidInput fault) {
                rows.add(new Row(
                        line.number(),
                        cells,
                        null,
                        new RowError(fault.field(), String.valueOf(fault.getMessage())),
                        null,
                        List.copyOf(mended)));
            }
        }
        if (layout.columnsOf(Field.COUNTRY).isEmpty() && fallback == null && noneHasACountry(rows)) {
            throw new InvalidInput(
                    Field.COUNTRY.key,
                    "The file has no country column. Add one headed Country, or state the country of the whole batch.");
        }
        List<Column> columns = shown.stream().map(layout::describe).toList();
        return new BatchFile(columns, List.copyOf(rows), List.copyOf(notes));
    }

    /** Whether this row repeats the header. Throws if it is a different header, which starts a second table. */
    private boolean repeatsHeader(Line line) {
        if (line.cells().equals(header.line().cells())) {
            return true;
        }
        if (header.known().keySet().stream().allMatch(column -> Headings.meaningOf(line.cell(column)) == null)) {
            return false;
        }
        Header other = Header.of(line);
        if (other.isCertain() && !other.known().equals(header.known())) {
            throw new InvalidInput(
                    "file",
                    "Row %d starts a second table, with other headings than row %d. Put each table in a file of its own."
                            .formatted(line.number(), header.line().number()));
        }
        return other.isCertain();
    }

    /** The columns that have a heading or a value. */
    private List<Integer> shownColumns() {
        int width = header.line().width() > 0 ? Math.min(header.line().width(), Line.MOST_COLUMNS) : Line.MOST_COLUMNS;
        var used = new BitSet();
        Stream.concat(Stream.of(header.line()), body.stream())
                .forEach(line -> IntStream.range(0, Math.min(width, line.cells().size()))
                        .filter(column -> !line.cell(column).isEmpty())
                        .forEach(used::set));
        return used.stream().boxed().toList();
    }

    /** Some programs end every row but the header with a separator. */
    private int allowedWidth() {
        int width = header.line().width();
        long padded = body.stream()
                .filter(line -> line.width() == width + 1 && line.cells().size() <= width)
                .count();
        return padded > 0 && body.stream().noneMatch(line -> line.width() == width) ? width + 1 : width;
    }

    private void refuseShifted(Line line, int allowedWidth) {
        int width = header.line().width();
        if (width > 0 && (line.width() > allowedWidth || line.cells().size() > width)) {
            throw new InvalidInput(
                    "row",
                    "The row has %d cells and the headings have %d, so its values may have shifted. Put quotes around a text that holds the separator."
                            .formatted(line.width(), width));
        }
    }

    private static boolean noneHasACountry(List<Row> rows) {
        return rows.stream().allMatch(row -> row.request() == null)
                && rows.stream()
                        .anyMatch(row ->
                                row.error() != null && row.error().field().equals(Field.COUNTRY.key));
    }

    private static Submission asCompared(Submission request) {
        return new Submission(
                request.country(),
                request.registrationNumber(),
                request.name() == null ? null : Words.key(request.name()),
                request.vatNumber(),
                request.lei(),
                null,
                request.linkedinUrl(),
                request.parties());
    }
}
