package dev.breakwater.app.sheet;

import static dev.breakwater.app.sheet.Samples.assertRefused;
import static dev.breakwater.app.sheet.Samples.csv;
import static dev.breakwater.app.sheet.Samples.understood;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.report.Submission;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
            Vendor;Name 1;Country~100234;Volkhar SA;FR                     > FR|Volkhar SA|100234   > "Vendor" holds codes such as "100234"
            Kreditor;Name;Land~K-1001;Volkhar SA;FR                        > FR|Volkhar SA|K-1001   > read as the reference
            Supplier;Legal name;Country;ID~VOLK01;Volkhar SA;FR;a          > FR|Volkhar SA|a        > "Supplier" is ignored
            Company;Supplier name;Country~1000;Volkhar SA;FR               > FR|Volkhar SA          > "Company" is ignored
            Company Code;Name;Country~1000;Wren Ltd;GB~2000;Lark Ltd;GB    > GB|Wren Ltd            > "Company Code" holds codes
            Company ID;Name;Land~990001;A;GB~990001;B;GB~990001;C;GB       > GB|A                   > "990001" for different companies
            Company number;Name;Country~1;Wren Ltd;GB~2;Lark Ltd;GB        > GB|Wren Ltd            > the rows' numbers
            Name;VAT;Country~Wren Ltd;20%;GB                               > GB|Wren Ltd            > "VAT" holds rates
            Name;Street;Country;;Fax~Wren;High St;GB;x;                    > GB|Wren                > The columns "Street", D are ignored.
            """)
    void aColumnIsCheckedAgainstItsValuesAndNamedIfIgnored(String text, String first, String note) {
        BatchFile file = csv(text.replace('~', '\n'));
        assertThat(understood(file)).startsWith(first);
        assertThat(String.join(" ", file.notes())).contains(note);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            Vendor;Country~3M;US                                                > US|3M
            Vendor;Country~Bet365;GB                                            > GB|Bet365
            Company code;Country~990001;GB                                      > GB|00990001
            Company no;Name;Land~990001;Wren Ltd;GB~990001;WREN LIMITED;GB~990001;Lark;GB > GB|00990001|Wren Ltd
            """)
    void aColumnThatFitsItsHeadingIsRead(String text, String first) {
        BatchFile file = csv(text.replace('~', '\n'));
        assertThat(understood(file)).startsWith(first);
        assertThat(file.notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            Company;Vendor;Legal name;Country~Lanterne Bleue SAS;100234;Aciers Volkhar;FR   > "Legal name" is ignored, but > C=name
            Company Name;Vendor;Vendor Description;Land~Lanterne SAS;100234;Aciers Volkhar;FR > could both                 > C=name
            Company;Text;Land~Lanterne Bleue;Aciers Volkhar SA;FR~Lanterne Bleue;Wren SA;FR > "Text" is ignored, but       > B=name
            Account;Description;Country~ACIERS;Aciers Volkhar SA;FR                         > "Description" is ignored     > B=name
            Kreditor;Bezeichnung;Land~K-10;Aciers Volkhar SA;FR                             > "Bezeichnung" is ignored     > B=name
            Company Code;Vendor;Text;Country~990000010;100234;Aciers Volkhar SA;FR          > "Text" is ignored, but       > A=ignore,C=name
            Number;Text;Country~10000;Aciers Volkhar Ltd;GB                                 > "Text" is ignored, but       > A=reference,B=name
            Name;SIREN~Aciers Volkhar;990000036~Depot Sud;990000036~Agence Nord;990000036   > for different companies      > B=registrationNumber
            """)
    void aFileThatMayNameTheWrongCompaniesStopsUntilItsColumnsAreAssigned(String text, String cause, String choices) {
        assertRefused(text.replace('~', '\n').getBytes(UTF_8), "file", cause);
        assertThat(understood(assigned(text, choices)).getFirst()).contains("|Aciers Volkhar");
    }

    @Test
    void assigningANumberSettlesNoDoubtAboutTheNames() {
        String text = "Company;Vendor;Legal name;Country;Other~Lanterne Bleue SAS;100234;Aciers Volkhar;FR;";

        assertThatThrownBy(() -> assigned(text, "Other=vatNumber"))
                .hasMessageContaining("\"Legal name\" is ignored, but");
        assertThat(understood(assigned("Company Code;Vendor;Country~990001;100234;GB", "A=registrationNumber")))
                .containsExactly("GB|00990001|100234");
    }

    @Test
    void codesAloneAreNotTakenForCompanies() {
        assertRefused("Company Code;Vendor;Country\n10000;100234;GB".getBytes(UTF_8), "file", "the firm's own");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            Fournisseur;Intitulé;Pays~401ACIERS;Aciers Volkhar SA;FR                > FR|Aciers Volkhar SA|401ACIERS
            Vendor;Company Name;Country~100234;Aciers Volkhar SA;FR                 > FR|Aciers Volkhar SA|100234
            Vendor;Name 1;Bank;Country~100234;Volkhar;Banque Wren SA;FR             > FR|Volkhar|100234
            Supplier;Contact;Description;Country~Volkhar;Orla Venth;Steel beams;FR  > FR|Volkhar
            Company;Bank;Country~Aciers Volkhar SA;Banque Wren SA;FR                > FR|Aciers Volkhar SA
            Vendor;SIRET~100234;99000001000019                                      > FR|990000010|100234
            Name;Registered name;Country~Volkhar;ACIERS VOLKHAR SA;FR               > FR|Volkhar
            """)
    void anOrdinaryExportJustWorks(String text, String first) {
        assertThat(understood(csv(text.replace('~', '\n')))).startsWith(first);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            Lanterne Bleue;Armements Volkhar SA; > Lanterne Bleue Armements Volkhar SA > Lanterne Bleue
            SA Lanterne;Bleue;Armements          > SA Lanterne Bleue Armements         > SA Lanterne
            Nebelhorn GmbH;& Co. KG;             > Nebelhorn GmbH & Co. KG             > Nebelhorn GmbH
            Nebelhorn GmbH;z. Hd. Einkauf;       > Nebelhorn GmbH                      >
            Nebelhorn;;                          > Nebelhorn                           >
            """)
    void aNameThatIsSpreadOverColumnsIsRunWholeAndItsFirstLineScreened(String lines, String name, String alsoScreened) {
        Submission request =
                csv("Name 1;Name 2;Name 3\n" + lines, "DE").rows().getFirst().request();

        assertThat(request.name()).isEqualTo(name);
        assertThat(request.parties().stream()
                        .map(Submission.DeclaredParty::name)
                        .findFirst()
                        .orElse(null))
                .isEqualTo(alsoScreened);
    }

    @Test
    void aNumberAmongNamesIsNotInvestigatedAsAName() {
        assertThat(understood(csv("Vendor\nWren Ltd\nLark Ltd\n100234", "GB")).getLast())
                .startsWith("name: \"100234\" is a number");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            Vendor;Text;Country~100234;Volkhar SA;FR        > holds codes  > text=name                          > FR|Volkhar SA|100234
            Vendor;Legal name;Country~VOLK;Volkhar SA;FR    > could both   > A=reference                        > FR|Volkhar SA|VOLK
            Wer, genau;Wo;Wie~Volkhar SA;FR                 > No column    > Wer, genau=name, B = country,      > FR|Volkhar SA
            Name;Number;Country~990001;Wren Ltd;GB          > No column    > A=registrationNumber,Number=name   > GB|00990001|Wren Ltd
            """)
    void aFileWhoseColumnsAreUnclearRunsOnceTheyAreAssigned(String text, String cause, String choices, String row) {
        assertRefused(text.replace('~', '\n').getBytes(UTF_8), "file", cause);
        assertThat(understood(assigned(text, choices))).containsExactly(row);
    }

    @Test
    void aChoiceOverrulesTheHeadingTheValuesAndTheOtherColumns() {
        String text = "Company Code;Name;Alias;Country;Ref~1000;Wren;Lark;GB;a";
        assertThat(understood(assigned(text, "A=registrationNumber,Alias=lei,Alias=name,Ref=ignore")))
                .containsExactly("GB|00001000|Lark");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            Vendor=name > no column "Vendor". Its columns are A "Name", B "Land"
            Note=name   > several columns headed "Note"
            A=title     > no field "title"
            A           > as in Vendor=reference
            """)
    void aChoiceThatCannotBeFollowedIsRefused(String choices, String cause) {
        assertThatThrownBy(() -> assigned("Name;Land;Note;Note~Wren;GB;a;b", choices))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aCompanyIsNeverTakenForTheHeadings() {
        assertThatThrownBy(() -> assigned("GB;Wren~GB;Lark", "A=country,B=name"))
                .hasMessageContaining("No row of column headings");
        for (String headless :
                List.of("Volkhar~Wren", "Volkhar SA;Lyon~Wren;Brest", "Volkhar SA~Wren;Brest~Lark;Albi")) {
            assertThatThrownBy(() -> assigned(headless, "A=name")).hasMessageContaining("No row of column headings");
        }
        assertThat(understood(assigned("Wer;Wo;~Volkhar;FR;~Wren;FR;gesperrt~Lark;FR;", "A=name,B=country")))
                .hasSize(3);
    }

    private static BatchFile assigned(String text, String choices) {
        return BatchFile.read(
                text.replace('~', '\n').getBytes(UTF_8),
                new BatchFile.Options(null, null, null, ColumnChoices.parse(choices)));
    }
}
