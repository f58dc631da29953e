package dev.breakwater.app.sheet;

import static dev.breakwater.app.sheet.Samples.csv;
import static dev.breakwater.app.sheet.Samples.understood;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.report.Submission;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the results keep of a row that cannot be read. */
class UnreadRowsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
            SIREN,Name~990000011,Wren                         > GB > FR|990000011|Wren||
            Number,Name~9.9E+05,Wren                          > GB > GB|9.9E+05|Wren||
            VAT,Name,LEI~DE990000031,Wren,x                   > GB > DE||Wren|DE990000031|
            Land,Reg no,Ref~Frankreich,="990000011",n/a       > GB > FR|990000011|||
            Land,Name~Atlantis,Wren                           > GB > Atlantis||Wren||
            Land,Name,Ref~FR,Wren, Lark, Fils,a               > GB > FR||Wren, Lark, Fils||a
            Name;Land;Ref~Wren; Lark;FR;a                     > GB > FR||Wren; Lark||a
            Land,Name,Street,Ref~FR,Wren, Lark,Rue Haute,a    > GB > FR||||a
            Land,Reg no,Name~GB,990,001,Wren~GB,990002,Lark   > GB > GB||||
            SIREN,KvK~990000010,99000001                      > GB > GB|990000010 or 99000001|||
            Reg no,VAT~990001,CZ99000011                      > GB > GB or the VAT number's|990001||CZ99000011|
            Name,Ref~Total,2                                  > GB > ||Total||2
            """)
    void itKeepsItsCountryAndIsNeverCut(String text, String country, String kept) {
        Submission row = csv(text.replace('~', '\n'), country).rows().getFirst().asWritten();
        assertThat(Stream.of(row.country(), row.registrationNumber(), row.name(), row.vatNumber(), row.reference())
                        .map(value -> Objects.toString(value, ""))
                        .collect(joining("|")))
                .isEqualTo(kept);
    }

    @Test
    void theErrorOfAShiftedRowQuotesAllOfIt() {
        assertThat(understood(csv("Land,Name,Street\nFR,Wren, Lark,Rue Haute")).getFirst())
                .endsWith("FR, Wren, Lark, Rue Haute");
    }

    @Test
    void aRowOfTotalsInTheResultsIsStillNoCompany() {
        assertThat(understood(csv("Row,Country,Name\n8,,Total", "GB")).getFirst())
                .contains("row of totals");
    }
}
