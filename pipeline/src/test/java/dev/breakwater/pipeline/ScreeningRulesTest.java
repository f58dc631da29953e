package dev.breakwater.pipeline;

import static dev.breakwater.api.report.Check.Status.FLAGGED;
import static dev.breakwater.api.report.Check.Status.NOT_ASSESSED;
import static dev.breakwater.api.report.Check.Status.PASSED;
import static dev.breakwater.api.report.CheckId.PEP;
import static dev.breakwater.api.report.CheckId.SANCTIONS;
import static dev.breakwater.api.report.Recommendation.INCOMPLETE;
import static dev.breakwater.api.report.Recommendation.NO_FINDINGS;
import static dev.breakwater.api.report.Recommendation.REVIEW;
import static dev.breakwater.api.report.Recommendation.STOP;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.BREAKER_OPEN;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.DOWN;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.NO_KEY;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.UP;
import static dev.breakwater.pipeline.fake.FakeWorld.DIRECTOR;
import static dev.breakwater.pipeline.fake.FakeWorld.NAME;
import static dev.breakwater.pipeline.fake.FakeWorld.NUMBER;
import static dev.breakwater.pipeline.fake.FakeWorld.person;
import static dev.breakwater.pipeline.fake.Listed.sanctioned;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.VatRecord;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.ListHit;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Result;
import dev.breakwater.pipeline.fake.FakeLeiIndex;
import dev.breakwater.pipeline.fake.FakeSource;
import dev.breakwater.pipeline.fake.Listed;
import dev.breakwater.pipeline.judge.Approval;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who is screened, by whom, and when a hit ends. */
class ScreeningRulesTest extends OnFakeSources {
    private static final String PARENT = "Phare du Levant Holding SA";
    private static final String LEI = FakeLeiIndex.leiOf(NUMBER);

    @Test
    void aCleanCompanyIsCompleteAndEachCheckSaysWhenItWasTrue() {
        Report report = investigate();

        assertThat(report.recommendation()).isEqualTo(NO_FINDINGS);
        assertThat(report.complete()).isTrue();
        assertThat(report.lists()).isEqualTo(world.lists.editions());
        assertThat(report.checks().values())
                .filteredOn(check -> check.status() == PASSED)
                .hasSize(6)
                .allSatisfy(check -> assertThat(check.asOf()).isBefore(report.createdAt()));
    }

    @ParameterizedTest
    @ValueSource(strings = {NAME, DIRECTOR, PARENT})
    void aNameOnAHeldListIsAHitThoughOpenSanctionsHasNone(String name) {
        giveAParent();
        world.lists.publish(sanctioned(name));

        assertThat(investigate()).satisfies(report -> {
            assertThat(report.recommendation()).isEqualTo(REVIEW);
            assertThat(report.findings()).extracting(Finding::source).containsExactly("lists");
        });
    }

    @Test
    void twoSourcesRecordsOfOnePersonAreOneHitThatEndsWhenBothHaveDroppedIt() {
        world.lists.publish(sanctioned(DIRECTOR));
        world.openSanctions.records.add(sanctioned(DIRECTOR));
        Report first = investigate();
        assertThat(((ListHit) first.findings().getFirst()).sightings()).hasSize(2);

        world.openSanctions.records.clear();
        Report second = rerun(first);
        assertThat(second.findings())
                .extracting(Finding::id)
                .containsExactly(first.findings().getFirst().id());

        world.lists.publish();
        assertThat(rerun(second).recommendation()).isEqualTo(NO_FINDINGS);
    }

    @Test
    void theListsCoverSanctionsButNotPoliticalExposure() {
        world.openSanctions.mode = BREAKER_OPEN;

        Report report = investigate();

        assertThat(status(report, SANCTIONS)).isEqualTo(PASSED);
        assertThat(status(report, PEP)).isEqualTo(NOT_ASSESSED);
        assertThat(report.recommendation()).isEqualTo(INCOMPLETE);
    }

    @Test
    void aStaleListGivesHitsButClearsNobodyAndEndsNoHit() {
        world.openSanctions.mode = DOWN;
        world.lists.isStale = true;
        assertThat(status(investigate(), SANCTIONS)).isEqualTo(NOT_ASSESSED);

        world.lists.publish(sanctioned(DIRECTOR));
        Report flagged = investigate();
        world.lists.publish();

        assertThat(status(rerun(flagged), SANCTIONS)).isEqualTo(FLAGGED);
    }

    @ParameterizedTest
    @CsvSource({"-1, REVIEW", "0, REVIEW", "1, NO_FINDINGS"})
    void onlyALaterEditionEndsAHit(int daysLater, Recommendation expected) {
        Instant published = world.clock.instant().minus(Duration.ofDays(2));
        world.lists.load(published, sanctioned(DIRECTOR));
        Report flagged = investigate();

        world.lists.load(published.plus(Duration.ofDays(daysLater)));

        assertThat(rerun(flagged).recommendation()).isEqualTo(expected);
    }

    @Test
    void switchingTheListsOffEndsNoneOfTheirHits() {
        world.lists.publish(sanctioned(DIRECTOR));
        Report flagged = investigate();
        world.lists.mode = NO_KEY;

        assertThat(status(rerun(flagged), SANCTIONS)).isEqualTo(FLAGGED);
    }

    @Test
    void aHitEndsWhenItsPartyHasLeftButNotWhileNobodyCanSaySo() {
        world.openSanctions.records.add(sanctioned(DIRECTOR));
        Report flagged = investigate();
        world.change(NUMBER, entry -> entry.officers.set(0, person("Anselme Rochebrune", "1975-06")));

        world.register.mode = DOWN;
        Report duringOutage = rerun(flagged);
        assertThat(duringOutage.recommendation()).isEqualTo(REVIEW);

        world.register.mode = UP;
        Report after = rerun(duringOutage);
        assertThat(after.recommendation()).isEqualTo(NO_FINDINGS);
        assertThat(changes(after)).anyMatch(change -> change.startsWith("Ended, as the party has left"));
    }

    @ParameterizedTest
    @EnumSource(names = {"DOWN", "BREAKER_OPEN"})
    void whileGleifFailsAParentMayBeUnscreened(FakeSource.Mode failure) {
        giveAParent();
        world.gleif.mode = failure;

        Report report = investigate();

        assertThat(report.recommendation()).isEqualTo(INCOMPLETE);
        assertThat(report.gaps())
                .extracting(Gap::check, Gap::kind)
                .contains(tuple(SANCTIONS, Gap.Kind.PARENTS_NOT_COVERED));
        assertThat(Approval.of(report).blockers()).isNotEmpty();
    }

    @Test
    void aKnownParentIsStillScreenedWhileGleifIsDown() {
        giveAParent();
        Report clean = investigate();
        world.gleif.mode = DOWN;
        world.lists.publish(sanctioned(PARENT));

        assertThat(rerun(clean).recommendation()).isEqualTo(REVIEW);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRecordWithTheCompanysLeiStopsItThroughAnOutageOfGleif(boolean onAHeldList) {
        world.gleif.register(NUMBER, NAME);
        Listed record = sanctioned("Ferrovane Export", LEI);
        if (onAHeldList) {
            world.lists.publish(record);
        } else {
            world.openSanctions.records.add(record);
        }
        Report stopped = investigate();
        assertThat(stopped.findings()).extracting(Finding::kind).containsExactly(Finding.Kind.SANCTIONS_CONFIRMED);

        world.gleif.mode = DOWN;
        Report duringOutage = rerun(stopped);
        assertThat(duringOutage.recommendation()).isEqualTo(STOP);

        world.gleif.mode = UP;
        world.lists.publish();
        world.openSanctions.records.clear();
        assertThat(rerun(duringOutage).recommendation()).isEqualTo(NO_FINDINGS);
    }

    @Test
    void aHitWhoseIdentifierIsWithdrawnIsOnlyANameAgain() {
        world.openSanctions.records.add(sanctioned(NAME, NUMBER));
        Report stopped = investigate();
        assertThat(stopped.recommendation()).isEqualTo(STOP);

        world.openSanctions.records.set(0, sanctioned(NAME));

        assertThat(rerun(stopped).recommendation()).isEqualTo(REVIEW);
    }

    @Test
    void anOlderAnswerThatIsJudgedLastClearsNothing() {
        Report first = investigate();
        Investigation slow = pass(InvestigationRequest.restore(first.request()), first);
        world.openSanctions.records.add(sanctioned(DIRECTOR));

        assertThat(judged(slow, rerun(first)).recommendation()).isEqualTo(REVIEW);
    }

    @Test
    void anOldNameIsStillScreenedAndEveryChangeToTheCompanyIsListed() {
        Report before = investigate();
        world.change(NUMBER, entry -> {
            entry.name = "Aube Nouvelle SAS";
            entry.address = "2 quai Neuf";
        });
        Report renamed = rerun(before);
        world.lists.publish(sanctioned(NAME));

        assertThat(changes(renamed))
                .contains(
                        "The company's name was Lanterne Bleue SAS, and is now Aube Nouvelle SAS.",
                        "The company's address was 1 rue des Essais, and is now 2 quai Neuf.");
        assertThat(rerun(renamed).recommendation()).isEqualTo(REVIEW);
    }

    @Test
    void aNameThatOnlyTheDirectoryOfOfficersGivesIsScreened() {
        world.register.entry(NUMBER).officers.clear();
        world.northData.entry(NUMBER).name = "Aube Nouvelle SAS";
        world.lists.publish(sanctioned("Aube Nouvelle SAS"));

        assertThat(investigate().recommendation()).isEqualTo(REVIEW);
    }

    @ParameterizedTest
    @ValueSource(strings = {"FR13990000010", "FR27552032534"})
    void theNameOfTheVatNumbersHolderIsStillScreenedWhileViesIsDown(String vatNumber) {
        world.register.entry(NUMBER).vatNumber = vatNumber;
        world.vies.reply = Result.answered(new VatRecord(List.of("Ferrovane Export"), null));
        Report before = investigate();
        world.lists.publish(sanctioned("Ferrovane Export"));
        world.vies.mode = DOWN;

        assertThat(status(rerun(before), SANCTIONS)).isEqualTo(FLAGGED);
    }

    @Test
    void aParentStaysWhenTheLeiRecordLosesItsRegisterNumber() {
        giveAParent();
        Report before = investigate();
        world.gleif.companies.put(
                NUMBER, new Company(NAME, List.of(), "FR", "", CompanyStatus.ACTIVE, null, null, LEI, null));
        world.gleif.parents.put("", PARENT);

        assertThat(rerun(before)).satisfies(report -> {
            assertThat(parties(report)).contains(PARENT);
            assertThat(report.company().lei()).isEqualTo(LEI);
        });
    }

    @Test
    void aLeadStaysWhenTheSearchNoLongerReturnsItsPage() {
        world.tavily.accuse(DIRECTOR, "https://gazette.example/1");
        Report flagged = investigate();
        world.tavily.articles.clear();

        assertThat(rerun(flagged).findings()).hasSize(1).isEqualTo(flagged.findings());
    }

    @Test
    void noOutageChangesTheRecommendationOfACaseWithAFinding() {
        world.openSanctions.records.add(sanctioned(DIRECTOR));
        world.tavily.accuse(DIRECTOR, "https://gazette.example/1");
        world.register.entry(NUMBER).status = CompanyStatus.DISSOLVED;
        Report report = investigate();
        List<String> ids = report.findings().stream().map(Finding::id).toList();
        var random = new Random(3);

        for (int round = 0; round < 100; round++) {
            failSomeSources(random);
            report = rerun(report);

            assertThat(report.recommendation()).isEqualTo(STOP);
            assertThat(report.findings()).extracting(Finding::id).hasSize(3).isEqualTo(ids);
        }
    }

    private void giveAParent() {
        world.gleif.register(NUMBER, NAME);
        world.gleif.parents.put(NUMBER, PARENT);
    }
}
