package dev.breakwater.api.identifier;

import static dev.breakwater.api.identifier.NumberFormats.FIELD;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A request's registration number and VAT number, read together. */
public record CompanyNumbers(
        @Nullable RegistrationNumber registration, @Nullable VatNumber vat) {

    /** A VAT number that is given as the registration number is taken as what it is. */
    public static CompanyNumbers parse(Country country, @Nullable String registration, @Nullable String vat) {
        CompanyNumbers found = registration == null ? new CompanyNumbers(null, null) : read(country, registration);
        return vat == null ? found : found.with(VatNumber.parse(country, vat));
    }

    private static CompanyNumbers read(Country country, String text) {
        Printed printed = Printed.read(text, country);
        if (VatSigns.issuer(country, printed).equals(Optional.of(country))) {
            VatNumber vat = VatNumber.read(FIELD, country, printed);
            Optional<RegistrationNumber> inside =
                    vat.registrationNumber().or(() -> RegistrationNumber.tryParse(country.code(), vat.toString()));
            return new CompanyNumbers(
                    inside.filter(number -> VatSigns.holdsTheRegisterNumber(country))
                            .orElse(null),
                    vat);
        }
        try {
            return new CompanyNumbers(RegistrationNumber.parse(country, text), null);
        } catch (InvalidInput refusal) {
            // Digits alone, such as nine for Germany, could be many things.
            throw printed.label().equals(Label.NONE) && VatSigns.mayBeOwn(country, printed)
                    ? new InvalidInput(FIELD, refusal.getMessage() + " If this is a VAT number, give it as vatNumber.")
                    : refusal;
        }
    }

    /** Where the first has given the register number, the second may be the company's abroad, or its VAT group's. */
    private CompanyNumbers with(VatNumber given) {
        boolean contradicts = vat != null
                && !vat.equals(given)
                && (registration == null
                        || given.registrationNumber()
                                .filter(its ->
                                        its.country().equals(registration.country()) && !its.equals(registration))
                                .isPresent());
        if (contradicts) {
            throw new InvalidInput(
                    FIELD,
                    "This is the VAT number %s, but vatNumber is %s. Keep the one that is right."
                            .formatted(vat, given));
        }
        return new CompanyNumbers(registration, given);
    }
}
