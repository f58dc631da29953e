package dev.breakwater.app.rules;

import static dev.breakwater.api.report.CaseState.APPROVED;
import static dev.breakwater.api.report.CaseState.OPEN;
import static dev.breakwater.api.report.CaseState.REOPENED;
import static dev.breakwater.api.report.Recommendation.INCOMPLETE;
import static dev.breakwater.api.report.Recommendation.REVIEW;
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
import dev.breakwater.api.fact.MaskedName;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.report.CaseState;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Finding;
import dev.breakwater.app.support.Conflict;
import dev.breakwater.pipeline.fake.FakeDirectory;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an approval needs, and what it covers. */
class ApprovalTest extends OnFakeServer {
    @Test
    void aPartyThatWasListedAfterTheCaseRanIsFoundBeforeTheApproval() {
        String id = server.investigate();
        world.lists.publish(sanctioned(DIRECTOR));

        assertThatThrownBy(() -> server.approve(id))
                .isInstanceOf(Conflict.class)
                .hasMessageContaining("version 2");

        assertThat(server.recommendation(id)).isEqualTo(REVIEW);
        assertThat(server.state(id)).isEqualTo(OPEN);
    }

    @Test
    void aNewEditionThatNamesNobodyCostsNoCallAndNoSecondClick() {
        String id = server.investigate();
        int calls = world.openSanctions.calls.get();
        world.lists.publish(sanctioned("Okrand Tankers"));

        server.approve(id);

        assertThat(server.state(id)).isEqualTo(APPROVED);
        assertThat(server.report(id).lists()).isEqualTo(world.lists.editions());
        assertThat(world.openSanctions.calls).hasValue(calls);
    }

    @Test
    void aScreeningThatIsOverADayOldIsRepeatedBeforeTheApproval() {
        String id = server.investigate();
        world.openSanctions.records.add(sanctioned(DIRECTOR));
        world.clock.advance(Duration.ofHours(25));

        assertThatThrownBy(() -> server.approve(id)).isInstanceOf(Conflict.class);
        assertThat(server.recommendation(id)).isEqualTo(REVIEW);
    }

    @Test
    void noCaseIsApprovedOnAnOldScreeningThatCannotBeRepeated() {
        String id = server.investigate();
        world.clock.advance(Duration.ofHours(25));
        world.openSanctions.mode = DOWN;
        world.lists.isStale = true;

        assertThatThrownBy(() -> server.approve(id)).isInstanceOf(Conflict.class);
        assertThatThrownBy(() -> acknowledgeAndApprove(id)).hasMessageContaining("The sanctions check has a gap");
    }

    @Test
    void aListThatIsReplacedDuringTheApprovalsOwnScreeningIsSearchedToo() {
        String id = server.investigate();
        world.clock.advance(Duration.ofHours(25));
        world.lists.onTheWayBack = () -> {
            world.lists.onTheWayBack = () -> {};
            world.lists.publish(sanctioned(DIRECTOR));
        };

        assertThatThrownBy(() -> server.approve(id)).isInstanceOf(Conflict.class);
    }

    @Test
    void anApprovalWhileAListIsBehindIsHeldAgainstThatListWhenItArrives() {
        String id = server.investigate();
        world.lists.isStale = true;
        server.approve(id);

        world.lists.isStale = false;
        world.lists.publish(sanctioned(DIRECTOR));
        server.workAfter(MINUTE);

        assertThat(server.state(id)).isEqualTo(REOPENED);
    }

    @Test
    void aHitByNumberThatArrivesDismissedFromAnotherCaseWasNotAcknowledged() {
        String approved = server.investigate();
        server.approve(approved);
        world.lists.publish(sanctioned("Ferrovane Export", NUMBER));
        String other = server.investigate();
        server.decide(
                other,
                Decision.Kind.DISMISS,
                server.report(other).findings().getFirst(),
                "The list has a wrong number.");

        assertThat(server.rerun(approved).findings()).isEmpty();
        assertThat(server.state(approved)).isEqualTo(REOPENED);
    }

    @Test
    void aDismissalIssuesNoClearVersionOnAnOldScreening() {
        world.openSanctions.records.add(political(DIRECTOR));
        String id = server.investigate();
        world.lists.publish(sanctioned(NAME));

        server.dismiss(id);

        assertThat(server.report(id).findings())
                .extracting(Finding::kind)
                .containsExactly(Finding.Kind.SANCTIONS_MATCH);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dissolved", "undecided", "gap"})
    void approvingAgainstTheReportNeedsAnAcknowledgement(String obstacle) {
        switch (obstacle) {
            case "dissolved" -> world.register.entry(NUMBER).status = CompanyStatus.DISSOLVED;
            case "undecided" -> world.openSanctions.records.add(political(DIRECTOR));
            default -> world.openSanctions.mode = DOWN;
        }
        String id = server.investigate();

        assertThatThrownBy(() -> server.approve(id))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContaining("Acknowledge");
        acknowledgeAndApprove(id);

        assertThat(server.state(id)).isEqualTo(APPROVED);
    }

    @Test
    void aHitByRegisterNumberNeedsAnAcknowledgementToDismissAndAnotherToApprove() {
        world.lists.publish(sanctioned("Ferrovane Export", NUMBER));
        String id = server.investigate();
        assertThatThrownBy(() -> acknowledgeAndApprove(id)).isInstanceOf(Conflict.class);

        assertThatThrownBy(() -> server.dismiss(id)).isInstanceOf(InvalidInput.class);
        server.decide(
                id, Decision.Kind.DISMISS, server.report(id).findings().getFirst(), "The list has a wrong number.");

        assertThatThrownBy(() -> server.approve(id)).isInstanceOf(InvalidInput.class);
        acknowledgeAndApprove(id);
        assertThat(server.state(id)).isEqualTo(APPROVED);
    }

    @ParameterizedTest
    @CsvSource({
        "director, Anselme Rochebrune is a new party.",
        "parent, Phare du Levant SA is a new party.",
        "name, The company is now named Aube Nouvelle SAS.",
        "status, The company's status is now LIQUIDATION.",
        "article, A page names"
    })
    void whatTheApproverDidNotSeeReopensTheCase(String change, String reason) {
        String id = server.investigate();
        server.approve(id);
        FakeDirectory.Entry entry = world.register.entry(NUMBER);
        switch (change) {
            case "director" -> entry.officers.add(person("Anselme Rochebrune", "1975-06"));
            case "name" -> entry.name = "Aube Nouvelle SAS";
            case "status" -> entry.status = CompanyStatus.LIQUIDATION;
            case "article" -> world.tavily.accuse(DIRECTOR, "https://gazette.example/1");
            default -> {
                world.gleif.register(NUMBER, NAME);
                world.gleif.parents.put(NUMBER, "Phare du Levant SA");
            }
        }
        world.openSanctions.mode = DOWN;

        server.rerun(id);

        assertThat(server.state(id)).isEqualTo(REOPENED);
        assertThat(server.trail.of(id).getLast().reason()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource({"false, APPROVED", "true, REOPENED"})
    void aNewMaskReopensTheCaseThoughNobodyCanNameItNow(boolean hasNewMask, CaseState expected) {
        FakeDirectory.Entry entry = world.register.entry(NUMBER);
        entry.officers.clear();
        entry.masked.add(new MaskedName("A*******", "V********", null));
        String id = server.investigate();
        server.approve(id);
        if (hasNewMask) {
            entry.masked.add(new MaskedName("R******", "V********", null));
        }
        world.northData.mode = DOWN;

        server.rerun(id);

        assertThat(server.state(id)).isEqualTo(expected);
    }

    @Test
    void aNewAddressOrAnOfficersLeavingReopensNothing() {
        world.register.entry(NUMBER).officers.add(person("Anselme Rochebrune", "1975-06"));
        String id = server.investigate();
        server.approve(id);
        world.register.entry(NUMBER).officers.removeLast();
        world.register.entry(NUMBER).address = "2 quai Neuf";

        assertThat(server.rerun(id).changes()).hasSize(2);
        assertThat(server.state(id)).isEqualTo(APPROVED);
    }

    @Test
    void aRefreshThatFailsReopensNothingUntilItsRetriesHaveEnded() {
        String id = server.investigate();
        server.approve(id);
        set(DOWN, world.register, world.northData, world.gleif, world.openSanctions);

        assertThat(server.rerun(id).recommendation()).isEqualTo(INCOMPLETE);
        server.workAfter(Duration.ofDays(6));
        assertThat(server.state(id)).isEqualTo(APPROVED);

        server.workAfter(Duration.ofDays(2));
        assertThat(server.state(id)).isEqualTo(REOPENED);
    }

    @Test
    void aGapThatWasAcknowledgedAndThenHidesAHitReopensTheCase() {
        world.openSanctions.records.add(political(DIRECTOR));
        world.openSanctions.mode = DOWN;
        String id = server.investigate();
        acknowledgeAndApprove(id);

        world.openSanctions.mode = UP;
        server.workAfter(MINUTE);

        assertThat(server.state(id)).isEqualTo(REOPENED);
    }

    private void acknowledgeAndApprove(String id) {
        server.decide(id, Decision.Kind.APPROVE, null, "The head of compliance agrees.");
    }
}
