package dev.breakwater.pipeline.screening;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.identifier.Country;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MentionsTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            COMPANY | Quill & Ink         | GB | Quill and Ink fined for bribes                     | true
            COMPANY | Nebelhorn         | DE | Steuerbetrug bei Nebelhorn                         | true
            COMPANY | Bâtiments Cormoran | FR | BATIMENTS CORMORAN condamnée                       | true
            COMPANY | Quill & Ink         | GB | Quill & Ink opens a new shop                       | false
            COMPANY | Quill & Ink         | GB | Fraud by Tranquill Ink                             | false
            COMPANY | Fraud Shield       | GB | Fraud Shield wins an award                         | false
            COMPANY | Quill & Ink | GB | Quill & Ink: read our anti-bribery policy | false
            PERSON  | Harriet Wrenfallow     | GB | Harriet J. Wrenfallow was arrested                 | true
            PERSON  | Harriet Ann Wrenfallow | GB | WRENFALLOW, Harriet: money laundering trial        | true
            PERSON  | Harriet Wrenfallow     | GB | Tobias Wrenfallow was arrested, says Harriet Moor  | false
            """)
    void aLeadNamesThePartyBesideAnAdverseTerm(
            Party.Kind kind, String name, String country, String text, boolean isLead) {
        assertThat(mentions(kind, name, country).adverseTermIn(text).isPresent())
                .isEqualTo(isLead);
    }

    @Test
    void aTermFarFromTheNameIsNoLead() {
        assertThat(mentions(Party.Kind.COMPANY, "Quillfeather", "GB")
                        .adverseTermIn("Quillfeather " + "grows ".repeat(60) + "fraud"))
                .isEmpty();
    }

    @Test
    void eachOfACountrysLanguagesComesEarlyInTheQuery() {
        assertThat(AdverseTerms.of(new Country("CH")).forQueries()).startsWith("fraud", "Betrug", "fraude", "frode");
    }

    private static Mentions mentions(Party.Kind kind, String name, String country) {
        return new Mentions(
                new Subject(kind, List.of(name), null, null, null, null), AdverseTerms.of(new Country(country)));
    }
}
