package dev.breakwater.api.report;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.identifier.Lei;
import dev.breakwater.api.identifier.LinkedinUrl;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class InvestigationRequestTest {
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
            String country = List.of("FR", "uk", "DE", "US", "CH", "FI", "GR").get(random.nextInt(7));
            try {
                var request = InvestigationRequest.parse(
                        new Submission(country, noise.get(), noise.get(), noise.get(), null, noise.get(), null, null));
                assertThat(InvestigationRequest.parse(request.asSubmission())).isEqualTo(request);
                accepted++;
            } catch (InvalidInput refusal) {
                assertThat(refusal.field()).isIn("registrationNumber", "name", "vatNumber", "reference");
            }
        }
        assertThat(accepted).isGreaterThan(1000);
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
