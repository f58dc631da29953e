package dev.breakwater.api.identifier;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegistrationNumberTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            FR | 552 032 534                      | 552032534
            fr | 552.032.534                      | 552032534
            FR | 552\u00a0032\u202f534            | 552032534
            FR | SIREN n° 552-032-534             | 552032534
            FR | RCS Paris B 552 032 534          | 552032534
            FR | 552 032 534 R.C.S. Paris         | 552032534
            FR | FR27552032534                    | 552032534
            FR | 487 444 697 00428                | 487444697
            FR | 35600000012345                   | 356000000
            FR | 5420120                          | 005420120
            FR | '005420120                       | 005420120
            UK | 445790                           | 00445790
            GB | sc1234                           | SC001234
            GB | Company No. 00445790             | 00445790
            GB | GB 00445790                      | 00445790
            GB | R0000568                         | R0000568
            GB | IP12345R                         | IP12345R
            DE | hrb12345                         | HRB 12345
            DE | Amtsgericht München, HRB 12 345  | HRB 12345 München
            DE | HRB 12345 B (AG Charlottenburg)  | HRB 12345 B Charlottenburg
            DE | HRB 77 AG Frankfurt (Oder)       | HRB 77 Frankfurt (Oder)
            DE | HRB 77 Ulm                       | HRB 77 Ulm
            DE | HRB 1234 BAD HOMBURG             | HRB 1234 BAD HOMBURG
            DE | hrb 12345 b Berlin               | HRB 12345 B Berlin
            GB | No. 445790                       | 00445790
            GB | Reg. no: SC123456                | SC123456
            GB | NO000123                         | NO000123
            GB | 445790.0                         | 00445790
            FR | Paris B 552 032 534              | 552032534
            DK | CVR-nr. 24256790                 | 24256790
            NL | KvK-nummer 33265679              | 33265679
            NO | Org.nr. NO 923609016 MVA         | 923609016
            AT | FN 393504 h                      | 393504H
            BE | BE 417.497.106                   | 0417497106
            CH | che-105.909.036 MWST             | CHE105909036
            NO | NO923609016MVA                   | 923609016
            PL | KRS 6865                         | 0000006865
            FI | 1596755-6                        | 1596755-6
            ES | b-67275578                       | B67275578
            """)
    void numbersAreReadAsPeopleTypeThem(String country, String typed, String expected) {
        RegistrationNumber number = RegistrationNumber.parse(Country.parse(country), typed);

        assertThat(number).hasToString(expected);
        assertThat(RegistrationNumber.parse(number.country(), expected)).isEqualTo(number);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FR | 552032535      | check digit
            FR | 48744469700429 | check digit
            FR | FR28552032534  | check digit
            FR | 000000000      | all zeros
            FR | 5520325340     | 9 digits
            FR | DANONE         | 9 digits
            GB | 123456789      | 8 digits
            GB | ../../x?y      | 8 digits
            GB | 0              | all zeros
            DE | 12345          | its court
            BE | 0417497107     | check digit
            US | {x}&y=1        | letters and digits
            """)
    void numbersThatCannotBeRightAreRefusedWithTheCause(String country, String typed, String cause) {
        assertThatThrownBy(() -> RegistrationNumber.parse(Country.parse(country), typed))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContaining(cause);
    }

    @Test
    void anySirenSurvivesDecorationAndNoSingleWrongDigitPasses() {
        Random random = new Random(2);
        for (int i = 0; i < 2000; i++) {
            String stem = "%08d".formatted(random.nextInt(100_000, 99_999_999));
            List<String> valid = IntStream.range(0, 10)
                    .mapToObj(digit -> stem + digit)
                    .filter(siren -> RegistrationNumber.tryParse("FR", siren).isPresent())
                    .toList();
            assertThat(valid).hasSize(1);

            String typed = valid.getFirst()
                    .replaceFirst("^0+", "")
                    .chars()
                    .mapToObj(digit -> (char) digit
                            + List.of("", "", " ", ".", "-", "\u00a0").get(random.nextInt(6)))
                    .collect(joining());
            assertThat(RegistrationNumber.tryParse("FR", typed).map(RegistrationNumber::value))
                    .contains(valid.getFirst());
        }
    }
}
