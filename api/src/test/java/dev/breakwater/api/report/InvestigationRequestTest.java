package dev.breakwater.api.report;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breakwater.api.fact.Party;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.identifier.Lei;
import dev.breakwater.api.identifier.LinkedinUrl;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InvestigationRequestTest {
    private static final LocalDate TODAY = LocalDate.of(2027, 3, 15);
    private static final List<String> COUNTRIES = List.of("FR", "uk", "DE", "US", "CH", "FI", "GR", "PL", "SE", "NO");
    private static final List<String> PIECES = List.of(
            "FR",
            "DE",
            "GB",
            "HRB ",
            "552032534",
            "27",
            "0",
            " ",
            ".",
            "é",
            "Ulm",
            "(",
            ")",
            "%",
            "{",
            "\n",
            "\u0000",
            "𠮷",
            "AG",
            "CHE",
            "NO",
            "NIP",
            "MVA",
            "SE",
            "R",
            "16",
            "01",
            "5599000105",
            "9900000106",
            "-");

    @Test
    void anyInputIsRefusedByFieldOrReadsBackAsItself() {
        Random random = new Random(7);
        Supplier<String> noise = () -> random.nextInt(3) > 0
                ? null
                : random.ints(random.nextInt(5), 0, PIECES.size())
                        .mapToObj(PIECES::get)
                        .collect(joining());
        int accepted = 0;
        for (int i = 0; i < 20_000; i++) {
            String country = COUNTRIES.get(random.nextInt(COUNTRIES.size()));
            try {
                var request = InvestigationRequest.parse(
                        new Submission(country, noise.get(), noise.get(), noise.get(), null, noise.get(), null, null));
                assertThat(InvestigationRequest.parse(request.asSubmission())).isEqualTo(request);
                assertThat(InvestigationRequest.restore(request.asSubmission())).isEqualTo(request);
                accepted++;
            } catch (InvalidInput refusal) {
                assertThat(refusal.field()).isIn("registrationNumber", "name", "vatNumber", "reference");
            }
        }
        assertThat(accepted).isGreaterThan(1000);
    }

    @ParameterizedTest
    @CsvSource({"PERSON, 2027", "PERSON, 2027-03", "PERSON, 2027-03-15", "PERSON, 1907", "COMPANY, 1850"})
    void aBirthDateThatCanBeTrueIsKept(Party.Kind kind, String born) {
        assertThat(InvestigationRequest.birthDate(kind, born, TODAY)).isEqualTo(born);
    }

    @ParameterizedTest
    @CsvSource({
        "PERSON, 2027-03-16, future",
        "PERSON, 2027-04, future",
        "COMPANY, 2028, future",
        "PERSON, 1906-12, 120 years"
    })
    void aBirthDateThatCannotBeTrueIsRefused(Party.Kind kind, String born, String cause) {
        assertThatThrownBy(() -> InvestigationRequest.birthDate(kind, born, TODAY))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aStoredRequestOpensAlthoughItWouldNowBeRefused() {
        var party = new Submission.DeclaredParty("PERSON", "Orla Venth", "2090", List.of());
        var stored = new Submission("PL", "9900000107", null, "GB1234", null, null, null, List.of(party));

        assertThat(InvestigationRequest.restore(stored).asSubmission()).isEqualTo(stored);
        assertThatThrownBy(() -> InvestigationRequest.parties("subjects", List.of(party), 1))
                .isInstanceOfSatisfying(
                        InvalidInput.class,
                        refusal -> assertThat(refusal.field()).isEqualTo("subjects[0].birthDate"));
    }

    @Test
    void aLinkedinAddressIsReducedToItsPage() {
        assertThat(LinkedinUrl.parse("fr.linkedin.com/company/lanterne-bleue/about/?x=1"))
                .hasToString("https://www.linkedin.com/company/lanterne-bleue");
        assertThatThrownBy(() -> LinkedinUrl.parse("https://linkedin.com.example.org/company/x"))
                .isInstanceOf(InvalidInput.class);
    }

    @Test
    void anLeiIsCheckedByItsDigits() {
        assertThat(Lei.parse("lei: 851w ygnl uqlf zbsy gb56")).hasToString("851WYGNLUQLFZBSYGB56");
        assertThatThrownBy(() -> Lei.parse("851WYGNLUQLFZBSYGB57")).hasMessageContaining("check digits");
    }
}
