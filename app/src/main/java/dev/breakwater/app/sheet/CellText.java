package dev.breakwater.app.sheet;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.name.CompanyName;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Undoes what spreadsheets do to a value, and refuses a value that they destroyed. */
final class CellText {
    private static final int LONGEST_QUOTE = 60;
    private static final int LONGEST_NAME = 200;
    private static final Pattern KEPT_AS_TEXT = Pattern.compile("=\"([^\"]*)\"|'(\\d+)");
    // What people type for "no value", such as "n/a". The list is model-written.
    private static final Pattern PLACEHOLDER = Pattern.compile(
            "(?iu)[\\p{P}\\s]+|n[./ ]?a\\.?|n[./][cdv]\\.?|k\\. ?a\\.?|none|null|nil|nan|unknown|not (?:applicable|available|known|registered)|tb[acd]|\\((?:blank|empty)\\)|keine|unbekannt|néant|inconnu|n\\.?v\\.?t\\.?|onbekend|brak");
    private static final Pattern ERROR = Pattern.compile(
            "#(?:N/A|NV|N/B|N/D|(?:NULL|DIV/0|VALUE|REF|NUM|SPILL|CALC|WERT|BEZUG|VALEUR)!|(?:NAME|NOM)\\?|#{2,})|Err:\\d+");
    private static final Pattern FORMULA =
            Pattern.compile("=(?:[A-Z_][\\w.]*[(!]|\\$?[A-Z]{1,3}\\$?\\d|\").*|=", Pattern.DOTALL);
    private static final Pattern SCIENTIFIC = Pattern.compile("(?i)\\d(?:[.,]\\d{1,20}E\\+?|E\\+)\\d{1,3}");
    private static final Pattern ZERO_DECIMALS = Pattern.compile("(\\d[\\d.,'’\\p{Z}]*)[.,]00?|(\\d{4,})[.,]0{4,}");
    private static final Pattern FRACTION_OR_DATE =
            Pattern.compile("\\d+[.,]\\d{1,2}|\\d{4}-[01]\\d-[0-3]\\d|[0-3]?\\d([./])[0-3]?\\d\\1(?:19|20)\\d\\d");
    private static final Pattern BARE_NUMBER = Pattern.compile("\\d[\\d\\p{P}\\p{Z}]{3,}+");
    private static final Pattern NOT_A_DIGIT = Pattern.compile("\\D");

    private CellText() {}

    /** The cell's intended value, or "" for none. Throws {@link InvalidInput} if the spreadsheet has destroyed it. */
    static String read(Field field, String cell, List<String> notes) {
        Matcher kept = KEPT_AS_TEXT.matcher(cell);
        String text = kept.matches() ? requireNonNullElse(kept.group(1), kept.group(2)) : FormulaGuard.remove(cell);
        if (field == Field.COUNTRY && text.equalsIgnoreCase("NA")) {
            notes.add("NA read as Namibia");
            return text;
        }
        if (PLACEHOLDER.matcher(text).matches() || (field.isNumber() && text.equals("0"))) {
            notes.add(quoted(text) + " read as empty");
            return "";
        }
        if (field == Field.REFERENCE) {
            return text;
        }
        if (ERROR.matcher(text).matches()) {
            throw fault(field, "The cell shows the spreadsheet error %s. Correct it or clear it.", text);
        }
        if (FORMULA.matcher(cell).matches() && !kept.matches()) {
            throw fault(
                    field,
                    "The cell holds the formula %s and no result. Open the file in a spreadsheet and save it again.",
                    text);
        }
        if (text.contains("\uFFFD")) {
            throw fault(
                    field,
                    "%s has a character that the file's encoding lost. Save the file as CSV UTF-8 or XLSX.",
                    text);
        }
        if (field == Field.NAME && BARE_NUMBER.matcher(text).matches()) {
            throw fault(field, "%s is a number and no name. If the company is called so, add its legal form.", text);
        }
        return field.isNumber() ? number(field, text) : text;
    }

    /** False for a cell that says nothing about what its column holds. */
    static boolean hasValue(String cell) {
        return !cell.isEmpty()
                && !cell.equals("0")
                && !PLACEHOLDER.matcher(cell).matches()
                && !ERROR.matcher(cell).matches();
    }

    static boolean isScientific(String cell) {
        return SCIENTIFIC.matcher(cell).matches();
    }

    static boolean gainedZeros(String given, String normalised) {
        String before = NOT_A_DIGIT.matcher(given).replaceAll("");
        String after = NOT_A_DIGIT.matcher(normalised).replaceAll("");
        return after.startsWith("0") && !before.contains(after);
    }

    /** For a message: short, and on one line. */
    static String quoted(String text) {
        String start = text.codePoints()
                .limit(LONGEST_QUOTE)
                .mapToObj(Character::toString)
                .collect(joining());
        return '"' + start.replaceAll("\\p{Cc}", " ") + (start.length() < text.length() ? "…" : "") + '"';
    }

    private static String number(Field field, String text) {
        if (isScientific(text)) {
            var number = new BigDecimal(text.replace(',', '.'));
            if (number.scale() != 0) {
                throw fault(
                        field,
                        "A spreadsheet shortened the number to %s, so digits are lost. Format the column as text and enter it again.",
                        text);
            }
            return number.toPlainString();
        }
        Matcher whole = ZERO_DECIMALS.matcher(text);
        if (whole.matches()) {
            return requireNonNullElse(whole.group(1), whole.group(2));
        }
        if (FRACTION_OR_DATE.matcher(text).matches()) {
            throw fault(
                    field,
                    "%s looks like a date or an amount. Format the column as text and enter the number again.",
                    text);
        }
        return text;
    }

    private static InvalidInput fault(Field field, String message, String text) {
        return new InvalidInput(field.key, message.formatted(quoted(text)));
    }

    static boolean hasLegalForm(String cell) {
        return cell.length() <= LONGEST_NAME
                && !CompanyName.of(cell).legalForm().isEmpty();
    }
}
