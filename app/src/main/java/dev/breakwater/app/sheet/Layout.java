package dev.breakwater.app.sheet;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.identifier.Country;
import dev.breakwater.app.sheet.Headings.Meaning;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which columns are read, and as what. */
final class Layout {
    private final Line headings;
    private final List<Integer> columns;
    private final Map<Integer, ColumnValues> values = new HashMap<>();
    private final Map<Integer, Meaning> read;
    private final List<String> notes = new ArrayList<>();
    /** Why the columns cannot be trusted to name the right companies. */
    private final List<String> doubts = new ArrayList<>();

    private boolean hasCodesUnderANameHeading;

    /** {@code columns} are those that have a heading or a value. */
    Layout(Header header, List<Integer> columns, List<Line> body, ColumnChoices choices) {
        this.headings = header.line();
        this.columns = columns;
        this.read = new TreeMap<>(header.known());
        columns.forEach(column -> values.put(column, new ColumnValues(column, body)));
        Map<Integer, Optional<Field>> chosen = choices.among(columns, headings);
        chosen.forEach(this::assign);
        // Names come first, since numbers are checked against them.
        columnsOf(Field.NAME).stream()
                .filter(column -> !chosen.containsKey(column))
                .forEach(this::checkNames);
        columns.stream().filter(column -> !chosen.containsKey(column)).forEach(this::checkNumbers);
        dropWeakerColumns(column -> !chosen.containsKey(column), column -> true);
        dropWeakerColumns(column -> valuesOf(column).isEmpty(), column -> true);
        // Beside a Legal name, a Vendor may hold codes that look like words, so neither gives way.
        dropWeakerColumns(
                column -> meaningOf(column).vague(),
                column -> !meaningOf(column).orReference());
        noteIgnoredColumns();
        Set<Field> assigned = chosen.values().stream().flatMap(Optional::stream).collect(Collectors.toSet());
        if (!assigned.contains(Field.NAME)) {
            doubtIdentity(
                    columns.stream()
                            .filter(column -> !read.containsKey(column) && !chosen.containsKey(column))
                            .toList(),
                    header,
                    assigned.stream().anyMatch(Field::isNumber));
        }
    }

    /** The columns that were not read as their headings say, and all that have values and are ignored. */
    List<String> notes() {
        return notes;
    }

    /** Present if two columns fit a field equally well, none identifies a company, or the wrong one may. */
    Optional<BatchFile.Obstacle> obstacle() {
        for (int left : read.keySet()) {
            for (int right : read.keySet()) {
                if (left < right && compete(left, right)) {
                    return obstacle("The columns %s and %s could both be the field %s."
                            .formatted(name(left), name(right), meaningOf(left).field().key));
                }
            }
        }
        return read.values().stream().anyMatch(meaning -> meaning.field().identifiesACompany())
                ? doubts.stream().findFirst().flatMap(Layout::obstacle)
                : obstacle("No column was found with companies' names, registration numbers, VAT numbers or LEIs. "
                        + String.join(" ", notes));
    }

    /** Those that have a heading or a value. */
    List<Integer> columns() {
        return columns;
    }

    /** More than one only for a name's further lines, and for numbers of different countries, such as SIREN beside KvK. */
    List<Integer> columnsOf(Field field) {
        return read.entrySet().stream()
                .filter(column -> column.getValue().field() == field)
                .map(Map.Entry::getKey)
                .toList();
    }

    BatchFile.Column describe(int column) {
        Field field = fieldOf(column);
        return new BatchFile.Column(
                ColumnChoices.letter(column), headings.cell(column), field == null ? null : field.key);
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

    private void assign(int column, Optional<Field> field) {
        if (field.isEmpty()) {
            read.remove(column);
        } else if (fieldOf(column) != field.get()) {
            read.put(column, Meaning.exactly(field.get()));
        }
    }

    private void checkNames(int column) {
        valuesOf(column).insteadOfNames().ifPresent(instead -> {
            hasCodesUnderANameHeading = true;
            boolean isReference = meaningOf(column).orReference()
                    && columnsOf(Field.REFERENCE).isEmpty();
            reassign(column, isReference ? Optional.of(Field.REFERENCE) : Optional.empty(), instead);
        });
    }

    private void checkNumbers(int column) {
        Meaning meaning = read.get(column);
        if (meaning != null && meaning.field().isNumber()) {
            Optional<String> shared = valuesOf(column).sharedNumber(columnsOf(Field.NAME));
            // Under an exact heading, the rows may as well be one company's sites.
            valuesOf(column)
                    .insteadOfNumbers(meaning)
                    .or(() -> shared.filter(any -> meaning.vague()))
                    .ifPresentOrElse(
                            instead -> reassign(column, Optional.empty(), instead),
                            () -> shared.ifPresent(
                                    what -> doubts.add("The column %s holds %s.".formatted(name(column), what))));
        }
    }

    /** A code or the firm's own name would be investigated without a fault, while the companies' names are ignored. */
    private void doubtIdentity(List<Integer> ignored, Header header, boolean hasAssignedNumbers) {
        Optional<Integer> names = columnsOf(Field.NAME).stream()
                .filter(column -> !valuesOf(column).isEmpty())
                .findFirst();
        boolean hasOnlyVagueNumbers = names.isEmpty()
                && !hasAssignedNumbers
                && read.entrySet().stream()
                        .noneMatch(column -> column.getValue().isSureNumber()
                                && !valuesOf(column.getKey()).isEmpty());
        for (int other : ignored) {
            Meaning heading = header.known().get(other);
            if ((hasOnlyVagueNumbers
                            || names.filter(column -> mayBeWrongBeside(column, other))
                                    .isPresent())
                    && (valuesOf(other).looksLikeCompanies()
                            || (heading != null
                                    && heading.field() == Field.NAME
                                    && valuesOf(other).holdsNames()))) {
                doubts.add("The column %s is ignored, but may be the one that names the companies."
                        .formatted(name(other)));
            }
        }
        if (hasOnlyVagueNumbers && hasCodesUnderANameHeading) {
            doubts.add("No column has names, and the numbers may be the firm's own.");
        }
    }

    private boolean mayBeWrongBeside(int names, int other) {
        Meaning meaning = meaningOf(names);
        ColumnValues held = valuesOf(names);
        return ((meaning.orReference() || meaning.orOwnCompany())
                        && held.isOfSingleWords()
                        && valuesOf(other).looksLikeCompanies())
                || (meaning.orOwnCompany()
                        && (hasCodesUnderANameHeading
                                || held.distinct() * 2 <= valuesOf(other).distinct()));
    }

    private void reassign(int column, Optional<Field> field, String values) {
        notes.add("The column %s holds %s, so it is %s."
                .formatted(
                        name(column),
                        values,
                        field.map(other -> "read as the " + other.key).orElse("not what its heading suggests")));
        assign(column, field);
    }

    private void noteIgnoredColumns() {
        List<String> ignored = columns.stream()
                .filter(column -> !read.containsKey(column) && !valuesOf(column).isEmpty())
                .map(this::name)
                .toList();
        if (!ignored.isEmpty()) {
            notes.add((ignored.size() == 1 ? "The column %s is ignored." : "The columns %s are ignored.")
                    .formatted(String.join(", ", ignored)));
        }
    }

    /** Ignores each {@code weak} column whose field is also held by one that is not weak and {@code prevails}. */
    private void dropWeakerColumns(Predicate<Integer> weak, Predicate<Integer> prevails) {
        List<Integer> strong =
                read.keySet().stream().filter(weak.negate().and(prevails)).toList();
        read.keySet()
                .removeIf(column -> weak.test(column) && strong.stream().anyMatch(other -> compete(column, other)));
    }

    private boolean compete(int left, int right) {
        Meaning one = meaningOf(left);
        Meaning other = meaningOf(right);
        return one.field() == other.field()
                && one.field() != Field.NAME_CONTINUED
                && (one.country() == null
                        || other.country() == null
                        || one.country().equals(other.country()));
    }

    private static Optional<BatchFile.Obstacle> obstacle(String cause) {
        return Optional.of(
                new BatchFile.Obstacle("file", cause.strip() + " Reassign the columns, or change their headings."));
    }

    private String name(int column) {
        return headings.cell(column).isEmpty() ? ColumnChoices.letter(column) : CellText.quoted(headings.cell(column));
    }

    private Meaning meaningOf(int column) {
        return requireNonNull(read.get(column));
    }

    private ColumnValues valuesOf(int column) {
        return requireNonNull(values.get(column));
    }
}
