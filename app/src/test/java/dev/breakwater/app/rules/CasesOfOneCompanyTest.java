package dev.breakwater.app.rules;

import static dev.breakwater.api.report.CaseState.REOPENED;
import static dev.breakwater.api.report.Recommendation.NO_FINDINGS;
import static dev.breakwater.api.report.Recommendation.REVIEW;
import static dev.breakwater.api.report.Recommendation.STOP;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.DOWN;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.UP;
import static dev.breakwater.pipeline.fake.FakeWorld.NUMBER;
import static dev.breakwater.pipeline.fake.FakeWorld.person;
import static dev.breakwater.pipeline.fake.Listed.sanctioned;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Party;
import dev.breakwater.app.support.Conflict;
import dev.breakwater.pipeline.fake.FakeSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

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
