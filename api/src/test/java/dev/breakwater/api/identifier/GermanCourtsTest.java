package dev.breakwater.api.identifier;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GermanCourtsTest {
    @ParameterizedTest
    @CsvSource({
        "Hamburg, Leipzig, true",
        "Bad Homburg, Bad Kreuznach, true",
        "München, Munich, false",
        "Muenchen, München, false",
        "Köln, Cologne, false",
        "Berlin, Charlottenburg, false",
        "Frankfurt a. M., Frankfurt am Main, false",
        "'', Leipzig, false"
    })
    void twoSpellingsOfOneCourtAreNoMismatch(String one, String other, boolean areTwo) {
        assertThat(at(one).isAtAnotherCourtThan(at(other))).isEqualTo(areTwo);
    }

    private static RegistrationNumber at(String court) {
        return RegistrationNumber.parse(new Country("DE"), "HRB 990003 " + court);
    }
}
