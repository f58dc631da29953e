package dev.breakwater.api.identifier;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A VAT number.
 *
 * @param prefix the issuing state as VIES spells it: EL for Greece, XI for Northern Ireland
 */
public record VatNumber(String prefix, String number) {
    private static final String FIELD = "vatNumber";

    private static final Set<String> NOT_IN_VIES = Set.of("CH", "GB", "NO");
    private static final Pattern OUTSIDE_EUROPE = Pattern.compile("(?=.*\\d)[A-Z0-9]{4,20}");

    /** More letters than these are a word, and not a prefix before a French key or a British GD. */
    private static final Pattern PREFIXED = Pattern.compile("(?:[A-Z]{2,3}|(?:FR|GB|UK|XI)[A-Z]{2})\\d.*");

    /** A number belongs to the state that its prefix names, or else its label, or else to {@code country}. */
    public static VatNumber parse(Country country, String text) {
        Printed printed = Printed.read(text, country);
        if (printed.label().namesARegister() || printed.label().kind() == Label.Kind.OTHER) {
            throw new InvalidInput(FIELD, "By its label, this is another kind of number than a VAT number.");
        }
        return read(FIELD, country, printed);
    }

    /** The country that the text names, by its prefix or by a label that only one country uses, such as NIP. */
    public static Optional<Country> countryOf(String text) {
        Printed printed = Printed.read(text, null);
        return PREFIXED.matcher(printed.number()).matches()
                ? InvalidInput.ifValid(() -> Country.parse(printed.start())).or(printed.label()::onlyCountry)
                : printed.label().onlyCountry();
    }

    static VatNumber read(String field, Country country, Printed printed) {
        boolean prefixed =
                VatFormat.of(printed.start()) != null || printed.start().equals(country.code());
        String state = prefixed
                ? printed.start()
                : issuer(field, country, printed.label()).code();
        String number = prefixed ? printed.afterStart() : printed.number();
        VatFormat format = VatFormat.of(state);
        if (format != null) {
            return new VatNumber(format.prefix(), format.read(field, number));
        }
        if (!OUTSIDE_EUROPE.matcher(number).matches()) {
            throw new InvalidInput(field, "A VAT number has 4 to 20 letters and digits.");
        }
        return new VatNumber(state, number);
    }

    public static List<String> viesStates() {
        return VatFormat.prefixes().stream()
                .filter(prefix -> !NOT_IN_VIES.contains(prefix))
                .toList();
    }

    public boolean isInVies() {
        return VatFormat.of(prefix) != null && !NOT_IN_VIES.contains(prefix);
    }

    /** The holder's register number, in the states that build one from the other. */
    public Optional<RegistrationNumber> registrationNumber() {
        return switch (prefix) {
            case "FR" -> RegistrationNumber.tryParse(prefix, number.substring(2));
            case "BE", "CH", "DK", "FI", "NO", "SE" -> RegistrationNumber.tryParse(prefix, toString());
            default -> Optional.empty();
        };
    }

    /** Countries outside Europe use some of its labels, such as NIF, for numbers of their own. */
    private static Country issuer(String field, Country country, Label label) {
        if (!label.isForeignTo(country) || !VatFormat.isKnownFor(country)) {
            return country;
        }
        return label.onlyCountry()
                .orElseThrow(() -> new InvalidInput(
                        field, "The label is that of another country's VAT numbers. Give the number with its prefix."));
    }

    @Override
    public String toString() {
        return prefix + number;
    }
}
