package dev.breakwater.api.identifier;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BirthDateTest {
    @ParameterizedTest
    @CsvSource({
        "1964-05-17, 1964-05-17, 1964-05-17",
        "17 May 1964, 1964-05-17, 1964-05-17",
        "dd/05/1964, 1964-05-01, 1964-05-31",
        "1964-02, 1964-02-01, 1964-02-29",
        "1962 to 1964, 1962-01-01, 1964-12-31",
        "circa 1964, 1961-01-01, 1967-12-31"
    })
    void aDateIsAnInterval(String written, LocalDate from, LocalDate to) {
        assertThat(BirthDate.read(written)).contains(new BirthDate(written, from, to));
    }

    @Test
    void aDateWithNoWholeYearIsUnknown() {
        assertThat(BirthDate.read("15/08/19yy")).isEmpty();
    }
}
