package dev.breakwater.app.sheet;

import static dev.breakwater.app.sheet.Samples.assertRefused;
import static dev.breakwater.app.sheet.Samples.understood;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.app.sheet.BatchFile.Options;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingTest {
    private static final Charset WESTERN = Encoding.WESTERN.charset();
    private static final Charset CENTRAL = Encoding.CENTRAL.charset();
    // Model-written, with the letters that the two encodings confuse.
    private static final Map<Charset, List<String>> ROWS = Map.of(
            WESTERN,
            List.of(
                    "ES;Muñoz SL",
                    "ES;Viñas del Peñón SA",
                    "FR;Lefèvre Frères SAS",
                    "FR;Pâtisserie à la Crème",
                    "DK;Sørensen Træ A/S",
                    "PT;Irmãos Simões Lda",
                    "IT;Società Niccolò Srl",
                    "SE;Håkans Måleri AB",
                    "DE;Müller GmbH",
                    "GB;Oakwood Ltd"),
            CENTRAL,
            List.of(
                    "PL;Kamiński SA",
                    "PL;Kowalski Spółka Jawna",
                    "PL;Młyn Śląski",
                    "CZ;Hutě Dračí Skála",
                    "CZ;Pekařství Kučera",
                    "HU;Szűcs Építő Kft",
                    "HR;Babić d.o.o.",
                    "SK;Kováč s.r.o.",
                    "DE;Müller GmbH",
                    "GB;Oakwood Ltd"));

    @Test
    void aShortFileHasTheRightNamesOrStopsWithTheRightReadingOnOffer() {
        var random = new Random(15);
        int stopped = 0;
        for (int run = 0; run < 600; run++) {
            Charset charset = run % 2 == 0 ? WESTERN : CENTRAL;
            boolean capitals = random.nextInt(4) == 0;
            List<String> rows = random.ints(1 + random.nextInt(4), 0, 10)
                    .mapToObj(ROWS.get(charset)::get)
                    .map(row -> capitals ? row.toUpperCase(Locale.ROOT) : row)
                    .toList();
            byte[] content = ("Country;Name\n" + String.join("\n", rows)).getBytes(charset);

            BatchFile file = BatchFile.preview(content, Options.NONE);
            if (file.obstacle() != null) {
                stopped++;
                assertThat(file.obstacle().readings())
                        .hasSizeGreaterThan(1)
                        .anyMatch(reading ->
                                Stream.of(reading.example().split(", ")).allMatch(rows.toString()::contains));
            } else {
                assertThat(understood(file))
                        .isEqualTo(
                                rows.stream().map(row -> row.replace(';', '|')).toList());
            }
        }
        assertThat(stopped).isBetween(1, 90);
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1252,FR,Transit Boréal SAS",
        "windows-1252,ES,Muñoz SL",
        "windows-1252,GB,Müller UK Ltd",
        "windows-1250,CZ,Hutě Dračí Skála",
        "windows-1251,BG,Строител Иванов ООД",
        "UTF-8,CY,Строител Ltd",
        "UTF-8,GB,Dąb Kučera Ltd",
        "UTF-8,SK,Kučera"
    })
    void anOrdinaryFileJustWorks(String charset, String country, String name) {
        byte[] content = "Country;Name\n%s;%s".formatted(country, name).getBytes(Charset.forName(charset));
        assertThat(understood(Samples.read(content))).containsExactly(country + "|" + name);
    }

    @Test
    void aNameThatItsCountryDoesNotSettleStopsTheFileUntilTheEncodingIsStated() {
        byte[] content = "Country;Name\nGB;Muñoz Ltd".getBytes(WESTERN);

        assertRefused(content, "charset", "\"Muñoz\" as windows-1252");
        assertRefused(content, "charset", "\"Muńoz\" as");
        assertThat(understood(BatchFile.read(content, stating(CENTRAL)))).containsExactly("GB|Muńoz Ltd");
    }

    @Test
    void aLongFileIsJudgedByItsAccentsWhereverTheyAreAndMayHaveAForeignName() {
        String text = "Country;Name\n" + "GB;Oakwood Ltd\n".repeat(5000)
                + "CZ;Hutě Dračí Skála\nPL;Młyn Śląski\n".repeat(5) + "GB;Kučera Ltd";
        assertThat(understood(Samples.read(text.getBytes(CENTRAL)))).endsWith("PL|Młyn Śląski", "GB|Kučera Ltd");
    }

    @Test
    void aRareEncodingIsOfferedAndNeverAssumed() {
        assertRefused(
                "Pays;Nom\nFR;Transit Boréal SAS".getBytes(Encoding.WESTERN_MAC.charset()),
                "charset",
                "\"Boréal\" as x-MacRoman");
    }

    @Test
    void oneSignInPlaceOfALetterStopsEvenALongFile() {
        String text = "Country;Name\n" + "PL;Młyn Kamiński\n".repeat(50) + "PL;Zając SA";
        assertRefused(text.getBytes(Charset.forName("ISO-8859-2")), "charset", "Zaj±c");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void aByteOrderMarkCountsBeforeAStatedEncoding(String marked) {
        byte[] content = "\uFEFFCountry;Name\nGB;Muñoz Ltd".getBytes(Charset.forName(marked));
        assertThat(understood(BatchFile.read(content, stating(CENTRAL)))).containsExactly("GB|Muñoz Ltd");
    }

    private static Options stating(Charset charset) {
        return new Options(null, charset, null, ColumnChoices.NONE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"CH", "DE", "SE", "FI", "NO"})
    void aSmallLanguagesLetterLetsNoMisreadingPass(String country) {
        BatchFile file = BatchFile.preview(
                "Country;Name\n%s;Banque de Genève SA".formatted(country).getBytes(WESTERN), Options.NONE);

        assertThat(
                        file.obstacle() == null
                                ? understood(file).getFirst()
                                : file.obstacle().message())
                .contains("Genève");
    }
}
