package dev.breakwater.clients.opensanctions;

import static dev.breakwater.api.fact.Hit.Risk.POLITICAL;
import static dev.breakwater.api.fact.Hit.Risk.SANCTIONED;
import static dev.breakwater.api.fact.Hit.Risk.WATCHLISTED;
import static dev.breakwater.api.fact.Party.Kind.COMPANY;
import static dev.breakwater.api.fact.Party.Kind.PERSON;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Screening;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.http.WireJson;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OpenSanctionsTopicsTest {
    private static final Map<String, Boolean> MATCH = Map.of("match", true);
    private static final Map<String, Boolean> TARGET = Map.of("match", true, "target", true);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "asset.frozen",
                "invest.ban",
                "role.oligarch",
                "forced.labor",
                "corp.shell",
                "sanction.linked",
                "crime.fin",
                "new.topic",
                "fin.new",
                "gov.new",
                "role.pepper"
            })
    void aTopicThatIsNotKnownToBeHarmlessIsAWatchlistHit(String topic) {
        assertThat(risks(COMPANY, MATCH, topic)).containsExactly(WATCHLISTED);
        assertThat(risks(PERSON, MATCH, topic)).containsExactly(WATCHLISTED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fin", "fin.bank", "corp.public", "role.lawyer", "role.journo", "rel", "pol.union"})
    void aTopicThatOnlyDescribesTheRecordIsNoHit(String topic) {
        assertThat(hits(COMPANY, MATCH, topic)).isEmpty();
        assertThat(hits(PERSON, MATCH, topic)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"role.pep", "role.pep.frmr", "role.rca", "role.pol", "role.judge", "role.diplo", "role.civil"})
    void aPublicOfficeIsPoliticalExposure(String topic) {
        assertThat(risks(PERSON, TARGET, topic)).containsExactly(POLITICAL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gov", "gov.head", "gov.soe", "gov.legislative"})
    void aGovernmentTopicIsPoliticalExposureOnlyForAPerson(String topic) {
        assertThat(risks(PERSON, MATCH, topic)).containsExactly(POLITICAL);
        assertThat(hits(COMPANY, MATCH, topic)).isEmpty();
    }

    @Test
    void aHarmlessTopicHidesNoOtherTopic() {
        assertThat(risks(COMPANY, MATCH, "fin.bank", "asset.frozen", "sanction"))
                .containsExactly(SANCTIONED, WATCHLISTED);
    }

    @Test
    void aTargetIsAWatchlistHitOnlyIfNoTopicGivesARisk() {
        assertThat(risks(COMPANY, TARGET)).containsExactly(WATCHLISTED);
        assertThat(risks(COMPANY, TARGET, "fin.bank")).containsExactly(WATCHLISTED);
        assertThat(risks(COMPANY, TARGET, "sanction")).containsExactly(SANCTIONED);
    }

    @Test
    void aRecordWithNoTopicThatIsNotATargetIsNoHit() {
        assertThat(hits(COMPANY, Map.of("match", true, "target", false))).isEmpty();
    }

    @Test
    void aTargetThatDoesNotMatchIsNoHit() {
        assertThat(hits(COMPANY, Map.of("match", false, "target", true), "sanction"))
                .isEmpty();
    }

    private static List<Hit.Risk> risks(Party.Kind kind, Map<String, Boolean> flags, String... topics) {
        return hits(kind, flags, topics).stream()
                .flatMap(hit -> hit.risks().stream())
                .toList();
    }

    private static List<Hit> hits(Party.Kind kind, Map<String, Boolean> flags, String... topics) {
        List<String> names = List.of("Alder Quill");
        Map<String, Object> record = new HashMap<>(flags);
        record.putAll(
                Map.of("id", "a-1", "caption", names.getFirst(), "score", 1, "properties", Map.of("topics", topics)));
        var answer = Map.of("results", List.of(record), "query", Map.of("properties", Map.of("name", names)));
        var reply = WireJson.bind(
                new ObjectMapper().valueToTree(Map.of("responses", Map.of("q1", answer))),
                OpenSanctionsWire.Responses.class);

        var batch = OpenSanctionsMapper.screenings(List.of(new Subject(kind, names, null, null, null, null)), reply);
        var only = ((Result.Answered<List<Result<Screening>>>) batch).value().getFirst();
        return ((Result.Answered<Screening>) only).value().hits();
    }
}
