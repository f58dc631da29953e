package dev.breakwater.api.identifier;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.Random;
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
            AT, UID-Nr. 99000008,  ATU99000008,   true
            BE, BTW BE (0)990.000.113, BE0990000113, true
            BG, ИН по ЗДДС: BG990000101, BG990000101, true
            CH, CHE-990.000.102 TVA, CHE990000102, false
            CH, MWST-Nr. 990.000.102, CHE990000102, false
            DE, Umsatzsteuer-Identifikationsnummer: DE 990 000 109, DE990000109, true
            DE, USTIDNR990000109,  DE990000109,   true
            DE, NIP 990-000-01-06, PL9900000106,  true
            DE, PL VAT 9900000106, PL9900000106,  true
            DK, SE-nr. 99000104,   DK99000104,    true
            FI, ALV-tunniste 0990010-1, FI09900101, true
            FR, Numéro de TVA intracommunautaire : 13 990000010, FR13990000010, true
            FR, Numéro de TVA DE 990000109, DE990000109, true
            GB, VAT REG NO 990000107, GB990000107, false
            GB, GBGD099,           GBGD099,       false
            GR, Α.Φ.Μ.: 99000105,  EL099000105,   true
            HU, Adószám: 99000109-2-41, HU99000109, true
            IT, C.F. e P.I. 09900000101, IT09900000101, true
            LT, PVM mokėtojo kodas LT990000012, LT990000012, true
            NL, Btw-id: 0099.00.111.B.01, NL009900111B01, true
            NO, Org.nr. 990 000 107, NO990000107MVA, false
            PL, NIP DE990000109,   DE990000109,   true
            SE, Momsreg.nr 559900-0105, SE559900010501, true
            SE, SE5599000105,      SE559900010501, true
            SI, ID za DDV: SI99000105, SI99000105, true
            SK, IČ DPH: SK 2099000101, SK2099000101, true
            MA, NIF 99000001,      MA99000001,    false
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            NL | 009900111          | 9 digits, a B and 2 digits
            SE | 559900-0106        | check digits
            PL | 0009900001         | the first is not 0
            PL | KRS 9900000106     | another kind of number
            DE | Steuernr. 990000109 | another kind of number
            DE | DIČ 29000009       | with its prefix
            """)
    void aNumberThatWouldHaveToBeGuessedIsRefusedWithTheCause(String country, String typed, String cause) {
        assertThatThrownBy(() -> VatNumber.parse(new Country(country), typed))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DK: 99000104          | DK
            LU.990.00.154         | LU
            VAT: DE 990 000 109   | DE
            (at) u99000008        | AT
            EL 099000105          | GR
            XI990000102           | GB
            CHE-990.000.102       | CH
            NIP 9900000106        | PL
            NIP DE990000109       | DE
            NO 990 000 107        | NO
            990 000 107 MVA       | NO
            Partita IVA 09900000101 | IT
            TR 9900000001         | TR
            VAT NO 990000107      |
            No. 990000107         |
            VAT ID 990000109      |
            TVA 13990000010       |
            DIČ 29000009          |
            UID 99000008          |
            B99000002             |
            pending 2027          |
            DE                    |
            """)
    void aTextNamesItsCountryByAPrefixOrByANationalLabel(String typed, String country) {
        assertThat(VatNumber.countryOf(typed).map(Country::code).orElse(null)).isEqualTo(country);
    }

    @Test
    void anyNumberSurvivesAnyLabelAndPunctuation() {
        List<String> numbers = List.of("""
                ATU99000008 BE0990000113 BG990000101 CHE990000102 CY99000048X CZ29000009 DE990000109 DK99000104
                EE109900001 EL099000105 ESB99000002 FI09900101 FR13990000010 GB990000102 HR99000000104 HU99000109
                IE9900000T IT09900000101 LT990000012 LU99000154 LV40990000106 MT99000102 NL009900111B01
                NO990000107MVA PL9900000106 PT599000104 RO99000107 SE559900010501 SI99000105 SK2099000101 XI990000102
                """.split("\\s+"));
        List<String> labels = List.of(
                "",
                "VAT",
                "VAT Reg. No. ",
                "USt-IdNr.: ",
                "N° de TVA ",
                "BTW-nr ",
                "P.IVA ",
                "NIP: ",
                "DIČ ",
                "ΑΦΜ ",
                "Tax ID #");
        List<String> marks = List.of("", "", "", " ", ".", "-", "\u00a0", "/", "–", ": ");
        Random random = new Random(15);
        for (int i = 0; i < 5000; i++) {
            String number = numbers.get(random.nextInt(numbers.size()));
            String spaced = number.substring(0, 2)
                    + number.chars()
                            .skip(2)
                            .mapToObj(next -> marks.get(random.nextInt(marks.size())) + (char) next)
                            .collect(joining());
            String typed = labels.get(random.nextInt(labels.size()))
                    + (random.nextBoolean() ? spaced : spaced.toLowerCase(Locale.ROOT));
            Country company =
                    Country.parse(numbers.get(random.nextInt(numbers.size())).substring(0, 2));

            assertThat(InvalidInput.ifValid(
                            () -> VatNumber.parse(company, typed).toString()))
                    .as(typed)
                    .contains(number);
            assertThat(VatNumber.countryOf(typed)).as(typed).contains(Country.parse(number.substring(0, 2)));
        }
    }

    @Test
    void aFrenchNumberHoldsTheSiren() {
        assertThat(new VatNumber("FR", "27552032534").registrationNumber().map(RegistrationNumber::value))
                .contains("552032534");
        assertThat(new VatNumber("DE", "129273398").registrationNumber()).isEmpty();
    }
}
