package dev.breakwater.app.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.breakwater.app.sheet.BatchFile.Column;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TableFormatTest {
    private static final List<String> HEADINGS = List.of(
            "Row",
            "Country",
            "Registration number",
            "Name",
            "VAT number",
            "LEI",
            "Reference",
            "Recommendation",
            "Registered name",
            "Company status",
            "Case");
    private static final List<String> FORMULAS =
            List.of("=1+1", "+1", "-1", "@A1", "\t=1", "\r=1", "  =1", "\u00A0＝1", "a;=1", "a; \"=1", "a\n-1", "a\t@1");
    private static final List<String> PIECES = List.of(
            "Boréal", "Söhne", " & ", ",", ";", "|", "\"", "'t", "=", "-", "@", " de la ", "<b>", "_x0041_", "007");

    @Test
    void csvHasAByteOrderMarkAndQuotesEveryCell() throws IOException {
        assertThat(new String(written(TableFormat.CSV, List.of("A", "B"), List.of(List.of("=1", "a-b \"c\""))), UTF_8))
                .isEqualTo("\uFEFF\"A\",\"B\"\r\n\"'=1\",\"a-b \"\"c\"\"\"\r\n");
    }

    @Test
    void noCsvCellStartsAFormulaHoweverTheLineIsSplit() throws IOException {
        String text = new String(written(TableFormat.CSV, FORMULAS, List.of(FORMULAS)), UTF_8);
        assertThat(text.substring(1))
                .doesNotContainPattern("(?:^|[,;\t\r\n])[\\s\"\u00A0]*[=+\\-@＝]")
                .doesNotContainPattern(",\"[\t\r]");
    }

    @Test
    void xlsxCellsAreTextsThatExcelAccepts() throws IOException {
        byte[] content = written(
                TableFormat.XLSX,
                List.of("A", "B", "C", "D"),
                List.of(List.of("=1+1", "00990001", "a\0\uFFFF\uD800b", "x".repeat(40_000))));
        try (var workbook = new ReadableWorkbook(new ByteArrayInputStream(content))) {
            List<Cell> cells =
                    workbook.getFirstSheet().read().getLast().stream().toList();
            assertThat(cells).extracting(Cell::getType).containsOnly(CellType.STRING);
            assertThat(cells)
                    .extracting(Cell::getText)
                    .containsExactly("=1+1", "00990001", "ab", "x".repeat(32_766) + "…");
        }
    }

    @ParameterizedTest
    @EnumSource
    void resultsReadBackAsABatch(TableFormat format) throws IOException {
        var random = new Random(7);
        for (int run = 0; run < 30; run++) {
            List<List<String>> rows = randomRows(random);
            BatchFile file = Samples.read(written(format, HEADINGS, rows));
            assertThat(Samples.understood(file)).isEqualTo(expected(rows));
            assertThat(file.columns())
                    .filteredOn(column -> column.field() == null)
                    .extracting(Column::heading)
                    .containsExactly("Row", "Recommendation", "Registered name", "Company status", "Case");
        }
    }

    @Test
    void anySeparatorAndEncodingGiveTheSameRequests() throws IOException {
        var random = new Random(11);
        List<String> charsets = List.of("UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252");
        for (int run = 0; run < 200; run++) {
            List<List<String>> rows = randomRows(random);
            var text = new StringWriter();
            try (CsvWriter csv = CsvWriter.builder()
                    .fieldSeparator(",;\t|".charAt(random.nextInt(4)))
                    .build(text)) {
                csv.writeRecord(HEADINGS);
                rows.forEach(row ->
                        csv.writeRecord(row.stream().map(FormulaGuard::add).toList()));
            }
            byte[] content = text.toString().getBytes(Charset.forName(charsets.get(run % charsets.size())));
            assertThat(Samples.understood(Samples.read(content)))
                    .as("run %d", run)
                    .isEqualTo(expected(rows));
        }
    }

    private static List<List<String>> randomRows(Random random) {
        return IntStream.rangeClosed(1, 1 + random.nextInt(5))
                .mapToObj(n -> List.of(
                        "" + n,
                        "GB",
                        "0099000" + n,
                        randomText(random),
                        "",
                        "",
                        randomText(random),
                        "REVIEW",
                        randomText(random),
                        "ACTIVE",
                        "c" + n))
                .toList();
    }

    private static String randomText(Random random) {
        String text = random.ints(4, 0, PIECES.size()).mapToObj(PIECES::get).collect(joining()) + "Ltd";
        return text.strip().replaceAll(" +", " ");
    }

    private static List<String> expected(List<List<String>> rows) {
        return rows.stream()
                .map(row -> String.join("|", row.get(1), row.get(2), row.get(3), row.get(6)))
                .toList();
    }

    private static byte[] written(TableFormat format, List<String> headings, List<List<String>> rows)
            throws IOException {
        var out = new ByteArrayOutputStream();
        format.write(headings, rows, out);
        return out.toByteArray();
    }
}
