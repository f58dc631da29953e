package dev.breakwater.api.identifier;

import static dev.breakwater.api.identifier.NumberFormats.FIELD;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a Companies House number: eight characters, with zeros between any prefix and the digits. Any two letters are
 * taken as a prefix, because Companies House adds new ones.
 */
final class BritishNumber {
    private static final int LENGTH = 8;
    private static final Pattern COUNTRY = Pattern.compile("^(?:GB|UK)+");
    private static final Pattern PARTS =
            Pattern.compile("(?<prefix>R0(?=\\d{6})|[A-Z]{2}|)(?<digits>\\d{1,8})(?<suffix>[A-Z]{0,4})");
    private static final Pattern IRREGULAR = Pattern.compile("(?=.*[1-9])[A-Z0-9]{8}");

    /** A society prints its number in the FCA's Mutuals Register, such as 1234R, which has a suffix and no prefix. */
    private static final Map<String, String> PREFIX_BY_SUFFIX = Map.of("R", "IP", "RS", "SP");

    private BritishNumber() {}

    static String normalise(Printed printed) {
        String bare = COUNTRY.matcher(printed.number()).replaceFirst("");
        Matcher parts = PARTS.matcher(bare);
        String number = parts.matches() ? padded(parts, printed.label()) : bare;
        if (!IRREGULAR.matcher(number).matches()) {
            throw new InvalidInput(
                    FIELD,
                    "A UK company number has 8 digits, or two letters and 6 digits. A society's is like IP12345R.");
        }
        return number;
    }

    private static String padded(Matcher parts, Label label) {
        String suffix = parts.group("suffix");
        String prefix =
                parts.group("prefix").isEmpty() ? PREFIX_BY_SUFFIX.getOrDefault(suffix, "") : parts.group("prefix");
        if (prefix.isEmpty() && !suffix.isEmpty() && parts.group().length() != LENGTH) {
            throw new InvalidInput(
                    FIELD,
                    "This looks like a society's number without its prefix. Give it as Companies House does, with IP, SP or NP.");
        }
        if (prefix.isEmpty() && label.kind() == Label.Kind.LETTERED) {
            throw new InvalidInput(
                    FIELD,
                    "Without its letters, such as SC, NI or RS, this is the number of a company in England or Wales. Give it with them.");
        }
        String digits =
                NumberFormats.checked(parts.group("digits"), any -> true).replaceFirst("^0+", "");
        return prefix + Typed.withZeros(digits, LENGTH - prefix.length() - suffix.length()) + suffix;
    }
}
