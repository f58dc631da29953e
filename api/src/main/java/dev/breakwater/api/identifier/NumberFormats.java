package dev.breakwater.api.identifier;

import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Each country's register number: its forms, its length and its check digit. */
final class NumberFormats {
    static final String FIELD = "registrationNumber";

    private static final Pattern FRENCH =
            Pattern.compile("(?:RCS\\p{L}*|(?:\\p{L}{3,})?[A-D]|FR)?(\\d{6,14})(?:RCS\\p{L}*)?");
    private static final Pattern MAYBE_NIP = Pattern.compile("[1-9]\\d{9}");
    private static final Pattern MAYBE_REGON = Pattern.compile("[1-9]\\d{7}|\\d{9}|\\d{14}");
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
            "BE", new Digits("A Belgian enterprise number", "(?:BE)?([01]?\\d{9})", 10, CheckDigits::belgian),
            "CH", new Digits("A Swiss UID", "(?:CHE?)?(\\d{9})(?:HR|RC|RI)?", 9, CheckDigits::swiss),
            "CZ", new Digits("A Czech IČO", "(?:CZ)?(\\d{1,8})", 8, n -> true),
            "DK", new Digits("A Danish CVR number", "(?:DK)?(\\d{8})", 8, CheckDigits::danish),
            "FI", new Digits("A Finnish business ID", "(?:FI)?(\\d{7,8})", 8, CheckDigits::finnish),
            "IE", new Digits("An Irish company number", "(?:IE)?0*(\\d{1,7})", 7, n -> true),
            "NL", new Digits("A Dutch KVK number", "(?:NL)?(\\d{6,8})", 8, n -> true),
            "NO", new Digits("A Norwegian organisation number", "(?:NO)?(\\d{9})", 9, CheckDigits::norwegian),
            "PL", new Digits("A Polish KRS number", "(?:PL)?(\\d{1,10})", 10, n -> true),
            "SK", new Digits("A Slovak IČO", "(?:SK)?(\\d{1,8})", 8, n -> true));

    /** Other spellings of one number, in countries whose sources give numbers of several registers. */
    private static final Map<String, UnaryOperator<String>> SPELLINGS = Map.of(
            "AT", Typed.rewriting("0+([1-9]\\d{0,5}[A-Z])", "$1"),
            // The number with 16 as its century, or with a VAT number's 01.
            "SE", Typed.rewriting("16(\\d{10})|(?!19|20)(\\d{10})01", "$1$2"));

    private NumberFormats() {}

    /** Looked up in the register, such a number would be unknown there or another company's. */
    static void refuseOtherKinds(Country country, Printed printed) {
        Optional<Country> issuer = VatSigns.issuer(country, printed);
        if (issuer.isPresent() && !issuer.get().equals(country)) {
            throw new InvalidInput(
                    FIELD,
                    "This is a VAT number from %s, but the country is %s. Correct the country, or give it as vatNumber."
                            .formatted(issuer.get(), country));
        }
        if (issuer.isPresent() && !VatSigns.holdsTheRegisterNumber(country)) {
            throw new InvalidInput(FIELD, "This is a VAT number, and the register has another for the company.");
        }
        if (printed.label().kind() == Label.Kind.OTHER) {
            throw new InvalidInput(
                    FIELD,
                    "By its label, this is neither the company register's number nor a VAT number, so it cannot be looked up. Give one of those, or the name.");
        }
    }

    static String normalise(Country country, Printed printed) {
        if (printed.label().isForeignTo(country) && VatFormat.isKnownFor(country)) {
            throw new InvalidInput(
                    FIELD,
                    "The label is that of another country's numbers, but the country is %s. Correct one of them."
                            .formatted(country));
        }
        if (country.code().equals("PL")) {
            refuseOtherPolishNumbers(printed);
        }
        Digits format = DIGITS.get(country.code());
        String value = format == null ? printed.number() : format.read(printed.number());
        return switch (country.code()) {
            case "FR" -> siren(value);
            case "GB" -> BritishNumber.normalise(printed);
            case "IE" -> value.replaceFirst("^0+", "");
            case "CH" -> "CHE" + value;
            case "FI" -> value.substring(0, 7) + "-" + value.substring(7);
            default -> plausible(country, value);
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

    /** KRS numbers are counted up from 1, and have reached seven digits. */
    private static void refuseOtherPolishNumbers(Printed printed) {
        String digits = printed.start().equals("PL") ? printed.afterStart() : printed.number();
        if (MAYBE_NIP.matcher(digits).matches()) {
            throw new InvalidInput(
                    FIELD,
                    "This is no KRS number, which starts with zeros, and as a NIP its check digit is wrong. Look for a typing error.");
        }
        if (MAYBE_REGON.matcher(digits).matches() && !(printed.label().namesARegister() && digits.startsWith("00"))) {
            throw new InvalidInput(
                    FIELD, "This looks like a REGON, which cannot be looked up. Give the KRS number or the NIP.");
        }
    }

    private static String plausible(Country country, String compact) {
        if (!ANY.matcher(compact).matches()) {
            throw new InvalidInput(
                    FIELD, "A registration number has up to 30 letters and digits, and is not all zeros.");
        }
        if (compact.startsWith(country.code()) && VatFormat.isKnownFor(country)) {
            return RegistrationNumber.parse(country, compact.substring(2)).value();
        }
        return SPELLINGS.getOrDefault(country.code(), number -> number).apply(compact);
    }

    static String checked(String digits, Predicate<String> holds) {
        if (digits.chars().allMatch(digit -> digit == '0')) {
            throw new InvalidInput(FIELD, "A registration number cannot be all zeros.");
        }
        if (!holds.test(digits)) {
            throw new InvalidInput(FIELD, "The number's check digit is wrong. Look for a typing error.");
        }
        return digits;
    }
}
