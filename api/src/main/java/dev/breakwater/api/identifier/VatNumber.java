package dev.breakwater.api.identifier;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * A VAT number.
 *
 * @param prefix the issuing state as VIES spells it: EL for Greece, XI for Northern Ireland
 */
public record VatNumber(String prefix, String number) {
    private static final String FIELD = "vatNumber";

    private static final Pattern OUTSIDE_VIES = Pattern.compile("(?=.*\\d)[A-Z0-9]{4,20}");
    private static final Set<String> OTHER_PREFIXES = Set.of("GB", "UK", "GR", "CH", "NO");

    /** @param paddedTo the length that lost leading zeros are restored to, or 0 where numbers have none */
    private record Format(Pattern shape, int paddedTo, Predicate<String> holds) {}

    private static final Map<String, Format> VIES = Map.ofEntries(
            state("AT", "U\\d{8}", 0),
            state("BE", "[01]\\d{9}", 10, CheckDigits::belgian),
            state("BG", "\\d{9,10}", 9),
            state("CY", "\\d{8}[A-Z]", 0),
            state("CZ", "\\d{8,10}", 8),
            state("DE", "\\d{9}", 0),
            state("DK", "\\d{8}", 0, CheckDigits::danish),
            state("EE", "\\d{9}", 0),
            state("EL", "\\d{9}", 9),
            state("ES", "[A-Z0-9]\\d{7}[A-Z0-9]", 0),
            state("FI", "\\d{8}", 8, CheckDigits::finnish),
            state("FR", "[A-Z0-9]{2}\\d{9}", 11, CheckDigits::frenchVat),
            state("HR", "\\d{11}", 11),
            state("HU", "\\d{8}", 0),
            state("IE", "\\d[A-Z0-9+*]\\d{5}[A-Z]{1,2}", 0),
            state("IT", "\\d{11}", 11),
            state("LT", "\\d{9}|\\d{12}", 0),
            state("LU", "\\d{8}", 0),
            state("LV", "\\d{11}", 0),
            state("MT", "\\d{8}", 0),
            state("NL", "\\d{9}B\\d{2}", 12),
            state("PL", "\\d{10}", 0, n -> CheckDigits.mod11(n, 6, 5, 7, 2, 3, 4, 5, 6, 7, 10)),
            state("PT", "\\d{9}", 0),
            state("RO", "\\d{2,10}", 0),
            state("SE", "\\d{12}", 0),
            state("SI", "\\d{8}", 0),
            state("SK", "\\d{10}", 0),
            state("XI", "\\d{9}|\\d{12}|(?:GD|HA)\\d{3}", 0));

    private VatNumber checked() {
        Format format = VIES.get(prefix);
        if (!(format == null ? OUTSIDE_VIES : format.shape).matcher(number).matches()) {
            throw new InvalidInput(
                    FIELD, "This does not have the length or the characters of a %s VAT number.".formatted(prefix));
        }
        if (format != null && !format.holds.test(number)) {
            throw new InvalidInput(FIELD, "The VAT number's check digits are wrong. Look for a typing error.");
        }
        return this;
    }

    /** A number without a prefix belongs to {@code country}. */
    public static VatNumber parse(Country country, String text) {
        String compact = Typed.number(text);
        String start = compact.substring(0, Math.min(2, compact.length()));
        boolean prefixed = VIES.containsKey(start) || OTHER_PREFIXES.contains(start) || start.equals(country.code());
        String prefix = (prefixed ? start : country.code()).replace("GR", "EL").replace("UK", "GB");
        String number = prefixed ? compact.substring(2) : compact;
        Format format = VIES.get(prefix);
        // More than three missing digits are a truncated number, not lost zeros.
        boolean lostZeros = format != null && number.length() >= format.paddedTo - 3;
        return new VatNumber(prefix, format != null && lostZeros ? Typed.withZeros(number, format.paddedTo) : number)
                .checked();
    }

    public static List<String> viesStates() {
        return VIES.keySet().stream().sorted().toList();
    }

    public boolean isInVies() {
        return VIES.containsKey(prefix);
    }

    /** The holder's register number, in the states that build one from the other. */
    public Optional<RegistrationNumber> registrationNumber() {
        return switch (prefix) {
            case "FR" -> RegistrationNumber.tryParse(prefix, number.substring(2));
            case "BE", "DK", "FI", "NO" -> RegistrationNumber.tryParse(prefix, number);
            case "CH" -> RegistrationNumber.tryParse(prefix, toString());
            default -> Optional.empty();
        };
    }

    private static Map.Entry<String, Format> state(String prefix, String shape, int paddedTo) {
        return state(prefix, shape, paddedTo, number -> true);
    }

    private static Map.Entry<String, Format> state(String prefix, String shape, int paddedTo, Predicate<String> holds) {
        return Map.entry(prefix, new Format(Pattern.compile(shape), paddedTo, holds));
    }

    @Override
    public String toString() {
        return prefix + number;
    }
}
