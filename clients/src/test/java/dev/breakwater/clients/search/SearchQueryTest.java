package dev.breakwater.clients.search;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SearchQueryTest {

    @Test
    void anyNameStaysInsideItsQuotesAndLeavesRoomForTerms() {
        Random random = new Random(11);
        List<String> pieces =
                List.of("\"", "“", ") OR (", " ", "site:", "-", "*", "\\", "é", "𠮷", "word", "a".repeat(150));
        List<String> terms = IntStream.range(0, 60).mapToObj(i -> "term" + i).toList();
        for (int i = 0; i < 2000; i++) {
            String name = "x"
                    + random.ints(random.nextInt(30), 0, pieces.size())
                            .mapToObj(pieces::get)
                            .collect(joining());

            String query = new SearchQuery(400, 32).of(name, terms);

            assertThat(query).hasSizeLessThanOrEqualTo(400).matches("\"[^\"():*]+\" \\(term0( OR term\\d+){10,}\\)");
        }
    }
}
