package dev.breakwater.app.sheet;

import static dev.breakwater.app.sheet.Samples.assertRefused;
import static dev.breakwater.app.sheet.Samples.read;
import static dev.breakwater.app.sheet.Samples.row;
import static dev.breakwater.app.sheet.Samples.understood;
import static dev.breakwater.app.sheet.Samples.workbook;
import static dev.breakwater.app.sheet.Samples.workbookWith;
import static dev.breakwater.app.sheet.Samples.zip;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breakwater.app.sheet.BatchFile.Options;
import dev.breakwater.app.sheet.BatchFile.Row;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatchFileXlsxTest {
    private static final String HEADER = row("Country", "Registration number");
    private static final String FRENCH = HEADER + row("FR", "990000010");
    private static final String DUTCH = HEADER + row("NL", "99000001");
    private static final String STYLES =
            "<styleSheet><numFmt numFmtId='164' formatCode='000000'/><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/><xf numFmtId='164'/></cellXfs></styleSheet>";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <c><v>9.9E+5</v></c>                       | 990000     | 00990000
            <c><v>990000.99999999988</v></c>           | 990001     | 00990001
            <c><f>B9+1</f><v>990001</v></c>            | 990001     | 00990001
            <c t='str'><f>B9</f><v>SC990002</v></c>    | SC990002   | SC990002
            <c s='2'><v>9901</v></c>                   | 009901     | 00009901
            <c s='1'><v>45000</v></c>                  | 2023-03-15 | looks like a date
            <c><v>9.90000000000001E+19</v></c>         | 9.90000000000001E+19 | digits are lost
            <c><v>1E+999999999</v></c>                 | 1E+999999999 | A UK company number
            <c t='e'><f>B9</f><v>#N/A</v></c>          | #N/A       | spreadsheet error
            <c><f>B9</f></c>                           | =B9        | and no result
            <c><f>B9</f><v/></c>                       | =B9        | and no result
            """)
    void aCellGivesItsExactValueOrSaysWhyNot(String cell, String text, String expected) {
        Row row = read(workbookWith("xl/styles.xml", STYLES, HEADER + row("GB", cell)))
                .rows()
                .getFirst();
        assertThat(row.cells()).containsExactly("GB", text);
        assertThat(understood(row)).contains(expected);
    }

    @Test
    void coverEmptyAndHiddenSheetsArePassedOver() {
        BatchFile file = read(workbook(
                row("Review") + row("Company", "Ours") + row("Date", "May"),
                "",
                "hidden" + DUTCH,
                row("Suppliers") + FRENCH));
        assertThat(understood(file)).containsExactly("FR|990000010");
        assertThat(file.rows().getFirst().row()).isEqualTo(3);
        assertThat(file.notes()).contains("The sheet \"S4\" was read, and not \"S1\", \"S2\", \"S3\".");
    }

    @Test
    void twoSheetsWithCompaniesNeedTheOption() {
        byte[] content = workbook(FRENCH, DUTCH);
        assertRefused(content, "sheet", "\"S1\", \"S2\"");
        assertThat(understood(BatchFile.read(content, new Options(null, null, "s2", ColumnChoices.NONE))))
                .containsExactly("NL|99000001");
        assertThatThrownBy(() -> BatchFile.read(content, new Options(null, null, "S3", ColumnChoices.NONE)))
                .hasMessageContaining("no sheet \"S3\"");
    }

    @Test
    void aFilteredRowIsReadAndMarked() {
        Row row = read(workbook(HEADER + row("FR", "990000010", "a remark").replace("<row>", "<row r='7' hidden='1'>")))
                .rows()
                .getFirst();
        assertThat(List.of(row.row(), understood(row), row.notes()))
                .containsExactly(7, "FR|990000010", List.of("hidden in the sheet"));
    }

    @Test
    void otherArchivesAndDamagedWorkbooksAreNamed() {
        assertRefused(zip(Map.of("content.xml", "")), "file", ".ods");
        assertRefused(zip(Map.of("word/document.xml", "")), "file", "Word");
        assertRefused(zip(Map.of("suppliers.csv", "")), "file", "ZIP archive");
        assertRefused(Arrays.copyOf(workbook(FRENCH), 300), "file", "damaged");
        assertRefused(workbookWith("xl/texts.xml", "<sst/>", row("<c t='s'><v>2000000000</v></c>")), "file", "damaged");
    }

    @Test
    void entitiesAreNeverExpanded(@TempDir Path folder) throws IOException {
        Path outside = Files.writeString(folder.resolve("number.txt"), "990000010");
        for (String entity : List.of("SYSTEM '" + outside.toUri() + "'", "'990000010'")) {
            String sheet = "<!DOCTYPE worksheet [<!ENTITY e %s>]><worksheet><sheetData>%s</sheetData></worksheet>"
                    .formatted(entity, HEADER + row("FR", "&e;"));
            assertRefused(workbookWith("xl/s1.xml", sheet, ""), "file", "damaged");
        }
    }

    @Test
    void aWorkbookThatWouldExhaustTheReaderIsRefused() {
        assertTooLarge(workbook(row("<c r='ZZZZZZ1'/>")), "too many columns");
        assertTooLarge(workbook(row("x".repeat(1_000_000))), "cell that is too long");
        assertTooLarge(
                workbookWith("xl/texts.xml", "<sst>" + "<si/>".repeat(1_000_001) + "</sst>", FRENCH),
                "million different texts");
        assertTooLarge(
                workbookWith(
                        "xl/texts.xml",
                        "<sst><si><t>" + "x".repeat(30_000) + "</t></si></sst>",
                        HEADER + row("<c t='s'><v>0</v></c>").repeat(1_000)),
                "20 MB of text");
    }

    @Test
    void aZipBombIsRefusedWhetherOrNotItAdmitsItsSize() {
        byte[] bomb = workbook((" ".repeat(100_000) + "<row/>").repeat(700));
        assertTooLarge(bomb, "64 MB");
        int unpackedSizeField = new String(bomb, ISO_8859_1).indexOf("PK\1\2") + 24;
        ByteBuffer.wrap(bomb).order(ByteOrder.LITTLE_ENDIAN).putInt(unpackedSizeField, 100);
        assertTooLarge(bomb, "64 MB");
    }

    private static void assertTooLarge(byte[] content, String limit) {
        assertThatThrownBy(() -> read(content)).isInstanceOf(TooLarge.class).hasMessageContaining(limit);
    }
}
