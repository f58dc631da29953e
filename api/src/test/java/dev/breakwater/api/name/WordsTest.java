package dev.breakwater.api.name;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsTest {
    private static final String AWKWARD = "aZ09 &＆-.'\t\u00a0\u200b\u0301éÉßÆøŁİıΣςЖﬁ½㈱中𝐀😀";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Müller & Söhne GmbH | muller and sohne gmbh",
                "R&D＆Co | r and d and co",
                "' - Straße, ŁÓDŹ. ' | strasse lodz",
                "ΟΔΥΣΣΕΥΣ | οδυσσευσ",
                "Zakha\u200brov 𝐀½ | zakharov a1 2",
                "?! | ''"
            })
    void caseAccentsAndPunctuationAreDropped(String text, String words) {
        assertThat(Words.spaced(text)).isEqualTo(words);
    }

    @Test
    void theWordsDoNotDependOnHowTheTextIsComposedOrWhereItIsCut() {
        var random = new Random(1);
        int[] letters = AWKWARD.codePoints().toArray();
        Supplier<String> anyText = () -> random.ints(random.nextInt(12), 0, letters.length)
                .mapToObj(i -> Character.toString(letters[i]))
                .collect(joining());
        for (int i = 0; i < 5_000; i++) {
            String one = anyText.get();
            String other = anyText.get();
            List<String> words = Words.of(one + " " + other);

            assertThat(words)
                    .as(one + " " + other)
                    .doesNotContain("")
                    .isEqualTo(Stream.concat(Words.of(one).stream(), Words.of(other).stream())
                            .toList())
                    .isEqualTo(Words.of(Normalizer.normalize(one + " " + other, Normalizer.Form.NFKD)))
                    .isEqualTo(Words.of(String.join(" ", words)));
        }
    }
}
