package dev.breakwater.api.identifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VatNumberTest {

    @ParameterizedTest
    @CsvSource(textBlock = """
            FR, fr 27 552 032 534, FR27552032534, true
            FR, 27552032534,       FR27552032534, true
            FR, TVA: DE129273398,  DE129273398,   true
            DE, VAT No. 129273398, DE129273398,   true
            FR, N° TVA FR27552032534, FR27552032534, true
            IT, P.IVA 00905811006, IT00905811006, true
            AT, UID ATU12345678,   ATU12345678,   true
            ES, N 1234567 A,       ESN1234567A,   true
            DE, NO 923609016 MVA,  NO923609016MVA, false
            BE, 417.497.106,       BE0417497106,  true
            GR, GR 94014201,       EL094014201,   true
            IT, 159560366,         IT00159560366, true
            AT, U12345678,         ATU12345678,   true
            GB, XI 174918964,      XI174918964,   true
            GB, UK 220 4302 31,    GB220430231,   false
            GB, 220430231,         GB220430231,   false
            """)
    void numbersAreReadAsPeopleTypeThem(String country, String typed, String expected, boolean inVies) {
        VatNumber number = VatNumber.parse(Country.parse(country), typed);

        assertThat(number).hasToString(expected);
        assertThat(number.isInVies()).isEqualTo(inVies);
    }

    @ParameterizedTest
    @ValueSource(strings = {"FR28552032534", "FR", "F", "DE12927339", "BE0417497107", "PL5260250996", "IT12", "\"},{"})
    void numbersThatCannotBeRightAreRefused(String typed) {
        assertThatThrownBy(() -> VatNumber.parse(new Country("FR"), typed)).isInstanceOf(InvalidInput.class);
    }

    @Test
    void aFrenchNumberHoldsTheSiren() {
        assertThat(new VatNumber("FR", "27552032534").registrationNumber().map(RegistrationNumber::value))
                .contains("552032534");
        assertThat(new VatNumber("DE", "129273398").registrationNumber()).isEmpty();
    }
}
