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
            AT | Firmenbuchnummer: 099001a        | 99001A
            AT | FN99001a, HG Wien                | 99001A
            AT | Landesgericht Linz, FN 99001 a   | 99001A
            BE | Ondernemingsnummer 0990.000.113  | 0990000113
            BE | N° d'entreprise BE (0)990 000 113 | 0990000113
            BE | RPR Gent 0990.000.113            | 0990000113
            BE | 0990.000.113 RPM Liège           | 0990000113
            BG | ЕИК: 990000101                   | 990000101
            CH | UID-Nr. CHE-990.000.102 HR/MWST  | CHE990000102
            CY | Reg. No. HE 990001               | HE990001
            CZ | IČ29000009                       | 29000009
            CZ | IČO: 290 00 009                  | 29000009
            DE | Handelsregister: HRB 990003      | HRB 990003
            DE | Handelsregister-Nr. HRB 990003, Registergericht Ulm | HRB 990003 Ulm
            DE | eingetragen im Handelsregister des Amtsgerichts Ulm unter HRB 990003 | HRB 990003 Ulm
            DE | HRB 990003 Freiburg im Breisgau  | HRB 990003 Freiburg im Breisgau
            DK | CVR-nummer: DK 99 00 01 04       | 99000104
            EE | Registrikood 19900001            | 19900001
            ES | C.I.F.: ES B-99.000.002          | B99000002
            ES | NIF N9900000A                    | N9900000A
            FI | Y-tunnus: 0990010-1              | 0990010-1
            FI | Business ID 990010-1             | 0990010-1
            FR | RCS Le Mans B 990 000 010        | 990000010
            FR | R.C.S. d'Aix-en-Provence n°990000010 | 990000010
            FR | 990 000 010 RCS La Roche-sur-Yon | 990000010
            FR | Tax ID 990000010                 | 990000010
            GB | Registered in England & Wales No. 990001 | 00990001
            GB | Registered in Scotland, no. SC990001 | SC990001
            GB | Nº990001                         | 00990001
            GB | No990001                         | 00990001
            GB | COMPANY NO 990001                | 00990001
            GB | NO. 000990                       | 00000990
            LU | RCS Luxembourg B n° 99001        | B99001
            LU | RCS B No 99001                   | B99001
            FR | RCS Nantes B n° 990 000 010      | 990000010
            IT | REA NO-990001                    | NO990001
            GB | NO 000990                        | NO000990
            GB | Company No. NR 000990            | NR000990
            GB | IC 990                           | IC000990
            GB | GB-COH-OE099001                  | OE099001
            GB | SE099001                         | SE099001
            GB | IP990R                           | IP00990R
            GB | IP099001R                        | IP99001R
            GB | IP099001                         | IP099001
            GB | Registered society no. 99001 R   | IP99001R
            GB | 990 R(S)                         | SP0990RS
            GB | SP990RS                          | SP0990RS
            GB | SP99CUS                          | SP099CUS
            GB | RS 9900                          | RS009900
            GB | NP990                            | NP000990
            GB | SL99001A                         | SL99001A
            GR | Αρ. Γ.Ε.ΜΗ. 099000001000         | 099000001000
            HR | MBS: 099000001                   | 099000001
            HU | Cégjegyzékszám: 01-09-990001     | 0109990001
            IE | Registered in Ireland No. 990001 | 990001
            IT | Registro Imprese di Milano n. 09900000101 | 09900000101
            IT | CRNMRA80A01H501U                 | CRNMRA80A01H501U
            LT | Įmonės kodas 399000001           | 399000001
            LU | R.C.S. Luxembourg B 990.001      | B990001
            LV | Reģ. Nr. 40990000106             | 40990000106
            MT | MT C 99001                       | C99001
            NL | K.v.K. Den Haag nr. 99000001     | 99000001
            NO | Foretaksregisteret NO 990 000 107 MVA | 990000107
            PL | Nr KRS: 0009900001               | 0009900001
            PT | NIPC 599 000 104                 | 599000104
            RO | C.U.I. RO 99000107               | 99000107
            SE | Org.nr 559900-0105               | 5599000105
            SE | 16559900-0105                    | 5599000105
            SI | Matična številka: 9900001000     | 9900001000
            SK | IČO 99 000 001                   | 99000001
            US | REG990001                        | REG990001
            US | DE990000109                      | DE990000109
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
            CZ | KRS 9900001    | another country's
            FR | RCS Luxembourg B 990001 | another country's
            FR | DE990000109    | VAT number from DE
            PL | NIP 9900000106 | is a VAT number
            PL | 9900000107     | as a NIP its check digit is wrong
            PL | 990000018      | REGON
            PL | REGON 000990001 | neither
            DE | St.-Nr. 99/815/08150 | neither
            GB | Charity no. 990001 | neither
            GB | 99 CUS         | without its prefix
            GB | Registered society number 9900 | Without its letters
            GB | Registered in Scotland No. 99001 | Without its letters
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
