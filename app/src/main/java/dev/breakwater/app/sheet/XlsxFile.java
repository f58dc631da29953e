package dev.breakwater.app.sheet;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.breakwater.api.identifier.InvalidInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Finds the table in a workbook: on the sheet that was asked for, or on the one visible sheet with companies. */
final class XlsxFile {
    private record Candidate(Sheet sheet, List<Line> top, Header header) {
        boolean hasRows() {
            return top.getLast().number() > header.line().number();
        }

        /** A cover sheet has labels such as "Company" somewhere below its title. */
        boolean isClearlyATable() {
            return hasRows() && (header.isCertain() || header.line().equals(top.getFirst()));
        }
    }

    private final boolean lacksResults;

    private XlsxFile(boolean lacksResults) {
        this.lacksResults = lacksResults;
    }

    static boolean isZip(byte[] content) {
        return content.length >= 4 && content[0] == 'P' && content[1] == 'K' && content[2] < '\t';
    }

    static Table read(byte[] content, @Nullable String sheetName) {
        try {
            XlsxInspection inspection = XlsxInspection.of(content);
            var options = new ReadingOptions(inspection.hasStyles(), true);
            try (var workbook = new ReadableWorkbook(new ByteArrayInputStream(content), options)) {
                return new XlsxFile(inspection.lacksResults())
                        .table(workbook.getSheets().toList(), sheetName);
            }
        } catch (InvalidInput | TooLarge fault) {
            throw fault;
        } catch (IOException | RuntimeException damage) {
            // The XLSX library has no exception of its own for a malformed file, and may throw any.
            throw new InvalidInput(
                    "file",
                    "The workbook is damaged, cut off or in a variant such as Strict Open XML. Open it in a spreadsheet program and save it again as XLSX or CSV.");
        }
    }

    private Table table(List<Sheet> all, @Nullable String sheetName) throws IOException {
        List<Sheet> visible = all.stream()
                .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
                .toList();
        Candidate chosen = choose(sheetName == null ? visible : List.of(named(all, sheetName)));
        List<Sheet> others =
                all.stream().filter(sheet -> !sheet.equals(chosen.sheet)).toList();
        List<String> notes = others.isEmpty()
                ? List.of()
                : List.of("The sheet %s was read, and not %s."
                        .formatted(CellText.quoted(chosen.sheet.getName()), names(others)));
        try (Stream<Line> lines = lines(chosen.sheet)) {
            return new Table(chosen.header, lines.iterator(), notes);
        }
    }

    private static Sheet named(List<Sheet> sheets, String name) {
        return sheets.stream()
                .filter(sheet -> sheet.getName().strip().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new InvalidInput(
                        "sheet",
                        "The workbook has no sheet %s. It has %s.".formatted(CellText.quoted(name), names(sheets))));
    }

    private Candidate choose(List<Sheet> sheets) throws IOException {
        List<Candidate> candidates = new ArrayList<>();
        Map<Sheet, List<Line>> tops = new LinkedHashMap<>();
        for (Sheet sheet : sheets) {
            try (Stream<Line> lines = lines(sheet)) {
                List<Line> top = lines.limit(Header.SEARCHED_ROWS).toList();
                Header.find(top).ifPresent(header -> candidates.add(new Candidate(sheet, top, header)));
                if (!top.isEmpty()) {
                    tops.put(sheet, top);
                }
            }
        }
        for (Predicate<Candidate> test :
                List.<Predicate<Candidate>>of(Candidate::isClearlyATable, Candidate::hasRows)) {
            List<Candidate> passing = candidates.stream().filter(test).toList();
            if (passing.size() > 1) {
                throw new InvalidInput(
                        "sheet",
                        "Several sheets hold companies: %s. Name the sheet to read."
                                .formatted(names(
                                        passing.stream().map(Candidate::sheet).toList())));
            }
            if (passing.size() == 1) {
                return passing.getFirst();
            }
        }
        if (candidates.isEmpty()) {
            Sheet first = tops.keySet().stream().findFirst().orElseThrow(Header::noContent);
            List<Line> top = requireNonNull(tops.get(first));
            return new Candidate(first, top, Header.unknown(top));
        }
        return candidates.getFirst();
    }

    private Stream<Line> lines(Sheet sheet) throws IOException {
        // If a file omits its row numbers, the XLSX library counts from 0.
        var previous = new AtomicInteger();
        return sheet.openStream()
                .map(row -> line(
                        previous.accumulateAndGet(row.getRowNum(), (last, stated) -> Math.max(last + 1, stated)), row))
                .filter(Line::hasContent);
    }

    private Line line(int number, Row row) {
        // Formatting leaves empty cells thousands of columns to the right.
        int end = row.getCellCount();
        while (end > 0 && XlsxCell.text(row.getCell(end - 1), lacksResults).isEmpty()) {
            end--;
        }
        List<String> texts = row.getCells(0, end).stream()
                .map(cell -> XlsxCell.text(cell, lacksResults))
                .toList();
        return Line.of(number, texts, "", row.isHidden());
    }

    private static String names(List<Sheet> sheets) {
        return sheets.stream().map(sheet -> CellText.quoted(sheet.getName())).collect(joining(", "));
    }
}
