package dev.breakwater.app.sheet;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.name.Words;
import dev.breakwater.app.sheet.Headings.Meaning;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Checks a column's values against its heading. It looks for what would pass as a valid request for the wrong company;
 * a value that is merely invalid gets its row an error.
 */
final class ColumnValues {
    // As 100234, V-1001 or ACIERS01 or 401ACIERS, but not 3M or Studio 54.
    private static final Pattern CODE = Pattern.compile(
            "\\P{L}*+|\\p{Lu}{1,4}[\\s\\p{P}]?\\d{3}[\\p{P}\\d]*+\\p{Lu}?|(?:\\p{L}++[-_/])++\\d{3,}+|\\d{3,}+\\p{Lu}++|\\p{Lu}++\\d{2,}+|\\p{L}\\d{3,}+");
    private static final Pattern TAX_RATE = Pattern.compile("\\d{1,2}(?:[.,]\\d{1,2})?\\p{Z}?%?");
    private static final int FEWEST_DIGITS = 5;
    /** Two names for one number may be a company's old and new ones. */
    private static final int MOST_NAMES = 2;

    /** Enough to tell what a column holds. */
    private static final int SAMPLE = 200;

    private final int column;
    private final List<Line> filled;

    ColumnValues(int column, List<Line> body) {
        this.column = column;
        this.filled = body.stream()
                .filter(line -> CellText.hasValue(line.cell(column)))
                .toList();
    }

    boolean isEmpty() {
        return filled.isEmpty();
    }

    /** Whether a good part of its values have a legal form. */
    boolean looksLikeCompanies() {
        return values().limit(SAMPLE).filter(CellText::hasLegalForm).count() * 3 > Math.min(SAMPLE, filled.size());
    }

    boolean holdsNames() {
        return !isEmpty() && insteadOfNames().isEmpty();
    }

    boolean isOfSingleWords() {
        return mostly(value -> !value.contains(" "));
    }

    long distinct() {
        return values().distinct().count();
    }

    /** What the column holds instead of names, if it does. */
    Optional<String> insteadOfNames() {
        return mostly(CODE.asMatchPredicate())
                ? Optional.of("codes such as " + example(CODE.asMatchPredicate()))
                : Optional.empty();
    }

    /** What the column holds instead of companies' numbers, if it does. */
    Optional<String> insteadOfNumbers(Meaning meaning) {
        Predicate<String> isShort = value ->
                value.chars().filter(Character::isDigit).count() < FEWEST_DIGITS && !CellText.isScientific(value);
        if (meaning.field() == Field.VAT_NUMBER && mostly(TAX_RATE.asMatchPredicate())) {
            return Optional.of("rates such as " + example(TAX_RATE.asMatchPredicate()));
        } else if (countsRows()) {
            return Optional.of("the rows' numbers");
        } else if (meaning.vague() && mostly(isShort)) {
            return Optional.of("codes such as " + example(isShort));
        }
        return Optional.empty();
    }

    /** Present if most rows share their number with other companies. {@code names} are the columns of names. */
    Optional<String> sharedNumber(List<Integer> names) {
        Map<String, Set<String>> namesOfValue = filled.stream()
                .collect(Collectors.groupingBy(
                        line -> line.cell(column),
                        Collectors.flatMapping(line -> firstWord(line, names), Collectors.toSet())));
        Predicate<String> isShared =
                value -> requireNonNull(namesOfValue.get(value)).size() > MOST_NAMES;
        return mostly(isShared) ? Optional.of(example(isShared) + " for different companies") : Optional.empty();
    }

    /** Padded with zeros, 1, 2 and 3 would be real companies' register numbers. */
    private boolean countsRows() {
        return filled.size() >= 2
                && IntStream.range(0, 2)
                        .allMatch(row -> filled.get(row).cell(column).matches((row + 1) + "\\.?"));
    }

    /** Spellings of one name differ at its end, in the legal form. */
    private static Stream<String> firstWord(Line line, List<Integer> names) {
        return names.stream()
                .flatMap(name -> Words.of(line.cell(name)).stream())
                .limit(1);
    }

    private boolean mostly(Predicate<String> test) {
        return values().filter(test).count() * 2 > filled.size();
    }

    private String example(Predicate<String> test) {
        return CellText.quoted(values().filter(test).findFirst().orElseThrow());
    }

    private Stream<String> values() {
        return filled.stream().map(line -> line.cell(column));
    }
}
