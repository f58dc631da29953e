package dev.breakwater.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlainWordsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            The status was NOT_ASSESSED, and is now PASSED. | The status was “Not assessed”, and is now “Passed”.
            The recommendation was INCOMPLETE, and is now NO_FINDINGS. | The recommendation was “Incomplete”, and is now “No findings”.
            The source was northdata, and is now registry-fr. | The source was North Data, and is now French register.
            The source was none, and is now lists. | The source was none, and is now Official sanctions lists.
            It is unverified. vies: status 503. registry-cz: status 500. | It is unverified. VIES: status 503. Czech register: status 500.
            Cleared by registry-fr: The company is dissolved. | Cleared by French register: The company is dissolved.
            Names are taken from the answer that registry-gb gave on Monday. | Names are taken from the answer that Companies House gave on Monday.
            Check the input, which gleif does not accept. | Check the input, which GLEIF does not accept.
            The required check pep has a gap. | The required check “Political exposure” has a gap.
            Close the gap in the parties check. | Close the gap in the “Officers and owners” check.
            No parent is named, for the reason NATURAL_PERSONS. | No parent is named, for the reason “Natural persons”.
            """)
    void codesBecomeWords(String stored, String shown) {
        assertThat(PlainWords.of(stored)).isEqualTo(shown);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The company's name was STOP, and is now NO_FINDINGS.",
                "No source lists the company's officers.",
                "Ask an operator to set up breakwater.sources.tavily.",
                "New party: gleif $1 \\ pep"
            })
    void namesSettingsAndOrdinaryWordsStay(String sentence) {
        assertThat(PlainWords.of(sentence)).isEqualTo(sentence);
    }
}
