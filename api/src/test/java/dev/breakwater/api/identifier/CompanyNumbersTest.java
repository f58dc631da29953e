package dev.breakwater.api.identifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Objects;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompanyNumbersTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PL | NIP 990-000-01-06     |                |             | PL9900000106
            PL | 9900000106            |                |             | PL9900000106
            PL | PL9900000106          | NIP 9900000106 |             | PL9900000106
            PL | PL 0009900001         |                | 0009900001  |
            DE | DE990000109           |                |             | DE990000109
            DE | USt-IdNr. 990000109   |                |             | DE990000109
            GB | GB 990 0001 02        |                |             | GB990000102
            GB | XI990000102           |                |             | XI990000102
            GB | GB 09900001           |                | 09900001    |
            AT | U99000008             |                |             | ATU99000008
            GR | EL 99000105           |                |             | EL099000105
            HR | HR 099000001          |                | 099000001   |
            HU | 99000109-2-41         |                |             | HU99000109
            IE | 9900000T              |                |             | IE9900000T
            IT | P.IVA 09900000101     |                |             | IT09900000101
            IT | RO 990001             |                | RO990001    |
            NL | 009900111B01          |                |             | NL009900111B01
            SK | DIČ 2099000101        |                |             | SK2099000101
            CZ | CZ699000001           |                |             | CZ699000001
            CZ | DIČ CZ29000009        |                | 29000009    | CZ29000009
            CZ | DIČ CZ29000009        | CZ699000001    | 29000009    | CZ699000001
            FR | FR 13 990 000 010     |                | 990000010   | FR13990000010
            FR | FR13990000010         | DE990000109    | 990000010   | DE990000109
            FR | FR990000010           |                | 990000010   |
            ES | ESB99000002           |                | B99000002   | ESB99000002
            SE | SE559900010501        |                | 5599000105  | SE559900010501
            SE | SE 559900-0105        |                | 5599000105  |
            NO | 990 000 107 MVA       |                | 990000107   | NO990000107MVA
            BE | BE 0990.000.113       |                | 0990000113  |
            TR | VAT 9900000001        |                |             | TR9900000001
            """)
    void aVatNumberInTheRegistrationNumbersPlaceIsTakenAsWhatItIs(
            String country, String registration, String vat, String expectedRegistration, String expectedVat) {
        var numbers = CompanyNumbers.parse(new Country(country), registration, vat);

        assertThat(Objects.toString(numbers.registration(), null)).isEqualTo(expectedRegistration);
        assertThat(Objects.toString(numbers.vat(), null)).isEqualTo(expectedVat);
        assertThat(CompanyNumbers.parse(new Country(country), expectedRegistration, expectedVat))
                .isEqualTo(numbers);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PL | NIP 9900000106 | PL9900000112  | but vatNumber is PL9900000112
            FR | FR13990000010  | FR67990000028 | but vatNumber is FR67990000028
            PL | NIP 9900000107 |               | check digits
            DE | NIP 9900000106 |               | VAT number from PL
            DE | 990000109      |               | give it as vatNumber
            GB | 990 0001 02    |               | give it as vatNumber
            PL | REGON 9900000106 |             | neither
            """)
    void aNumberThatContradictsTheRequestOrCouldBeAnythingIsRefused(
            String country, String registration, String vat, String cause) {
        assertThatThrownBy(() -> CompanyNumbers.parse(new Country(country), registration, vat))
                .isInstanceOfSatisfying(
                        InvalidInput.class,
                        refusal -> assertThat(refusal.field()).isEqualTo("registrationNumber"))
                .hasMessageContaining(cause);
    }
}
