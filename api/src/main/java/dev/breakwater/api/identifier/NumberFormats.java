package dev.breakwater.api.identifier;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Each country's register number: what people put around it, its length and its check digit. */
final class NumberFormats {
    private static final String FIELD = "registrationNumber";
    private static final Pattern FRENCH =
            Pattern.compile("(?:SIRE[NT]|RCS\\p{L}*|\\p{L}{3,}[A-D]|FR)?(\\d{6,14})(?:RCS\\p{L}*)?");
    private static final Pattern BRITISH_LABEL = Pattern.compile("^(?:GB|UK|COMPANIESHOUSE)");
    private static final Pattern BRITISH = Pattern.compile("(R0(?=\\d{6})|[A-Z]{2}(?=\\d{1,6}$))?(\\d{1,8})");
    private static final Pattern BRITISH_SOCIETY = Pattern.compile("(?=.*[1-9])[A-Z0-9]{8}");
    private static final Pattern ANY = Pattern.compile("(?=.*[1-9])[\\p{Lu}\\d]{1,30}");
    private static final String LA_POSTE = "356000000";

    private record Digits(String name, Pattern typed, int length, Predicate<String> holds) {
        Digits(String name, String typed, int length, Predicate<String> holds) {
            this(name, Pattern.compile(typed), length, holds);
        }

        String read(String compact) {
            Matcher number = typed.matcher(compact);
            if (!number.matches()) {
                throw new InvalidInput(
                        FIELD, "%s has %d digits, or fewer if it starts with zeros.".formatted(name, length));
            }
            return checked(Typed.withZeros(number.group(1), length), holds);
        }
    }

    // Czech numbers have a check digit, but live companies fail it.
    private static final Map<String, Digits> DIGITS = Map.of(
            "BE",
            new Digits("A Belgian enterprise number", "(?:BE|KBO|BCE)?([01]?\\d{9})", 10, CheckDigits::belgian),
            "CH",
            new Digits(
                    "A Swiss UID",
                    "(?:CHE?)?(\\d{9})(?:MWST|TVA|IVA)?",
                    9,
                    n -> CheckDigits.mod11(n, 5, 4, 3, 2, 7, 6, 5, 4, 1)),
            "CZ",
            new Digits("A Czech IČO", "(?:CZ|I[CČ]O?)?(\\d{1,8})", 8, n -> true),
            "DK",
            new Digits("A Danish CVR number", "(?:DK|CVR)?(\\d{8})", 8, CheckDigits::danish),
            "FI",
            new Digits("A Finnish business ID", "(?:FI|YTUNNUS)?(\\d{7,8})", 8, CheckDigits::finnish),
            "IE",
            new Digits("An Irish company number", "(?:IE|CRO)?0*(\\d{1,7})", 7, n -> true),
            "NL",
            new Digits("A Dutch KVK number", "(?:NL)?(?:KVK)?(\\d{6,8})", 8, n -> true),
            "NO",
            new Digits(
                    "A Norwegian organisation number",
                    "(?:NO|ORGNR)?(\\d{9})(?:MVA)?",
                    9,
                    n -> CheckDigits.mod11(n, 3, 2, 7, 6, 5, 4, 3, 2, 1)),
            "PL",
            new Digits("A Polish KRS number", "(?:PL)?(?:KRS)?(\\d{1,10})", 10, n -> true),
            "SK",
            new Digits("A Slovak IČO", "(?:SK|I[CČ]O)?(\\d{1,8})", 8, n -> true));

    private NumberFormats() {}

    static String normalise(Country country, String text) {
        String compact = Typed.number(text);
        Digits format = DIGITS.get(country.code());
        String value = format == null ? compact : format.read(compact);
        return switch (country.code()) {
            case "FR" -> siren(value);
            case "GB" -> british(value);
            case "AT" -> plausible(value.replaceFirst("^FN", ""));
            case "IE" -> value.replaceFirst("^0+", "");
            case "CH" -> "CHE" + value;
            case "FI" -> value.substring(0, 7) + "-" + value.substring(7);
            default -> plausible(value);
        };
    }

    /** A branch's number (SIRET) and a VAT number both hold the company's. */
    private static String siren(String compact) {
        Matcher number = FRENCH.matcher(compact);
        String digits = number.matches() ? number.group(1) : "";
        if (digits.length() == 11 && compact.startsWith("FR")) {
            digits = checked(digits, CheckDigits::frenchVat).substring(2);
        } else if (digits.length() >= 12) {
            digits = checked(
                            Typed.withZeros(digits, 14), siret -> siret.startsWith(LA_POSTE) || CheckDigits.luhn(siret))
                    .substring(0, 9);
        }
        if (digits.isEmpty() || digits.length() > 9) {
            throw new InvalidInput(FIELD, "A French number is a SIREN of 9 digits or a SIRET of 14.");
        }
        return checked(Typed.withZeros(digits, 9), CheckDigits::luhn);
    }

    private static String british(String compact) {
        String bare = BRITISH_LABEL.matcher(compact).replaceFirst("");
        Matcher number = BRITISH.matcher(bare);
        if (number.matches()) {
            String prefix = requireNonNullElse(number.group(1), "");
            return prefix + checked(Typed.withZeros(number.group(2), 8 - prefix.length()), n -> true);
        }
        if (!BRITISH_SOCIETY.matcher(bare).matches()) {
            throw new InvalidInput(FIELD, "A UK company number has 8 digits, or two letters and 6 digits.");
        }
        return bare;
    }

    private static String plausible(String compact) {
        if (!ANY.matcher(compact).matches()) {
            throw new InvalidInput(
                    FIELD, "A registration number has up to 30 letters and digits, and is not all zeros.");
        }
        return compact;
    }

    private static String checked(String digits, Predicate<String> holds) {
        if (digits.chars().allMatch(digit -> digit == '0')) {
            throw new InvalidInput(FIELD, "A registration number cannot be all zeros.");
        }
        if (!holds.test(digits)) {
            throw new InvalidInput(FIELD, "The number's check digit is wrong. Look for a typing error.");
        }
        return digits;
    }
}
