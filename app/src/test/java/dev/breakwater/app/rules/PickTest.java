package dev.breakwater.app.rules;

import static dev.breakwater.pipeline.fake.FakeWorld.NUMBER;
import static dev.breakwater.pipeline.fake.FakeWorld.byName;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breakwater.api.report.CaseState;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.support.Conflict;
import dev.breakwater.pipeline.fake.FakeWorld;
import dev.breakwater.pipeline.fake.Listed;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PickTest extends OnFakeServer {
    @BeforeEach
    void foundANamesake() {
        world.found(OTHER, FakeWorld.NAME, FakeWorld.person("Sidonie Marvejac", "1980-03"));
    }

    @Test
    void aNameThatTheCompanyHasIsKept() {
        Report picked = server.pick(server.investigate(byName("Lanterne Bleue")), NUMBER);

        assertThat(picked.request().name()).isEqualTo("Lanterne Bleue");
        assertThat(picked.request().parties()).isEmpty();
        assertThat(picked.recommendation()).isEqualTo(Recommendation.NO_FINDINGS);
    }

    @Test
    void aSearchWithMoreWordsIsNoMismatch() {
        Report picked = server.pick(server.investigate(byName("Lanterne Bleue Nantes")), NUMBER);

        assertThat(picked.company().registrationNumber()).isEqualTo(NUMBER);
        assertThat(picked.findings()).isEmpty();
    }

    @Test
    void aHitOnTheNameThatWasAskedForSurvivesThePick() {
        world.openSanctions.records.add(Listed.sanctioned("Lanterne Bleue Nantes"));

        Report picked = server.pick(server.investigate(byName("Lanterne Bleue Nantes")), NUMBER);

        assertThat(picked.findings()).extracting(Finding::kind).containsExactly(Finding.Kind.SANCTIONS_MATCH);
    }

    @Test
    void aPickOverrulesNoRejection() {
        String id = server.investigate(byName("Lanterne Bleue"));
        server.decide(id, Decision.Kind.REJECT, null, null);

        assertThatThrownBy(() -> server.pick(id, NUMBER))
                .isInstanceOf(Conflict.class)
                .hasMessageContaining("has been decided");
        assertThat(server.state(id)).isEqualTo(CaseState.REJECTED);
    }

    @Test
    void aReplacedCaseIsNeitherRejectedNorPickedFromAgain() {
        String id = server.investigate(byName("Lanterne Bleue"));
        server.pick(id, NUMBER);

        assertThatThrownBy(() -> server.decide(id, Decision.Kind.REJECT, null, null))
                .isInstanceOf(Conflict.class);
        assertThatThrownBy(() -> server.pick(id, OTHER)).isInstanceOf(Conflict.class);
        assertThat(server.state(id)).isEqualTo(CaseState.REPLACED);
    }
}
