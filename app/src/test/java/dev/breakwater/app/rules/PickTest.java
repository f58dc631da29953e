package dev.breakwater.app.rules;

import static dev.breakwater.pipeline.fake.FakeWorld.NUMBER;
import static dev.breakwater.pipeline.fake.FakeWorld.byName;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.report.CaseState;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.support.Conflict;
import dev.breakwater.pipeline.fake.FakeLeiIndex;
import dev.breakwater.pipeline.fake.FakeSource;
import dev.breakwater.pipeline.fake.FakeWorld;
import dev.breakwater.pipeline.fake.Listed;
import java.util.List;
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
    void aCandidateWithOnlyAnLeiIsNotSwappedForANamesakeInAnotherTown() {
        String id = ambiguousInGleifAlone();

        Report picked = server.pick(id, null);

        assertThat(picked.company().city()).isEqualTo("Brest");
        assertThat(picked.recommendation()).isEqualTo(Recommendation.INCOMPLETE);
    }

    @Test
    void aNamesakeThatWasFoundWhileGleifWasDownIsFlaggedWhenItReturns() {
        String id = ambiguousInGleifAlone();
        world.gleif.mode = FakeSource.Mode.DOWN;
        Report picked = server.pick(id, null);
        world.gleif.mode = FakeSource.Mode.UP;

        assertThat(server.rerun(picked.id()).findings())
                .extracting(Finding::summary)
                .anyMatch(text -> text.contains("in Brest"));
    }

    /** The register, once it is back, has one company of the name, and that is in another town. */
    private String ambiguousInGleifAlone() {
        world.change(OTHER, entry -> entry.name = "Transit Boreal SAS");
        for (String key : List.of("1", "2")) {
            world.gleif.companies.put(
                    key,
                    new Company(
                            FakeWorld.NAME,
                            List.of(),
                            "FR",
                            null,
                            CompanyStatus.ACTIVE,
                            "Brest",
                            null,
                            FakeLeiIndex.leiOf(key),
                            null));
        }
        FakeWorld.set(FakeSource.Mode.DOWN, world.register, world.northData);
        String id = server.investigate(byName(FakeWorld.NAME));
        FakeWorld.set(FakeSource.Mode.UP, world.register, world.northData);
        return id;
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
