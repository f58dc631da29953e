package dev.breakwater.app.rules;

import static dev.breakwater.api.report.CaseState.REOPENED;
import static dev.breakwater.api.report.Recommendation.INCOMPLETE;
import static dev.breakwater.api.report.Recommendation.NO_FINDINGS;
import static dev.breakwater.api.report.Recommendation.REVIEW;
import static dev.breakwater.api.report.Recommendation.STOP;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.DOWN;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.NO_KEY;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.UP;
import static dev.breakwater.pipeline.fake.FakeWorld.DIRECTOR;
import static dev.breakwater.pipeline.fake.FakeWorld.NUMBER;
import static dev.breakwater.pipeline.fake.FakeWorld.person;
import static dev.breakwater.pipeline.fake.FakeWorld.set;
import static dev.breakwater.pipeline.fake.Listed.political;
import static dev.breakwater.pipeline.fake.Listed.sanctioned;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.Report;
import dev.breakwater.pipeline.fake.FakeSource;
import dev.breakwater.pipeline.heal.Healing;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What healing asks again, what it keeps, and when it ends. */
class HealingTest extends OnFakeServer {
    private static final Duration EIGHT_DAYS = Duration.ofDays(8);

    @Test
    void onlyWhatFailedIsAskedAgainAndNotWithinTenSeconds() {
        world.openSanctions.mode = DOWN;
        String id = server.investigate();
        world.openSanctions.mode = UP;
        world.all.forEach(source -> source.calls.set(0));

        server.workAfter(Duration.ofSeconds(9));
        assertThat(server.healing(id)).isEqualTo(Healing.WAITING);

        server.workAfter(Duration.ofSeconds(2));
        assertThat(server.recommendation(id)).isEqualTo(NO_FINDINGS);
        assertThat(server.healing(id)).isEqualTo(Healing.NONE);
        assertThat(world.all)
                .filteredOn(source -> source.calls.get() > 0)
                .containsExactly(world.openSanctions, world.lists);
    }

    @Test
    void aRetryThatOnlyFailsAgainMakesNoVersion() {
        world.vies.mode = DOWN;
        String id = server.investigate();

        IntStream.range(0, 5).forEach(i -> server.workAfter(Duration.ofHours(1)));

        assertThat(world.vies.calls).hasValue(6);
        assertThat(server.report(id).version()).isEqualTo(1);
    }

    @Test
    void anOwnerWhomOnlyTheFallbackNamedIsStillScreenedAfterHealing() {
        world.northData.entry(NUMBER).owners.add(person("Octave Mirbelaine", "1951-02"));
        world.openSanctions.records.add(political("Octave Mirbelaine"));
        set(DOWN, world.register, world.openSanctions);
        String id = server.investigate();

        world.register.mode = UP;
        server.workAfter(MINUTE);
        world.openSanctions.mode = UP;
        server.workAfter(MINUTE);

        assertThat(server.report(id).complete()).isTrue();
        assertThat(server.report(id).findings()).extracting(Finding::kind).containsExactly(Finding.Kind.PEP_MATCH);
    }

    @Test
    void officersWhoAreLearnedLaterAreScreened() {
        world.lists.publish(sanctioned(DIRECTOR));
        set(DOWN, world.register, world.northData);
        String id = server.investigate();
        assertThat(server.recommendation(id)).isEqualTo(INCOMPLETE);

        world.register.mode = UP;
        server.workAfter(MINUTE);

        assertThat(server.recommendation(id)).isEqualTo(REVIEW);
        assertThat(server.report(id).changes())
                .extracting(Report.Change::summary)
                .contains("New party: " + DIRECTOR);
    }

    @Test
    void aFallbacksWrongDissolutionEndsWhenTheRegisterIsBack() {
        world.northData.entry(NUMBER).status = CompanyStatus.DISSOLVED;
        world.register.mode = DOWN;
        String id = server.investigate();
        assertThat(server.recommendation(id)).isEqualTo(STOP);

        world.register.mode = UP;
        server.workAfter(MINUTE);

        assertThat(server.recommendation(id)).isEqualTo(NO_FINDINGS);
    }

    @Test
    void healingScreensAgainRatherThanIssueAClearVersionOnYesterdaysAnswer() {
        world.vies.mode = DOWN;
        String id = server.investigate();
        world.openSanctions.records.add(sanctioned(DIRECTOR));
        world.vies.mode = UP;

        server.workAfter(Duration.ofHours(25));

        assertThat(server.recommendation(id)).isEqualTo(REVIEW);
    }

    @Test
    void aListThatIsReplacedDuringAPassIsSearchedBeforeTheCaseIsCalledClear() {
        var searched = new CompletableFuture<Boolean>();
        world.lists.onTheWayBack = () -> searched.complete(true);
        world.tavily.onTheWayBack = () -> {
            searched.join();
            world.lists.publish(sanctioned(DIRECTOR));
        };

        assertThat(server.recommendation(server.investigate())).isEqualTo(REVIEW);
    }

    @Test
    void aListThatArrivesLateIsSearchedThoughOpenSanctionsHadAnswered() {
        world.lists.isStale = true;
        String id = server.investigate();
        server.approve(id);

        world.lists.isStale = false;
        world.lists.publish(sanctioned(DIRECTOR));
        server.workAfter(MINUTE);

        assertThat(server.state(id)).isEqualTo(REOPENED);
    }

    @Test
    void aHitInAPassThatIsSavedSecondOutweighsTheOtherPasssLaterFailure() {
        String id = server.investigate();
        world.openSanctions.records.add(sanctioned(DIRECTOR));
        world.openSanctions.onTheWayBack = () -> {
            world.openSanctions.onTheWayBack = () -> {};
            world.openSanctions.mode = DOWN;
            server.rerun(id);
        };

        assertThat(server.rerun(id).recommendation()).isEqualTo(REVIEW);
    }

    @Test
    void anotherCasesAnswerStandsInForAWeekAndLeavesTheGapOpen() {
        server.investigate();
        world.lists.publish(sanctioned(DIRECTOR));
        set(DOWN, world.register, world.northData);

        Report report = server.report(server.investigate());
        assertThat(report.findings()).hasSize(1);
        assertThat(report.gaps())
                .extracting(Gap::kind)
                .contains(Gap.Kind.COMPANY_FROM_STORE, Gap.Kind.OFFICERS_FROM_STORE);

        world.clock.advance(EIGHT_DAYS);
        assertThat(server.report(server.investigate()).companyId()).isNull();
    }

    @Test
    void theTimeThatTheServerWasOffEndsNoWait() {
        world.openSanctions.mode = DOWN;
        String id = server.investigate();
        world.clock.advance(EIGHT_DAYS);
        restart();

        server.workAfter(MINUTE);
        assertThat(server.healing(id)).isEqualTo(Healing.WAITING);

        world.openSanctions.mode = UP;
        server.workAfter(MINUTE);
        assertThat(server.recommendation(id)).isEqualTo(NO_FINDINGS);
    }

    @ParameterizedTest
    @EnumSource(names = {"NO_KEY", "KEY_REFUSED"})
    void aWaitForAKeyNeverEndsNotEvenWhenAnotherWaitDoes(FakeSource.Mode lack) {
        world.openSanctions.mode = lack;
        world.vies.mode = DOWN;
        String id = server.investigate();
        server.workAfter(EIGHT_DAYS);

        world.openSanctions.mode = UP;
        restart();
        server.workAfter(MINUTE);

        assertThat(server.recommendation(id)).isEqualTo(NO_FINDINGS);
        assertThat(server.healing(id)).isEqualTo(Healing.GAVE_UP);
    }

    @Test
    void twoKeysThatArriveWithOneStartAreBothTried() {
        set(NO_KEY, world.openSanctions, world.tavily, world.gdelt);
        String id = server.investigate();

        set(UP, world.openSanctions, world.tavily);
        restart();
        server.workAfter(MINUTE);

        assertThat(server.report(id).complete()).isTrue();
    }

    @Test
    void aCaseGivesUpAfterALastTryAndARerunFinishesIt() {
        world.openSanctions.mode = DOWN;
        String id = server.investigate();
        world.openSanctions.calls.set(0);

        server.workAfter(EIGHT_DAYS);
        assertThat(world.openSanctions.calls).hasPositiveValue();
        assertThat(server.healing(id)).isEqualTo(Healing.GAVE_UP);
        assertThat(server.report(id).gaps()).extracting(Gap::remedy).containsExactly(Gap.Remedy.RERUN);

        world.openSanctions.mode = UP;
        assertThat(server.rerun(id).complete()).isTrue();
        assertThat(server.healing(id)).isEqualTo(Healing.NONE);
    }
}
