package dev.breakwater.pipeline;

import static dev.breakwater.api.report.Check.Status.NOT_ASSESSED;
import static dev.breakwater.api.report.Check.Status.PASSED;
import static dev.breakwater.api.report.CheckId.IDENTITY;
import static dev.breakwater.api.report.CheckId.PARTIES;
import static dev.breakwater.api.report.CheckId.PEP;
import static dev.breakwater.api.report.CheckId.SANCTIONS;
import static dev.breakwater.api.report.CheckId.VAT;
import static dev.breakwater.api.report.Recommendation.INCOMPLETE;
import static dev.breakwater.api.report.Recommendation.NO_FINDINGS;
import static dev.breakwater.api.report.Recommendation.REVIEW;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.BREAKER_OPEN;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.DOWN;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.NO_KEY;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.UP;
import static dev.breakwater.pipeline.fake.FakeWorld.DIRECTOR;
import static dev.breakwater.pipeline.fake.FakeWorld.NAME;
import static dev.breakwater.pipeline.fake.FakeWorld.NUMBER;
import static dev.breakwater.pipeline.fake.FakeWorld.byName;
import static dev.breakwater.pipeline.fake.FakeWorld.byNumber;
import static dev.breakwater.pipeline.fake.FakeWorld.person;
import static dev.breakwater.pipeline.fake.FakeWorld.set;
import static dev.breakwater.pipeline.fake.Listed.sanctioned;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.MaskedName;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.CallWatch;
import dev.breakwater.api.source.Directory;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.pipeline.fake.FakeDirectory;
import dev.breakwater.pipeline.fake.Listed;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What each tier's word and silence count for. */
class FallbackRulesTest extends OnFakeSources {
    private static final String OWNER = "Octave Mirbelaine";

    @Test
    void anOpenBreakerSendsTheQuestionToTheNextTierWithNoCall() {
        world.register.mode = BREAKER_OPEN;

        Check identity = investigate().checks().get(IDENTITY);

        assertThat(identity.attempts())
                .extracting(Check.AttemptSummary::source, Check.AttemptSummary::outcome)
                .containsExactly(tuple("registry-fr", Outcome.BREAKER_OPEN), tuple("northdata", Outcome.ANSWERED));
        assertThat(identity.status()).isEqualTo(PASSED);
        assertThat(world.register.calls).hasValue(0);
    }

    @Test
    void gleifIdentifiesACompanyButListsNoOfficers() {
        world.gleif.register(NUMBER, NAME);
        set(DOWN, world.register, world.northData);

        Report report = investigate();

        assertThat(status(report, IDENTITY)).isEqualTo(PASSED);
        assertThat(List.of(PARTIES, SANCTIONS, PEP)).allMatch(check -> status(report, check) == NOT_ASSESSED);
    }

    @Test
    void aRegisterThatPublishesNoOwnersRemovesNone() {
        world.northData.entry(NUMBER).owners.add(person(OWNER, "1951-02"));
        world.openSanctions.records.add(Listed.political(OWNER));
        set(DOWN, world.register, world.openSanctions);
        Report duringOutage = investigate();

        set(UP, world.register, world.openSanctions);
        world.northData.mode = DOWN;
        Report healed = rerun(duringOutage);
        assertThat(parties(healed)).containsExactly(DIRECTOR, OWNER);
        assertThat(healed.findings()).extracting(Finding::kind).containsExactly(Finding.Kind.PEP_MATCH);

        world.northData.mode = UP;
        world.northData.entry(NUMBER).owners.clear();
        assertThat(parties(rerun(healed))).containsExactly(DIRECTOR);
    }

    @ParameterizedTest
    @CsvSource({"DISSOLVED, NO_FINDINGS", "UNKNOWN, NO_FINDINGS", "INSOLVENT, REVIEW"})
    void theRegisterReplacesALowerTiersFindingOnWhatItPublishesItself(
            CompanyStatus atNorthData, Recommendation expected) {
        world.northData.entry(NUMBER).status = atNorthData;
        world.register.mode = DOWN;
        Report duringOutage = investigate();
        assertThat(duringOutage.findings()).hasSize(1);

        world.register.mode = UP;

        assertThat(rerun(duringOutage).recommendation()).isEqualTo(expected);
    }

    @Test
    void aLowerTiersDissolutionNeitherExcusesNorEndsTheOfficersOfAnActiveCompany() {
        world.register.entry(NUMBER).officers.clear();
        world.lists.publish(sanctioned(DIRECTOR));
        Report flagged = investigate();
        world.northData.entry(NUMBER).status = CompanyStatus.DISSOLVED;
        world.northData.entry(NUMBER).officers.clear();

        assertThat(investigate().recommendation()).isEqualTo(INCOMPLETE);
        assertThat(rerun(flagged).recommendation()).isEqualTo(REVIEW);
    }

    @Test
    void aDissolutionThatIsWithdrawnHasEndedNoOwner() {
        world.northData.entry(NUMBER).owners.add(person(OWNER, "1951-02"));
        world.register.mode = DOWN;
        Report withOwner = investigate();
        world.register.mode = UP;
        world.register.entry(NUMBER).status = CompanyStatus.DISSOLVED;
        Report dissolved = rerun(withOwner);
        world.register.entry(NUMBER).status = CompanyStatus.ACTIVE;

        assertThat(parties(rerun(dissolved))).contains(OWNER);
    }

    @Test
    void anEntryThatIsReadForItsOfficersShowsTheInsolvencyThatTheRegisterDoesNot() {
        world.register.entry(NUMBER).officers.clear();
        world.northData.entry(NUMBER).status = CompanyStatus.INSOLVENT;

        Report insolvent = investigate();
        assertThat(insolvent.findings())
                .extracting(Finding::kind, Finding::source)
                .containsExactly(tuple(Finding.Kind.NOT_ACTIVE, "northdata"));

        world.northData.entry(NUMBER).status = CompanyStatus.ACTIVE;
        assertThat(rerun(insolvent).recommendation()).isEqualTo(NO_FINDINGS);
    }

    @Test
    void namesakesWithOtherNumbersAreTwoPartiesThoughTheirCountryIsUnknown() {
        List<Party> owners = world.register.entry(NUMBER).owners;
        owners.add(Party.company(List.of("Aldermere Holdings Limited"), "Owner", null, "HE123456", null));
        Report before = investigate();
        owners.set(0, Party.company(List.of("Aldermere Holdings Limited"), "Owner", null, "1987654", null));

        assertThat(changes(rerun(before))).contains("New party: Aldermere Holdings Limited");
    }

    @Test
    void aVatNumberThatAnOutageHidesIsAGap() {
        world.register.mode = DOWN;

        Report report = investigate();

        assertThat(status(report, VAT)).isEqualTo(NOT_ASSESSED);
        assertThat(report.meaning()).doesNotContain("every check was done");
    }

    @Test
    void onlyARegisterThatListsEveryCompanyEndsTheSearch() {
        world.register.entries.clear();
        assertThat(investigate()).satisfies(report -> {
            assertThat(report.findings()).isEmpty();
            assertThat(parties(report)).containsExactly(DIRECTOR);
        });

        world.northData.mode = DOWN;
        assertThat(status(investigate(), IDENTITY)).isEqualTo(NOT_ASSESSED);

        world.register.publishes.add(Directory.Published.EVERY_COMPANY);
        assertThat(investigate().findings()).extracting(Finding::kind).containsExactly(Finding.Kind.NOT_REGISTERED);
    }

    @Test
    void aCompanyThatNoTierKnowsIsFlagged() {
        assertThat(investigate(byNumber("990000028")).findings())
                .extracting(Finding::kind)
                .containsExactly(Finding.Kind.NOT_REGISTERED);
    }

    @Test
    void aCompanyThatWasFoundByItsNameStaysThatOfItsCase() {
        world.register.entry("990000028").name = NAME;
        world.register.mode = DOWN;
        Report fromNorthData = investigate(byName(NAME));

        world.register.mode = UP;

        assertThat(investigate(byName(NAME)).candidates()).hasSize(2);
        assertThat(rerun(fromNorthData)).satisfies(report -> {
            assertThat(report.companyId()).isNotNull().isEqualTo(fromNorthData.companyId());
            assertThat(report.checks().get(IDENTITY).source()).isEqualTo("registry-fr");
            assertThat(report.company().registrationNumber()).isEqualTo(NUMBER);
        });
    }

    @ParameterizedTest
    @CsvSource({"Jan Kowalski, 1971, PASSED", "Joanna Kaminska, 1971, NOT_ASSESSED", "Jan Kowalski, 1951, NOT_ASSESSED"
    })
    void aMaskedNameIsClosedOnlyBySomeoneWhoFitsTheWholeMask(String named, String born, Check.Status expected) {
        world.change(NUMBER, entry -> entry.officers.clear());
        world.register.entry(NUMBER).masked.add(new MaskedName("J**", "K*******", '7'));
        world.northData.entry(NUMBER).officers.add(person(named, born));

        Report report = investigate();

        assertThat(List.of(status(report, PARTIES), status(report, SANCTIONS))).containsOnly(expected);
    }

    @ParameterizedTest
    @EnumSource(names = {"NAMES_MASKED", "NAMES_WITHHELD"})
    void aRegistersOutageDoesNotRevealTheNamesThatItHides(Gap.Kind kind) {
        FakeDirectory.Entry entry = world.register.entry(NUMBER);
        if (kind == Gap.Kind.NAMES_MASKED) {
            entry.masked.add(new MaskedName("R******", "V********", null));
        } else {
            entry.officers.add(Party.person("", List.of("-"), "Director", null));
        }
        Report before = investigate();

        world.register.mode = DOWN;
        Report duringOutage = rerun(rerun(before));
        assertThat(duringOutage.gaps()).extracting(Gap::kind).contains(kind);
        assertThat(status(duringOutage, SANCTIONS)).isEqualTo(NOT_ASSESSED);

        world.register.mode = UP;
        entry.masked.clear();
        entry.officers.subList(1, entry.officers.size()).clear();
        assertThat(rerun(duringOutage).recommendation()).isEqualTo(NO_FINDINGS);
    }

    @Test
    void aLowerTierIsAskedAgainForTheInsolvencyThatOnlyItCanEnd() {
        world.northData.entry(NUMBER).status = CompanyStatus.INSOLVENT;
        world.register.mode = DOWN;
        Report insolvent = investigate();
        world.register.mode = UP;
        world.northData.entry(NUMBER).status = CompanyStatus.ACTIVE;

        assertThat(rerun(insolvent).recommendation()).isEqualTo(NO_FINDINGS);
    }

    @Test
    void aBugInACallThatNobodyWaitsForAnyMoreIsNoOpenBreaker() {
        var movedOn = new CompletableFuture<Boolean>();
        world.register.onTheWayBack = () -> {
            CallWatch.current().orElseThrow().overdueAfter(Duration.ZERO);
            movedOn.join();
            throw new IllegalStateException();
        };

        Investigation pass = pass(InvestigationRequest.parse(byNumber(NUMBER)), null);
        movedOn.complete(true);

        assertThat(judged(pass, null).checks().get(IDENTITY).source()).isEqualTo("northdata");
        assertThat(pass.harvest().late())
                .extracting(late -> late.observation().join().attempt().outcome())
                .containsExactly(Outcome.BAD_REPLY);
    }

    @Test
    void whateverFailsNoCheckPassesWithoutAnAnswerAndNoOutageIsAFinding() {
        var random = new Random(5);
        for (int round = 0; round < 300; round++) {
            failSomeSources(random);
            boolean hasOfficers = world.register.mode == UP || world.northData.mode == UP;
            boolean knowsEveryone = hasOfficers && (world.gleif.mode == UP || world.gleif.mode == NO_KEY);

            Report report = investigate();

            assertThat(report.findings()).isEmpty();
            assertThat(status(report, PARTIES) == PASSED).isEqualTo(hasOfficers);
            assertThat(status(report, SANCTIONS) == PASSED)
                    .isEqualTo(knowsEveryone && (world.openSanctions.mode == UP || world.lists.mode == UP));
            assertThat(report.recommendation() == NO_FINDINGS)
                    .isEqualTo(knowsEveryone && world.openSanctions.mode == UP);
        }
    }
}
