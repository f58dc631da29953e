package dev.breakwater.api.name;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EditsTest {
    @Test
    void theShortCutAgreesWithCountingEveryEdit() {
        Random random = new Random(1);
        for (int i = 0; i < 5000; i++) {
            // Among these consonants no change is cheaper by ear, so that distance is the plain one.
            List<String> words = Stream.generate(() -> random.ints(random.nextInt(6), 0, 3)
                            .mapToObj(letter -> "lmn".substring(letter, letter + 1))
                            .collect(joining()))
                    .limit(2)
                    .toList();
            int edits = Edits.phonetic(words.getFirst(), words.getLast(), 100) / Edits.PLAIN_EDIT;

            for (int most = 0; most <= 2; most++) {
                assertThat(Edits.within(words.getFirst(), words.getLast(), most))
                        .as("%s within %d", words, most)
                        .isEqualTo(edits <= most);
            }
        }
    }
}
