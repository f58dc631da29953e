package dev.breakwater.pipeline.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.fact.Party;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PartiesTest {
    @Test
    void aBirthDateThatAJoinBringsJoinsTheFullerNameToo() {
        List<Party> known = Parties.merged(List.of(
                Party.person("Anselme", List.of("Vaudray"), "Director", null),
                Party.person("Anselme Remi", List.of("Vaudray"), "Owner", "1960-04"),
                Party.person("Anselme", List.of("Vaudray"), "Secretary", "1960-04")));

        assertThat(known)
                .singleElement()
                .satisfies(
                        party -> assertThat(party.roles()).containsExactlyInAnyOrder("Director", "Owner", "Secretary"));
    }

    @Test
    void theIndexFindsWhatComparingWithEveryRowFinds() {
        var random = new Random(16);
        List<String> given = List.of("Ann", "Ann Marie", "Marie Ann", "Bo");
        List<String> firms = List.of("Wren Ltd", "The Wren Limited", "Wren SA", "Lark Ltd");
        Supplier<Party> any = () -> random.nextBoolean()
                ? Party.person(
                        given.get(random.nextInt(4)),
                        List.of(random.nextBoolean() ? "Venth" : "Lark"),
                        "Director",
                        Arrays.asList(null, "1970", "1970-01", "1980").get(random.nextInt(4)))
                : Party.company(
                        List.of(firms.get(random.nextInt(4))),
                        "Owner",
                        "GB",
                        Arrays.asList(null, "990001", "00990001", "990002").get(random.nextInt(4)),
                        Arrays.asList(null, null, "A", "B").get(random.nextInt(4)));
        for (int run = 0; run < 2000; run++) {
            List<Party> parties = Stream.generate(any).limit(8).toList();
            var wanted = new Parties.Row(any.get());

            assertThat(new PartyRows(parties).firstSameAs(wanted, party -> true))
                    .isEqualTo(IntStream.range(0, 8)
                            .filter(i -> new Parties.Row(parties.get(i)).isSameAs(wanted))
                            .findFirst());
        }
    }
}
