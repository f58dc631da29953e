package dev.breakwater.app.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.sheet.BatchFile.Options;
import dev.breakwater.app.sheet.BatchFile.Row;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds files for the tests, and states what was read from them in a line for each row. */
final class Samples {
    private Samples() {}

    static BatchFile csv(String text) {
        return read(text.getBytes(UTF_8));
    }

    static BatchFile csv(String text, String country) {
        return BatchFile.read(text.getBytes(UTF_8), new Options(new Country(country), null, null, ColumnChoices.NONE));
    }

    static BatchFile read(byte[] content) {
        return BatchFile.read(content, Options.NONE);
    }

    static List<String> understood(BatchFile file) {
        return file.rows().stream().map(Samples::understood).toList();
    }

    static String understood(Row row) {
        Submission request = row.request();
        return request == null
                ? row.error().field() + ": " + row.error().message()
                : Stream.of(
                                request.country(),
                                request.registrationNumber(),
                                request.name(),
                                request.vatNumber(),
                                request.lei(),
                                request.reference())
                        .filter(Objects::nonNull)
                        .collect(joining("|"));
    }

    static void assertRefused(byte[] content, String field, String cause) {
        assertThatThrownBy(() -> read(content))
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        InvalidInput.class, fault -> assertThat(fault.field()).isEqualTo(field));
    }

    static String row(String... cells) {
        return Arrays.stream(cells)
                .map(cell -> cell.startsWith("<") ? cell : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>")
                .collect(joining("", "<row>", "</row>"));
    }

    /** Sheets are named S1, S2 and so on. One whose rows start with "hidden" is hidden. */
    static Map<String, String> parts(String... sheets) {
        Map<String, String> parts = new LinkedHashMap<>();
        var listed = new StringBuilder();
        var targets = new StringBuilder();
        for (int n = 1; n <= sheets.length; n++) {
            String rows = sheets[n - 1];
            listed.append("<sheet name='S%d' r:id='r%d' state='%s'/>"
                    .formatted(n, n, rows.startsWith("hidden") ? "hidden" : "visible"));
            targets.append("<Relationship Id='r%d' Target='s%d.xml'/>".formatted(n, n));
            parts.put("xl/s" + n + ".xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
        }
        parts.put("[Content_Types].xml", """
                <Types>
                <Override PartName='/xl/texts.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml'/>
                <Override PartName='/xl/styles.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml'/>
                </Types>""");
        parts.put(
                "xl/workbook.xml",
                "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'><sheets>"
                        + listed + "</sheets></workbook>");
        parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + targets + "</Relationships>");
        return parts;
    }

    static byte[] workbook(String... sheets) {
        return zip(parts(sheets));
    }

    static byte[] workbookWith(String part, String xml, String rows) {
        Map<String, String> parts = parts(rows);
        parts.put(part, xml);
        return zip(parts);
    }

    static byte[] zip(Map<String, String> parts) {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.setLevel(1);
            for (var part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes.toByteArray();
    }
}
