package dev.breakwater.app.sheet;

import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.sheet.BatchFile.Obstacle;
import dev.breakwater.app.sheet.BatchFile.Row;
import dev.breakwater.app.sheet.BatchFile.RowError;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
        if (header.strength() == 0) {
            notes.add(
                    "Row %d was taken for the headings.".formatted(header.line().number()));
        }
        if (above > 0) {
            notes.add("The headings are in row %d. What is above them was skipped."
                    .formatted(header.line().number()));
        }
        if (repeats > 0) {
            notes.add("Rows that repeat the headings were skipped.");
        }
    }

    BatchFile read(BatchFile.Options options) {
        var layout = new Layout(header, shownColumns(), body, options.columns());
        List<Row> rows = rows(layout, new RowReader(layout, options.country()));
        Optional<Obstacle> obstacle = layout.obstacle();
        if (obstacle.isEmpty()
                && layout.columnsOf(Field.COUNTRY).isEmpty()
                && options.country() == null
                && noneHasACountry(rows)) {
            obstacle = Optional.of(
                    new Obstacle(
                            Field.COUNTRY.key,
                            "The file has no country column. Add one headed Country, or state the country of the whole batch."));
        }
        return new BatchFile(
                layout.columns().stream().map(layout::describe).toList(),
                rows,
                Stream.concat(notes.stream(), layout.notes().stream()).toList(),
                obstacle.orElse(null));
    }

    private List<Row> rows(Layout layout, RowReader reader) {
        int width = header.line().width();
        int allowedWidth = allowedWidth();
        Map<Submission, Integer> firstAsked = new HashMap<>();
        List<Row> rows = new ArrayList<>();
        for (Line line : body) {
            List<String> cells = layout.columns().stream().map(line::cell).toList();
            List<String> mended = new ArrayList<>(line.hidden() ? List.of("hidden in the sheet") : List.of());
            boolean isShifted =
                    width > 0 && (line.width() > allowedWidth || line.cells().size() > width);
            try {
                if (isShifted) {
                    throw shifted(line);
                }
                Submission request = reader.read(line, mended);
                Integer first = firstAsked.putIfAbsent(asCompared(request), line.number());
                rows.add(new Row(line.number(), cells, request, null, null, first, List.copyOf(mended)));
            } catch (InvalidInput fault) {
                int surplus = Math.max(line.width() - allowedWidth, line.cells().size() - width);
                Submission written = reader.asWritten(isShifted ? realigned(line, surplus, layout) : line);
                var error = new RowError(fault.field(), String.valueOf(fault.getMessage()));
                rows.add(new Row(line.number(), cells, null, error, written, null, List.copyOf(mended)));
            }
        }
        return List.copyOf(rows);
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

    private InvalidInput shifted(Line line) {
        return new InvalidInput(
                "row",
                "The row has %d cells and the headings have %d, so its values may have shifted. Put quotes around a text that holds the separator, or check the row in the results. It reads: %s"
                        .formatted(
                                line.width(),
                                header.line().width(),
                                line.joined(0, line.cells().size()).replaceAll("\\p{Cc}", " ")));
    }

    /**
     * Gives the {@code surplus} cells back to the name. If another column may as well have held the separator, the
     * cells in doubt are left empty, since a cut or swollen name would be run without a word.
     */
    private static Line realigned(Line line, int surplus, Layout layout) {
        List<Integer> suspects = layout.columns().stream()
                .filter(column -> layout.fieldOf(column) == null
                        || layout.fieldOf(column) == Field.NAME
                        || isSplitNumber(line, column, layout))
                .toList();
        int first = suspects.isEmpty() ? 0 : suspects.getFirst();
        int last = suspects.isEmpty() ? line.width() : suspects.getLast();
        List<String> cells = IntStream.range(0, line.width() - surplus)
                .mapToObj(column -> {
                    if (column < first || column > last) {
                        return line.cell(column < first ? column : column + surplus);
                    }
                    return first == last ? line.joined(column, column + surplus + 1) : "";
                })
                .toList();
        return new Line(line.number(), cells, line.separator(), cells.size(), line.hidden());
    }

    /** As 990,001 with no quotes, whose first part is another company's number. */
    private static boolean isSplitNumber(Line line, int column, Layout layout) {
        Field field = layout.fieldOf(column);
        return field != null
                && field.isNumber()
                && line.cell(column).matches("\\d{1,3}")
                && line.cell(column + 1).matches("\\d{3}");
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
