package dev.breakwater.app.sheet;

import static dev.breakwater.app.sheet.Samples.assertRefused;
import static dev.breakwater.app.sheet.Samples.csv;
import static dev.breakwater.app.sheet.Samples.read;
import static dev.breakwater.app.sheet.Samples.understood;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breakwater.app.sheet.BatchFile.Column;
import dev.breakwater.app.sheet.BatchFile.Row;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BatchFileCsvTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Country,Registration number,Name\nFR,990000036,Transit Boréal SAS",
                "\uFEFFPays;N° SIREN;Raison sociale\r\nFrance;990 000 036;Transit Boréal SAS\r\n;;\r\n",
                "sep=:\rName:Reg. No.:Land\rTransit Boréal SAS:990000036.0:Frankreich\r",
                "Suppliers, first quarter\nCompany:|Ours\n\n|COUNTRY CODE *||Company number|Company name (required)|City\n|FRA||990000036|Transit Boréal SAS|Le Havre",
                "Company,,VAT\n\"Country\", \"Company no\", \"Supplier\"\n\"fr\", \"990,000,036.00\", \"Transit Bore\u0301al SAS\"",
                "```\nSIREN\tNom de l'entreprise\n=\"990000036\"\tTransit Boréal SAS\0\n```",
                "Country,Number,Name\nFR,'990000036,Transit Boréal SAS,\n",
                "Number,Country,SIRET,SIREN,Name,Firma\n1,France (FR),99000003600000,9.90000036E8,Transit Boréal SAS,"
            })
    void filesAsPeopleSaveThemReadLikeACleanOne(String text) {
        assertThat(understood(csv(text))).containsExactly("FR|990000036|Transit Boréal SAS");
    }

    @Test
    void rowsKeepTheirSpreadsheetNumbersAndDuplicatesPointAtTheFirst() {
        BatchFile file = csv("""
                sep=;
                Suppliers

                Country;;Reg no;Note;Ref
                GB;;990001;"two
                lines";a

                Country;;Reg no;Note;Ref
                United Kingdom;;00990001;;b
                Total;;2
                """);
        assertThat(file.columns())
                .containsExactly(
                        new Column("A", "Country", "country"),
                        new Column("C", "Reg no", "registrationNumber"),
                        new Column("D", "Note", null),
                        new Column("E", "Ref", "reference"));
        assertThat(file.rows()).extracting(Row::row).containsExactly(4, 7, 8);
        assertThat(file.rows()).extracting(Row::duplicateOf).containsExactly(null, 4, null);
        assertThat(file.rows())
                .extracting(Row::notes)
                .containsExactly(List.of("leading zeros restored"), List.of(), List.of());
        assertThat(file.rows().getFirst().cells()).containsExactly("GB", "990001", "two\nlines", "a");
        assertThat(understood(file.rows().getLast())).startsWith("row: This looks like a row of totals");
        assertThat(file.notes())
                .containsExactly(
                        "The headings are in row 3. What is above them was skipped.",
                        "Rows that repeat the headings were skipped.",
                        "The column \"Note\" is ignored.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
            Polska;9900001;;                  > PL|0009900001
            Česká republika;99000011;;        > CZ|99000011
            Holland;990001;;                  > NL|00990001
            U.K.;SC2;n/a;-                    > GB|SC000002
            USA;;'t Hoekje;0                  > US|'t Hoekje
            NA;;Dune Trading;                 > NA|Dune Trading
            Ελλάδα;;;99000001                 > GR|EL099000001
            ;;;DE 990000031                   > DE|DE990000031
            FR;;Total;                        > FR|Total
            N/A;;Dune Trading;                > country: The country is missing
            Congo;;Dune Trading;              > country: The country "Congo" is unknown
            France (DE);;Dune Trading;        > country: The country "France (DE)" is unknown
            GB;9.9E+05;;                      > registrationNumber: A spreadsheet shortened the number to "9.9E+05"
            PL;;;9,90E+09                     > vatNumber: A spreadsheet shortened
            PL;9900001.5;;                    > registrationNumber: "9900001.5" looks like a date or an amount
            GB;01/02/2024;;                   > registrationNumber: "01/02/2024" looks like a date
            FR;990000011;;                    > registrationNumber: The number's check digit is wrong
            FR;;#REF!;                        > name: The cell shows the spreadsheet error
            FR;;Bor\uFFFDal;                  > name: "Bor\uFFFDal" has a character that the file's encoding lost
            """)
    void eachRowIsMendedOrSaysWhatIsWrong(String row, String expected) {
        String read =
                understood(csv("Country;Company number;Name;VAT ID\n" + row)).getFirst();
        if (expected.contains(": ")) {
            assertThat(read).startsWith(expected);
        } else {
            assertThat(read).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "Firmenname > name",
                "Nazwa firmy > name",
                "Název > name",
                "IČO > registrationNumber",
                "KvK-nummer > registrationNumber",
                "Org.nr > registrationNumber",
                "Company # > registrationNumber",
                "registration_number > registrationNumber",
                "USt-IdNr. > vatNumber",
                "N° de TVA intracommunautaire > vatNumber",
                "BTW-nummer > vatNumber",
                "vatNumber > vatNumber",
                "NIP > vatNumber",
                "Nr NIP > vatNumber",
                "NIP kontrahenta > vatNumber",
                "DIČ > vatNumber",
                "DIČ / VAT ID > vatNumber",
                "IČ DPH > vatNumber",
                "Umsatzsteuer-ID > vatNumber",
                "USt-Ident-Nr. > vatNumber",
                "UID-Nr. > vatNumber",
                "Tax ID No. > vatNumber",
                "LEI code > lei",
                "Vendor ID > reference",
                "Země > country",
                "linkedinUrl > linkedinUrl",
                "Contact name >",
                "Company status >",
                "No. >",
                "Phone number >",
                "VAT rate >"
            })
    void headingsGoByCommonNames(String heading, String field) {
        String beside = "lei".equals(field) ? "Name" : "LEI";
        assertThat(csv(beside + ";" + heading + "\nx;x990001x", "FR").columns().getLast())
                .isEqualTo(new Column("B", heading, field));
    }

    @Test
    void aHeadingImpliesTheCountryAndTheOptionFillsTheRest() {
        assertThat(understood(
                        csv("SIREN,KvK,Name\n990000010,,\n,99000001,\n,,Selkie Weavers\n990000010,99000001,", "IE")))
                .containsExactly(
                        "FR|990000010",
                        "NL|99000001",
                        "IE|Selkie Weavers",
                        "registrationNumber: The row has numbers of two countries. Keep one of them.");
    }

    @Test
    void aForeignVatNumberDoesNotMoveARegistrationNumberAbroad() {
        assertThat(understood(csv("Company number,VAT\n990001,CZ99000011", "GB")))
                .containsExactly(
                        "country: The batch's country is GB, but the VAT number is from CZ. Give this row's country.");
    }

    @Test
    void aColumnThatCountsTheRowsIsNotTakenForCompanyNumbers() {
        assertThat(understood(csv("Number,Name\n1,Quillfeather\n2,Glenmarrow", "GB")))
                .containsExactly("GB|Quillfeather", "GB|Glenmarrow");
    }

    @Test
    void inAFileOfOneColumnACommaBelongsToTheName() {
        assertThat(understood(csv("Name\nQuillfeather, Wren & Co", "GB")))
                .containsExactly("GB|Quillfeather, Wren & Co");
    }

    @Test
    void aRowWithACellTooManyIsNotReadEvenIfThatCellIsEmpty() {
        assertThat(understood(csv("Country,Name,Ref\nGB,Quillfeather, Ltd,\nGB,Glenmarrow,b")))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("row: The row has 4 cells and the headings have 3"),
                        second -> assertThat(second).isEqualTo("GB|Glenmarrow|b"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
            ``                                          > file    > The file is empty
            Country,Name                                > file    > no companies below
            FR,990000010~FR,990000028                   > file    > starts with "FR | 990000010"
            Land,Company,Name~FR,Mistral,Ombeline       > file    > "Company" and "Name" could both be
            IČO,Název~99000011,Lucerna                  > country > no country column
            Land,Name~FR,Cormoran~FR,"Mistral~FR,Ponant > file    > row 3 opens with a quote
            Land,Name~FR,"Mistral~FR,"Ponant"           > file    > row 2 opens with a quote
            Land,Name~FR,"Mistral~FR,Ponant 12"         > file    > row 2 opens with a quote
            Land,Name~FR,Mistral~~Name,Land~Ponant,FR   > file    > Row 4 starts a second table
            %PDF-1.7                                    > file    > a PDF document
            `<html><table>`                             > file    > a web page
            [{"country": "FR"}]                         > file    > a JSON file
            """)
    void whatIsAmbiguousOrNoTableIsRefusedWithItsCause(String text, String field, String cause) {
        assertRefused(text.replace('~', '\n').getBytes(UTF_8), field, cause);
    }

    @Test
    void binaryFilesAreNamed() {
        String office = "\u00D0\u00CF\u0011\u00E0";
        assertRefused(office.getBytes(ISO_8859_1), "file", "old Excel workbook");
        assertRefused((office + "EncryptedPackage".replace("", "\0")).getBytes(ISO_8859_1), "file", "password");
        assertRefused("\u0089PNG".getBytes(ISO_8859_1), "file", "an image");
        assertRefused(
                "MZ\0\0\0\0 a program that is no table".getBytes(ISO_8859_1), "file", "neither a workbook nor text");
    }

    @Test
    void utf8WithOneAccentAmongCommonWordsIsStillUtf8() {
        String name = "Société de la mer et de la terre de la ville de Nantes";
        BatchFile file = csv("nom\n" + name, "FR");
        assertThat(understood(file)).containsExactly("FR|" + name);
        assertThat(file.notes()).isEmpty();
    }

    @Test
    void theLimitsHold() {
        String full = "Country,SIREN\n" + "FR,990000010\n".repeat(BatchFile.MOST_ROWS);
        assertThat(csv(full).rows()).hasSize(BatchFile.MOST_ROWS);
        Map.of(
                        full + "FR,990000028",
                        "10,000 rows",
                        " ".repeat(BatchFile.MOST_BYTES + 1),
                        "10 MB",
                        "Land,Name\nFR," + "x".repeat(40_000),
                        "32767 characters",
                        "Land,Name\n" + "x,".repeat(300),
                        "256 columns",
                        "Land,Name\n" + "x,".repeat(20_000),
                        "256 columns")
                .forEach((text, limit) -> assertThatThrownBy(() -> csv(text))
                        .isInstanceOf(TooLarge.class)
                        .hasMessageContaining(limit));
    }
}
