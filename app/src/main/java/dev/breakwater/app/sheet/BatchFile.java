package dev.breakwater.app.sheet;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.report.Submission;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A CSV or XLSX file of companies, as it was understood.
 *
 * @param notes what was assumed or left out in reading the file as a whole
 * @param obstacle what the caller must settle before the rows can be run; only a {@link #preview} can have one
 */
public record BatchFile(
        List<Column> columns,
        List<Row> rows,
        List<String> notes,
        @Nullable Obstacle obstacle) {
    public static final int MOST_ROWS = 10_000;
    public static final int MOST_BYTES = 10 * 1024 * 1024;

    /**
     * What the caller knows and the file may not say.
     *
     * @param country for rows that have none
     * @param charset the encoding of a CSV file
     * @param sheet the sheet to read, where a workbook has several with companies
     */
    public record Options(
            @Nullable Country country,
            @Nullable Charset charset,
            @Nullable String sheet,
            ColumnChoices columns) {
        public static final Options NONE = new Options(null, null, null, ColumnChoices.NONE);
    }

    /**
     * A column that has a heading or a value.
     *
     * @param letter as a spreadsheet shows it
     * @param field the field of {@link Submission} that it was read as, or null if it was ignored
     */
    public record Column(
            String letter, String heading, @Nullable String field) {}

    /**
     * One row, with either a request or an error.
     *
     * @param row its number as a spreadsheet shows it
     * @param cells its texts, one for each column
     * @param asWritten for a row with an error, all that it takes to mend it
     * @param duplicateOf the first row that asks for the same thing, whatever its reference
     * @param notes what was corrected in reading it
     */
    public record Row(
            int row,
            List<String> cells,
            @Nullable Submission request,
            @Nullable RowError error,
            @Nullable Submission asWritten,
            @Nullable Integer duplicateOf,
            List<String> notes) {
        public Submission requestOrAsWritten() {
            return request == null ? requireNonNull(asWritten) : request;
        }
    }

    public record RowError(String field, String message) {}

    /**
     * A fault of the whole file that an option can mend.
     *
     * @param readings what the doubtful words would be, if the encoding is in doubt
     */
    public record Obstacle(String field, String message, List<Reading> readings) {
        Obstacle(String field, String message) {
            this(field, message, List.of());
        }
    }

    public record Reading(Encoding encoding, String example) {}

    /**
     * Tells XLSX from CSV by the content.
     *
     * @throws InvalidInput for a fault of the whole file, in the field "file" or in the option that would fix it
     * @throws TooLarge for a file past a limit
     */
    public static BatchFile read(byte[] content, Options options) {
        BatchFile file = preview(content, options);
        if (file.obstacle != null) {
            throw new InvalidInput(file.obstacle.field, file.obstacle.message);
        }
        return file;
    }

    /** Like {@link #read}, but returns an obstacle with the columns and rows that a person needs to see to settle it. */
    public static BatchFile preview(byte[] content, Options options) {
        if (content.length > MOST_BYTES) {
            throw new TooLarge("The file is larger than 10 MB. Delete the columns that are not needed, or split it.");
        }
        OtherFormats.refuseByFirstBytes(content);
        if (XlsxFile.isZip(content)) {
            return XlsxFile.read(content, options.sheet()).read(options);
        }
        var text = DecodedText.of(content, options.charset());
        BatchFile file = CsvFile.read(text).read(options);
        if (file.obstacle != null || text.guess() == null) {
            return file;
        }
        return new BatchFile(
                file.columns,
                file.rows,
                file.notes,
                text.guess()
                        .doubt(file.rows.stream().map(Row::requestOrAsWritten).toList())
                        .orElse(null));
    }

    /** The first value in the column at this index of {@link #columns}, or "" if it has none. */
    public String example(int column) {
        return rows.stream()
                .map(row -> row.cells.get(column))
                .filter(cell -> !cell.isEmpty())
                .findFirst()
                .orElse("");
    }
}
