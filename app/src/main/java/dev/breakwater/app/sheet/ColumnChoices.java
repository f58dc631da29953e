package dev.breakwater.app.sheet;

import static java.util.stream.Collectors.joining;

import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.name.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.CellAddress;

/** What the caller says that columns hold, whatever their headings and values suggest. */
public final class ColumnChoices {
    public static final ColumnChoices NONE = new ColumnChoices(List.of());
    public static final String IGNORE = "ignore";
    public static final List<String> FIELDS =
            Arrays.stream(Field.values()).map(field -> field.key).toList();

    private static final String OPTION = "columns";
    // A heading may hold a comma, so only one that follows a field ends a choice.
    private static final Pattern CHOICE = Pattern.compile("([^=]+)=\\s*+(\\w+)\\s*+(?:,|$)");

    private final List<Choice> choices;

    private record Choice(String column, Optional<Field> field) {}

    private ColumnChoices(List<Choice> choices) {
        this.choices = choices;
    }

    /** Reads a text such as {@code Vendor=reference,B=name,Company Code=ignore}. */
    public static ColumnChoices parse(String text) {
        List<Choice> choices = new ArrayList<>();
        Matcher choice = CHOICE.matcher(text);
        for (int start = 0; start < text.length(); start = choice.end()) {
            if (!choice.region(start, text.length()).lookingAt()) {
                throw new InvalidInput(
                        OPTION, "Give each column's heading or letter and its field, as in Vendor=reference,B=name.");
            }
            choices.add(new Choice(choice.group(1).strip(), field(choice.group(2))));
        }
        return new ColumnChoices(choices);
    }

    /** The field of each column that was named, or none to ignore it. The last choice for a column counts. */
    Map<Integer, Optional<Field>> among(List<Integer> columns, Line headings) {
        Map<Integer, Optional<Field>> chosen = new TreeMap<>();
        choices.forEach(choice -> chosen.put(find(choice.column, columns, headings), choice.field));
        return chosen;
    }

    static String letter(int column) {
        return CellAddress.convertNumToColString(column);
    }

    private static Optional<Field> field(String key) {
        if (key.equalsIgnoreCase(IGNORE)) {
            return Optional.empty();
        }
        return Optional.of(Field.withKey(FIELDS.stream()
                .filter(key::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new InvalidInput(
                        OPTION,
                        "There is no field %s. A column can be %s or %s."
                                .formatted(CellText.quoted(key), String.join(", ", FIELDS), IGNORE)))));
    }

    private static int find(String name, List<Integer> columns, Line headings) {
        List<Integer> headed = columns.stream()
                .filter(column -> Words.key(headings.cell(column)).equals(Words.key(name)))
                .toList();
        return columns.stream()
                .filter(column -> letter(column).equals(name))
                .findFirst()
                .or(() -> headed.stream().findFirst().filter(column -> headed.size() == 1))
                .orElseThrow(() -> new InvalidInput(
                        OPTION,
                        "The file has %s %s. Its columns are %s."
                                .formatted(
                                        headed.isEmpty() ? "no column" : "several columns headed",
                                        CellText.quoted(name),
                                        columns.stream()
                                                .map(column ->
                                                        letter(column) + " " + CellText.quoted(headings.cell(column)))
                                                .collect(joining(", ")))));
    }
}
