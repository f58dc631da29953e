package dev.breakwater.app.sheet;

import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.app.sheet.Headings.Meaning;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which columns are read, and as what. */
final class Layout {
    private final Line headings;
    private final Map<Integer, Meaning> read;

    /** Throws {@link InvalidInput} if two columns fit a field equally well. */
    Layout(Header header, List<Line> body) {
        headings = header.line();
        read = new TreeMap<>(header.known());
        read.entrySet()
                .removeIf(column -> column.getValue().vague()
                        && column.getValue().field().isNumber()
                        && holdsRowNumbers(column.getKey(), body));
        dropWeakerColumns(column ->
                body.stream().allMatch(line -> line.cell(column.getKey()).isEmpty()));
        dropWeakerColumns(column -> column.getValue().vague());
        read.forEach((left, one) -> read.forEach((right, other) -> {
            if (left < right && compete(one, other)) {
                throw new InvalidInput(
                        "file",
                        "The columns \"%s\" and \"%s\" could both be the field %s. Rename or delete one of them."
                                .formatted(headings.cell(left), headings.cell(right), one.field().key));
            }
        }));
    }

    /** More than one only for numbers of different countries, such as SIREN beside KvK. */
    List<Integer> columnsOf(Field field) {
        return read.entrySet().stream()
                .filter(column -> column.getValue().field() == field)
                .map(Map.Entry::getKey)
                .toList();
    }

    BatchFile.Column describe(int column) {
        Field field = fieldOf(column);
        return new BatchFile.Column(headings.cell(column), field == null ? null : field.key);
    }

    @Nullable
    Field fieldOf(int column) {
        Meaning meaning = read.get(column);
        return meaning == null ? null : meaning.field();
    }

    /** The country that the headings of these columns imply, if they imply exactly one. */
    Optional<Country> countryOf(Predicate<Integer> columns) {
        List<Country> countries = read.entrySet().stream()
                .filter(column -> columns.test(column.getKey()))
                .flatMap(column -> Stream.ofNullable(column.getValue().country()))
                .distinct()
                .toList();
        return countries.size() == 1 ? Optional.of(countries.getFirst()) : Optional.empty();
    }

    /** Ignores each column that matches {@code weak}, if a column that does not match it holds the same field. */
    private void dropWeakerColumns(Predicate<Map.Entry<Integer, Meaning>> weak) {
        List<Meaning> strong = read.entrySet().stream()
                .filter(weak.negate())
                .map(Map.Entry::getValue)
                .toList();
        read.entrySet()
                .removeIf(column ->
                        weak.test(column) && strong.stream().anyMatch(other -> compete(column.getValue(), other)));
    }

    private static boolean compete(Meaning one, Meaning other) {
        return one.field() == other.field()
                && (one.country() == null
                        || other.country() == null
                        || one.country().equals(other.country()));
    }

    /** Detects a column of row numbers. Padded with zeros, 1, 2 and 3 would be real companies' register numbers. */
    private static boolean holdsRowNumbers(int column, List<Line> body) {
        return IntStream.range(0, Math.min(2, body.size()))
                .allMatch(row -> body.get(row).cell(column).matches((row + 1) + "\\.?"));
    }
}
