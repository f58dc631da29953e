package dev.breakwater.app.rules;

import static dev.breakwater.api.report.CaseState.REOPENED;
import static dev.breakwater.api.report.Recommendation.NO_FINDINGS;
import static dev.breakwater.api.report.Recommendation.REVIEW;
import static dev.breakwater.api.report.Recommendation.STOP;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.DOWN;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.UP;
import static dev.breakwater.pipeline.fake.FakeWorld.DIRECTOR;
import static dev.breakwater.pipeline.fake.FakeWorld.NAME;
import static dev.breakwater.pipeline.fake.FakeWorld.NUMBER;
import static dev.breakwater.pipeline.fake.FakeWorld.person;
import static dev.breakwater.pipeline.fake.FakeWorld.set;
import static dev.breakwater.pipeline.fake.Listed.political;
import static dev.breakwater.pipeline.fake.Listed.sanctioned;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.ListHit;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.support.Conflict;
import dev.breakwater.pipeline.fake.FakeLeiIndex;
import dev.breakwater.pipeline.fake.FakeSource;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No case is clear or approved against what another case has learned about the same company. */
class CasesOfOneCompanyTest extends OnFakeServer {
    private static final Party LISTED = person("Radomir Velkhanov", "1964-05");

    @Test
    void anApprovalReadsTheRecordAgainWhenAnotherCaseHasFoundItChanged() {
        String first = server.investigate();
        world.change(NUMBER, entry -> entry.status = CompanyStatus.DISSOLVED);
        server.investigate();

        assertThatThrownBy(() -> server.approve(first)).isInstanceOf(Conflict.class);

        assertThat(server.recommendation(first)).isEqualTo(STOP);
    }

    @Test
    void anotherCaseThatFoundTheSameCostsNoCall() {
        String first = server.investigate();
        server.investigate();

        server.approve(first);

        assertThat(world.register.calls).hasValue(2);
        assertThat(server.report(first).version()).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource(names = {"UP", "DOWN"})
    void confirmingANewDirectorReopensTheCompanysEarlierCase(FakeSource.Mode register) {
        world.lists.publish(sanctioned(LISTED.name()));
        String first = server.investigate();
        server.approve(first);
        world.register.entry(NUMBER).officers.add(LISTED);
        String second = server.investigate();
        world.register.mode = register;

        server.confirm(second);

        assertThat(server.state(first)).isEqualTo(REOPENED);
        assertThat(server.recommendation(first)).isEqualTo(STOP);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dissolution", "director", "hit", "article"})
    void anOutageHidesNothingThatAnotherCaseHasJustLearned(String news) {
        String earlier = server.investigate();
        switch (news) {
            case "dissolution" -> world.register.entry(NUMBER).status = CompanyStatus.DISSOLVED;
            case "director" -> world.register.entry(NUMBER).officers.add(LISTED);
            case "hit" -> world.openSanctions.records.add(sanctioned(NAME, NUMBER));
            default -> world.tavily.accuse(DIRECTOR, "https://gazette.example/1");
        }
        server.investigate();
        world.lists.publish(sanctioned(LISTED.name()));
        set(DOWN, world.register, world.openSanctions, world.tavily);

        assertThat(server.report(server.investigate()).findings()).hasSize(1);
        assertThatThrownBy(() -> server.approve(earlier)).isInstanceOf(Conflict.class);
        assertThat(server.report(earlier).findings()).hasSize(1);
    }

    @Test
    void anApprovalTakesOverAnotherCasesLaterHitAndInsolvency() {
        world.register.entry(NUMBER).officers.clear();
        String earlier = server.investigate();
        world.openSanctions.records.add(political(DIRECTOR));
        world.northData.entry(NUMBER).status = CompanyStatus.INSOLVENT;
        server.investigate();

        assertThatThrownBy(() -> server.approve(earlier)).isInstanceOf(Conflict.class);

        assertThat(server.report(earlier).findings())
                .extracting(Finding::kind)
                .containsExactly(Finding.Kind.NOT_ACTIVE, Finding.Kind.PEP_MATCH);
    }

    @Test
    void aCaseWhoseSourcesAllAnswerTakesOverNoFindingThatTheyNoLongerGive() {
        world.register.entry(NUMBER).status = CompanyStatus.DISSOLVED;
        world.openSanctions.records.add(sanctioned(NAME));
        world.tavily.accuse(DIRECTOR, "https://gazette.example/1");
        assertThat(server.report(server.investigate()).findings()).hasSize(3);

        world.register.entry(NUMBER).status = CompanyStatus.ACTIVE;
        world.openSanctions.records.clear();
        world.tavily.articles.clear();

        assertThat(server.recommendation(server.investigate())).isEqualTo(NO_FINDINGS);
    }

    @Test
    void aDismissedNamesakeDoesNotHideAnotherCasesHitOnTheSameRecord() {
        world.openSanctions.records.add(sanctioned(LISTED.name()));
        world.register
                .entry(NUMBER)
                .officers
                .add(Party.person("Radomir Petr", List.of("Velkhanov"), "Director", "1994-02"));
        String earlier = server.investigate();
        server.dismiss(earlier);
        world.register.entry(NUMBER).officers.add(LISTED);
        server.investigate();
        world.openSanctions.mode = DOWN;

        assertThat(server.rerun(earlier).findings())
                .map(hit -> ((ListHit) hit).subject())
                .containsExactly(LISTED.name());
    }

    @Test
    void aRenamedCompanyIsScreenedUnderTheNameThatAnEarlierCaseKnew() {
        server.investigate();
        world.change(NUMBER, entry -> entry.name = "Aube Nouvelle SAS");
        world.lists.publish(sanctioned(NAME));

        assertThat(server.recommendation(server.investigate())).isEqualTo(REVIEW);
    }

    @Test
    void theLeiThatOneCaseWasGivenLeadsTheNextToTheParent() {
        String respelt = "0" + NUMBER;
        world.gleif.register(respelt, NAME);
        world.gleif.parents.put(respelt, "Okrand Tankers SA");
        server.investigate(new Submission("FR", NUMBER, null, null, FakeLeiIndex.leiOf(NUMBER), null, null, List.of()));
        world.lists.publish(sanctioned("Okrand Tankers SA"));

        assertThat(server.recommendation(server.investigate())).isEqualTo(REVIEW);
    }

    @Test
    void anOwnerWhomOneCaseKnowsIsInTheNextUntilItsSourceDropsHim() {
        world.northData.entry(NUMBER).owners.add(LISTED);
        world.register.mode = DOWN;
        server.investigate();
        world.register.mode = UP;
        world.lists.publish(sanctioned(LISTED.name()));

        String second = server.investigate();
        assertThat(server.recommendation(second)).isEqualTo(REVIEW);

        world.northData.entry(NUMBER).owners.clear();
        assertThat(server.rerun(second).recommendation()).isEqualTo(NO_FINDINGS);
        world.northData.mode = DOWN;
        assertThat(server.rerun(second).recommendation()).isEqualTo(NO_FINDINGS);
    }
}
