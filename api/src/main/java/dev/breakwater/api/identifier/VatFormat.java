package dev.breakwater.api.identifier;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One state's VAT numbers, without their prefix.
 *
 * @param description the shape in words, for a refusal
 * @param completion turns a national or shortened form into the full one
 */
record VatFormat(
        String prefix, Pattern shape, String description, UnaryOperator<String> completion, Predicate<String> holds) {
    private static final String BRITISH = "\\d{9}|\\d{12}|(?:GD|HA)\\d{3}";
    private static final Map<String, String> ALSO_WRITTEN = Map.of("GR", "EL", "UK", "GB");

    private static final Map<String, VatFormat> STATES = Stream.of(
                    state("AT", "U\\d{8}", "a U and 8 digits").also("\\d{8}", "U$0"),
                    state("BE", "[01]\\d{9}", "10 digits, of which the first is 0 or 1")
                            .paddedTo(10)
                            .checkedBy(CheckDigits::belgian),
                    state("BG", "\\d{9,10}", "9 or 10 digits").paddedTo(9),
                    state("CH", "E\\d{9}", "an E and 9 digits")
                            .also("E?(\\d{9})(?:HR|RC|RI)?", "E$1")
                            .checkedBy(number -> CheckDigits.swiss(number.substring(1))),
                    state("CY", "\\d{8}[A-Z]", "8 digits and a letter"),
                    state("CZ", "\\d{8,10}", "8 to 10 digits").paddedTo(8),
                    digits("DE", 9),
                    digits("DK", 8).checkedBy(CheckDigits::danish),
                    digits("EE", 9),
                    digits("EL", 9).paddedTo(9),
                    state("ES", "[A-Z0-9]\\d{7}[A-Z0-9]", "9 characters, with 7 digits in the middle"),
                    digits("FI", 8).paddedTo(8).checkedBy(CheckDigits::finnish),
                    state("FR", "[A-Z0-9]{2}\\d{9}", "a key of 2 characters and the 9 digits of the SIREN")
                            .paddedTo(11)
                            .checkedBy(CheckDigits::frenchVat),
                    state("GB", BRITISH, "9 or 12 digits"),
                    digits("HR", 11).paddedTo(11),
                    // The domestic tax number adds a VAT code and a county.
                    digits("HU", 8).also("(\\d{8})[1-5]\\d{2}", "$1"),
                    state("IE", "\\d[A-Z0-9+*]\\d{5}[A-Z]{1,2}", "7 digits and one or two letters"),
                    digits("IT", 11).paddedTo(11),
                    state("LT", "\\d{9}|\\d{12}", "9 or 12 digits"),
                    digits("LU", 8),
                    digits("LV", 11),
                    digits("MT", 8),
                    state("NL", "\\d{9}B\\d{2}", "9 digits, a B and 2 digits").paddedTo(12),
                    state("NO", "\\d{9}MVA", "9 digits and MVA")
                            .also("\\d{9}", "$0MVA")
                            .checkedBy(CheckDigits::norwegian),
                    state("PL", "[1-9]\\d{9}", "10 digits, of which the first is not 0")
                            .checkedBy(CheckDigits::polishVat),
                    digits("PT", 9),
                    state("RO", "\\d{2,10}", "2 to 10 digits"),
                    state("SE", "\\d{12}", "the 10 digits of the organisation number, and 01")
                            .also("(?<organisation>\\d{10})", "${organisation}01")
                            .checkedBy(number -> CheckDigits.luhn(number.substring(0, 10))),
                    digits("SI", 8),
                    digits("SK", 10),
                    state("XI", BRITISH, "9 or 12 digits"))
            .collect(toUnmodifiableMap(VatFormat::prefix, format -> format));

    /** By a prefix, or by a country's code. */
    static @Nullable VatFormat of(String prefix) {
        return STATES.get(ALSO_WRITTEN.getOrDefault(prefix, prefix));
    }

    /** True for the EU, the UK, Norway and Switzerland. */
    static boolean isKnownFor(Country country) {
        return of(country.code()) != null;
    }

    static List<String> prefixes() {
        return STATES.keySet().stream().sorted().toList();
    }

    boolean hasTheShapeOf(String typed) {
        return shape.matcher(completion.apply(typed)).matches();
    }

    boolean accepts(String typed) {
        return hasTheShapeOf(typed) && holds.test(completion.apply(typed));
    }

    /** The number in its full form. */
    String read(String field, String typed) {
        String number = completion.apply(typed);
        if (!shape.matcher(number).matches()) {
            throw new InvalidInput(field, "After its prefix %s, a VAT number has %s.".formatted(prefix, description));
        }
        if (!holds.test(number)) {
            throw new InvalidInput(field, "The VAT number's check digits are wrong. Look for a typing error.");
        }
        return number;
    }

    private static VatFormat state(String prefix, String shape, String description) {
        return new VatFormat(prefix, Pattern.compile(shape), description, number -> number, number -> true);
    }

    private static VatFormat digits(String prefix, int length) {
        return state(prefix, "\\d{" + length + "}", length + " digits");
    }

    private VatFormat also(String form, String replacement) {
        return completedBy(Typed.rewriting(form, replacement));
    }

    /** More than three missing digits are a truncated number, not lost zeros. */
    private VatFormat paddedTo(int length) {
        return completedBy(number -> number.length() >= length - 3 ? Typed.withZeros(number, length) : number);
    }

    private VatFormat completedBy(UnaryOperator<String> step) {
        return new VatFormat(prefix, shape, description, step, holds);
    }

    private VatFormat checkedBy(Predicate<String> check) {
        return new VatFormat(prefix, shape, description, completion, check);
    }
}
