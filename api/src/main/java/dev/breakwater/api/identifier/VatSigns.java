package dev.breakwater.api.identifier;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells a VAT number that was given as a registration number: by its label, its prefix or its shape. */
final class VatSigns {
    /** In these countries a company's VAT number is built from its register number. */
    private static final Set<String> HOLD_THE_REGISTER_NUMBER =
            Set.of("BE", "BG", "CH", "CZ", "DK", "ES", "FI", "FR", "LV", "NO", "PT", "RO", "SE");

    /** Register numbers behind a country's code. Companies that pay no VAT print them too. */
    private static final Pattern PREFIXED_REGISTER_NUMBER =
            Pattern.compile("(?:BE|CH|DK|FI|NO).*|CZ\\d{1,8}|(?:FR|HR)\\d{1,9}|SE(?:16)?\\d{10}");

    /** Italy's provinces share their letters with states, and put them before shorter numbers. */
    private static final int SHORTEST_FOREIGN = 8;

    /** The shapes that no register number of the country has, and that letters or check digits make sure of. */
    private static final Map<String, Pattern> WITHOUT_PREFIX = Map.of(
            "AT", Pattern.compile("U\\d{8}"),
            "CY", Pattern.compile("\\d{8}[A-Z]"),
            "FR", Pattern.compile("\\d{11}"),
            "HU", Pattern.compile("\\d{11}"),
            "IE", Pattern.compile(".{7}[A-Z]{1,2}"),
            "NL", Pattern.compile("\\d{9}B\\d{2}"),
            "PL", Pattern.compile("\\d{10}"),
            // Twelve digits that start with 16, 19 or 20 are an organisation's or a person's number with its century.
            "SE", Pattern.compile("(?!16|19|20)\\d{10}01"));

    private VatSigns() {}

    /** The country whose VAT number this plainly is, if it is one. */
    static Optional<Country> issuer(Country country, Printed printed) {
        if (printed.label().kind() == Label.Kind.OTHER) {
            return Optional.empty();
        }
        boolean labelled = printed.label().kind() == Label.Kind.TAX;
        if (!VatFormat.isKnownFor(country)) {
            return labelled ? Optional.of(country) : Optional.empty();
        }
        VatFormat format = VatFormat.of(printed.start());
        if (format != null) {
            Country state = Country.parse(format.prefix());
            boolean mayBeRegisterNumber = state.equals(country)
                    ? PREFIXED_REGISTER_NUMBER.matcher(printed.number()).matches()
                    : printed.afterStart().length() < SHORTEST_FOREIGN;
            return labelled || (!mayBeRegisterNumber && format.hasTheShapeOf(printed.afterStart()))
                    ? Optional.of(state)
                    : Optional.empty();
        }
        if (labelled) {
            return printed.label().onlyCountry().or(() -> Optional.of(country));
        }
        Pattern shape = WITHOUT_PREFIX.get(country.code());
        return shape != null && shape.matcher(printed.number()).matches() && mayBeOwn(country, printed)
                ? Optional.of(country)
                : Optional.empty();
    }

    /** Whether the number, which has no prefix, would pass as a VAT number of the country. */
    static boolean mayBeOwn(Country country, Printed printed) {
        VatFormat format = VatFormat.of(country.code());
        return format != null && format.accepts(printed.number());
    }

    static boolean holdsTheRegisterNumber(Country country) {
        return HOLD_THE_REGISTER_NUMBER.contains(country.code());
    }
}
