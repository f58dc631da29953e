package dev.breakwater.app.sheet;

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
 */
public record BatchFile(List<Column> columns, List<Row> rows, List<String> notes) {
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
            @Nullable String sheet) {
        public static final Options NONE = new Options(null, null, null);
    }

    /** A heading, with the field of {@link Submission} that it was read as, or null if it was ignored. */
    public record Column(String heading, @Nullable String field) {}

    /**
     * One row, with either a request or an error.
     *
     * @param row its number as a spreadsheet shows it
     * @param cells its texts, one for each column
     * @param duplicateOf the first row that asks for the same thing, whatever its reference
     * @param notes what was corrected in reading it
     */
    public record Row(
            int row,
            List<String> cells,
            @Nullable Submission request,
            @Nullable RowError error,
            @Nullable Integer duplicateOf,
            List<String> notes) {}

    public record RowError(String field, String message) {}

    /**
     * Tells XLSX from CSV by the content.
     *
     * @throws InvalidInput for a fault of the whole file, in the field "file" or in the option that would fix it
     * @throws TooLarge for a file past a limit
     */
    public static BatchFile read(byte[] content, Options options) {
        if (content.length > MOST_BYTES) {
            throw new TooLarge("The file is larger than 10 MB. Delete the columns that are not needed, or split it.");
        }
        OtherFormats.refuseByFirstBytes(content);
        Table table = XlsxFile.isZip(content)
                ? XlsxFile.read(content, options.sheet())
                : CsvFile.read(DecodedText.of(content, options.charset()));
        return table.read(options.country());
    }
}
