package dev.breakwater.app.sheet;

import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.app.sheet.Headings.Meaning;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The row that names the columns.
 *
 * @param known the meaning of each known heading, by its column
 */
record Header(Line line, Map<Integer, Meaning> known) {
    /** How many rows with content are searched for it. */
    static final int SEARCHED_ROWS = 50;

    private static final int DIGITS_OF_A_YEAR = 4;

    static Header of(Line line) {
        Map<Integer, Meaning> known = new TreeMap<>();
        for (int column = 0; column < line.cells().size(); column++) {
            Meaning meaning = Headings.meaningOf(line.cell(column));
            if (meaning != null) {
                known.put(column, meaning);
            }
        }
        return new Header(line, known);
    }

    /** A title or a row of group names can hold a known word too, so the row with the most fields wins. */
    static Optional<Header> find(List<Line> top) {
        Header best = null;
        for (Line line : top) {
            Header next = of(line);
            if (best != null && best.isCertain() && next.strength() < best.strength()) {
                break;
            }
            if (next.strength() > 0 && (best == null || next.beats(best))) {
                best = next;
            }
        }
        return Optional.ofNullable(best);
    }

    /**
     * For a table whose headings identify no company, so that the caller can assign its columns: its first row of
     * several cells. Throws {@link InvalidInput} if that row or one above may hold a company, which would be lost.
     */
    static Header unknown(List<Line> top) {
        if (top.isEmpty()) {
            throw noContent();
        }
        int row = IntStream.range(0, top.size())
                .filter(index -> top.get(index).cells().size() > 1)
                .findFirst()
                .orElse(top.size() - 1);
        if (row == top.size() - 1
                || top.stream()
                        .limit(row + 1L)
                        .flatMap(line -> line.cells().stream())
                        .anyMatch(Header::isValue)) {
            throw new InvalidInput(
                    "file",
                    "No row of column headings was found: the file starts with %s. Add headings such as Country, Registration number, Name, VAT number or LEI."
                            .formatted(CellText.quoted(
                                    String.join(" | ", top.getFirst().cells()))));
        }
        return of(top.get(row));
    }

    static InvalidInput noContent() {
        return new InvalidInput("file", "The file is empty.");
    }

    /** How many fields it names, or 0 if none of them identifies a company. */
    int strength() {
        Set<Field> fields = known.values().stream().map(Meaning::field).collect(Collectors.toSet());
        return fields.stream().anyMatch(Field::identifiesACompany) ? fields.size() : 0;
    }

    /** One known heading may be only a label, as in "Company: Acme". Two or more make the row a header. */
    boolean isCertain() {
        return strength() > 1;
    }

    private static boolean isValue(String cell) {
        return Headings.meaningOf(cell) == null
                && (cell.chars().filter(Character::isDigit).count() > DIGITS_OF_A_YEAR
                        || CellText.hasLegalForm(cell)
                        || InvalidInput.ifValid(() -> CountryNames.parse(cell)).isPresent());
    }

    private boolean beats(Header above) {
        return strength() > above.strength()
                || (strength() == above.strength()
                        && line.cells().size() > above.line.cells().size());
    }
}
