package dev.breakwater.pipeline.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.fact.Party;
import java.util.List;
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
}
