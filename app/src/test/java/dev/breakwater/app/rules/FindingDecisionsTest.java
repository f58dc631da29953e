package dev.breakwater.app.rules;

import static dev.breakwater.api.report.CaseState.APPROVED;
import static dev.breakwater.api.report.CaseState.REOPENED;
import static dev.breakwater.api.report.Recommendation.INCOMPLETE;
import static dev.breakwater.api.report.Recommendation.NO_FINDINGS;
import static dev.breakwater.api.report.Recommendation.REVIEW;
import static dev.breakwater.api.report.Recommendation.STOP;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.DOWN;
import static dev.breakwater.pipeline.fake.FakeSource.Mode.UP;
import static dev.breakwater.pipeline.fake.FakeWorld.DIRECTOR;
import static dev.breakwater.pipeline.fake.FakeWorld.NUMBER;
import static dev.breakwater.pipeline.fake.FakeWorld.byNumber;
import static dev.breakwater.pipeline.fake.FakeWorld.person;
import static dev.breakwater.pipeline.fake.Listed.political;
import static dev.breakwater.pipeline.fake.Listed.sanctioned;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.report.CaseState;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.ListHit;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Submission;
import dev.breakwater.api.report.Verdict;
import dev.breakwater.app.cases.CaseUpdate;
import dev.breakwater.pipeline.fake.Listed;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How far a confirmation or a dismissal reaches, and when it ends. */
class FindingDecisionsTest extends OnFakeServer {
    private static final Listed RECORD = sanctioned(DIRECTOR);

    @Test
    void aDismissalLapsesAfterTwelveMonthsAndReopensItsCase() {
        world.openSanctions.records.add(RECORD);
        String id = server.investigate();
        server.dismiss(id);
        server.approve(id);

        server.workAfter(Duration.ofDays(365));
        assertThat(server.state(id)).isEqualTo(APPROVED);
        assertThat(server.recommendation(server.investigate())).isEqualTo(NO_FINDINGS);

        server.workAfter(Duration.ofDays(2));
        assertThat(server.state(id)).isEqualTo(REOPENED);
        assertThat(server.list.entries(List.of(id, server.investigate())))
                .allMatch(entry -> entry.report().recommendation() == REVIEW);
    }

    @ParameterizedTest
    @CsvSource({
        "1964-05, other, 1964-05, A, NO_FINDINGS",
        "1964-05, other, 1971-02, A, REVIEW",
        "1964-05, same,  1964-05, B, REVIEW",
        "1964,    other, 1964,    A, REVIEW",
        "1990,    same,  1964,    A, REVIEW",
        "1964,    same,  1964-05, A, REVIEW",
        "1964-05, same,  1964,    A, NO_FINDINGS",
        ",        other,        , A, REVIEW",
        ",        same,         , A, NO_FINDINGS"
    })
    void aDismissalReachesOnlyTheSamePartyAndTheUnchangedRecord(
            String bornThen, String company, String bornNow, String programme, Recommendation expected) {
        world.openSanctions.records.add(RECORD);
        directorIsBorn(bornThen);
        server.dismiss(server.investigate());

        world.openSanctions.records.set(0, RECORD.under(programme));
        directorIsBorn(bornNow);

        assertThat(server.recommendation(company.equals("same") ? server.investigate() : investigateOther(bornNow)))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"1968-01-17, 1968-01-17, APPROVED", "1990-03-02, 1968-01-17, REOPENED", "1968, 1968, REOPENED"})
    void aDismissalCoversAnotherSourcesRecordOnlyIfThatIsSurelyTheSamePersons(
            String seenBorn, String unseenBorn, CaseState expected) {
        world.openSanctions.records.add(RECORD.born(seenBorn));
        String id = server.investigate();
        server.dismiss(id);
        server.approve(id);

        world.lists.publish(RECORD.born(unseenBorn));
        server.rerun(id);

        assertThat(server.state(id)).isEqualTo(expected);
    }

    @Test
    void aConfirmationReachesEveryCaseOfThePartyWhicheverSourceRaisedIt() {
        world.openSanctions.records.add(RECORD);
        String first = server.investigate();
        server.dismiss(first);
        server.approve(first);

        world.openSanctions.mode = DOWN;
        world.lists.publish(RECORD);
        server.confirm(server.investigate());
        world.openSanctions.mode = UP;

        assertThat(server.state(first)).isEqualTo(REOPENED);
        assertThat(server.recommendation(first)).isEqualTo(STOP);
        assertThat(server.recommendation(server.investigate())).isEqualTo(STOP);
    }

    @Test
    void aConfirmationReachesAnApprovedCaseThatHadNoHitButNotANamesake() {
        String approved = server.investigate();
        server.approve(approved);
        world.found("990000044", "Vignobles du Ponant SA", person(DIRECTOR, "1991-09"));
        String namesake = server.investigate(byNumber("990000044"));

        world.lists.publish(RECORD);
        server.confirm(investigateOther("1968-01"));

        assertThat(server.state(approved)).isEqualTo(REOPENED);
        assertThat(server.recommendation(approved)).isEqualTo(STOP);
        assertThat(server.report(namesake).version()).isEqualTo(1);
    }

    @Test
    void aConfirmationOutlivesAMoreExactBirthDateAChangedRecordAndAnOutage() {
        world.openSanctions.records.add(RECORD);
        directorIsBorn("1964");
        String id = server.investigate();
        server.confirm(id);

        directorIsBorn("1964-05");
        world.openSanctions.records.set(0, RECORD.under("B"));
        assertThat(server.rerun(id).recommendation()).isEqualTo(STOP);

        world.all.forEach(source -> source.mode = DOWN);
        assertThat(server.rerun(id).recommendation()).isEqualTo(STOP);
    }

    @Test
    void aDismissalThatAConfirmationEndedStaysEndedWhenThatCaseIsErased() {
        world.openSanctions.records.add(RECORD);
        String dismissed = server.investigate();
        server.dismiss(dismissed);
        String confirmed = investigateOther("1968-01");
        server.confirm(confirmed);

        server.cases.erase(confirmed);

        assertThat(server.rerun(dismissed).recommendation()).isEqualTo(REVIEW);
    }

    @Test
    void whileAConfirmationStandsADismissalStaysInItsOwnCase() {
        world.openSanctions.records.add(RECORD);
        server.confirm(server.investigate());
        String second = server.investigate();

        server.dismiss(second);

        assertThat(server.recommendation(second)).isEqualTo(NO_FINDINGS);
        assertThat(server.recommendation(server.investigate())).isEqualTo(STOP);
    }

    @Test
    void aConfirmationThatIsTakenBackStopsNoOtherCase() {
        world.openSanctions.records.add(RECORD);
        String first = server.investigate();
        String second = investigateOther("1968-01");
        server.confirm(first);
        assertThat(server.recommendation(second)).isEqualTo(STOP);

        server.dismiss(first);

        assertThat(server.recommendation(second)).isEqualTo(NO_FINDINGS);
    }

    @Test
    void aVersionThatWasJudgedBeforeAConfirmationIsJudgedAgainBeforeItIsSaved() {
        world.openSanctions.records.add(RECORD);
        String first = server.investigate();
        String second = investigateOther("1968-01");
        server.dismiss(first);
        CaseUpdate clear = server.runner.rejudged(server.cases.load(second).orElseThrow(), null);
        assertThat(clear.next().recommendation()).isEqualTo(NO_FINDINGS);

        world.found("990000044", "Vignobles du Ponant SA", person("Leontine Chastelbrac", "1961-10"));
        world.openSanctions.records.add(political("Leontine Chastelbrac"));
        server.confirm(server.investigate(byNumber("990000044")));

        assertThat(server.runner.save(clear)).isFalse();
    }

    @Test
    void confirmedMediaOutlastsTheSearchAndReachesLaterCases() {
        world.tavily.accuse(DIRECTOR, "https://gazette.example/1");
        String id = server.investigate();
        server.confirm(id);

        world.tavily.articles.clear();

        assertThat(server.rerun(id).findings()).singleElement().matches(lead -> lead.is(Verdict.Kind.CONFIRMED));
        assertThat(server.recommendation(server.investigate())).isEqualTo(REVIEW);
    }

    @Test
    void aDismissedArticleStaysDismissedWhenAnotherProviderFindsItsAddress() {
        world.tavily.accuse(DIRECTOR, "https://gazette.example/1");
        world.gdelt.accuse("Court report: " + DIRECTOR, "http://www.gazette.example/1/?utm_source=feed");
        String id = server.investigate();
        server.dismiss(id);

        world.tavily.mode = DOWN;

        assertThat(server.rerun(id).recommendation()).isEqualTo(NO_FINDINGS);
        assertThat(server.recommendation(server.investigate())).isEqualTo(NO_FINDINGS);
    }

    @Test
    void aFindingOnARecordCanBeDismissedInItsOwnCaseAlone() {
        world.register.entry(NUMBER).status = CompanyStatus.LIQUIDATION;
        String id = server.investigate();

        server.dismiss(id);

        assertThat(server.rerun(id).recommendation()).isEqualTo(NO_FINDINGS);
        assertThat(server.recommendation(server.investigate())).isEqualTo(REVIEW);
        world.register.entry(NUMBER).status = CompanyStatus.INSOLVENT;
        assertThat(server.rerun(id).recommendation()).isEqualTo(REVIEW);
    }

    @Test
    void dismissingThatACompanyIsDissolvedDoesNotPassItsUnreadOfficers() {
        world.change(NUMBER, entry -> {
            entry.status = CompanyStatus.DISSOLVED;
            entry.officers.clear();
        });
        String id = server.investigate();

        server.dismiss(id);

        assertThat(server.recommendation(id)).isEqualTo(INCOMPLETE);
    }

    @ParameterizedTest
    @CsvSource({"true, STOP", "false, REVIEW"})
    void dismissingASonsHitLeavesHisFathersAsItIs(boolean fatherIsConfirmed, Recommendation expected) {
        String father = "Radomir Velkhanov";
        world.register
                .entry(NUMBER)
                .officers
                .set(0, Party.person("Radomir Petr", List.of("Velkhanov"), "Director", "1994-02"));
        world.lists.publish(sanctioned(father).born("1964-05-17"));
        var request = new Submission(
                "FR",
                NUMBER,
                null,
                null,
                null,
                null,
                null,
                List.of(new Submission.DeclaredParty("PERSON", father, null, List.of("Owner"))));
        String id = server.investigate(request);
        List<Finding> hits = server.report(id).findings();
        if (fatherIsConfirmed) {
            server.decide(id, Decision.Kind.CONFIRM, hits.getLast(), null);
        }

        server.decide(id, Decision.Kind.DISMISS, hits.getFirst(), null);

        assertThat(server.recommendation(id)).isEqualTo(expected);
        assertThat(List.of(id, server.investigate(request)))
                .allSatisfy(either -> assertThat(server.report(either).findings())
                        .map(hit -> ((ListHit) hit).subject())
                        .contains(father));
        world.register.entry(NUMBER).officers.set(0, person(DIRECTOR, "1968-01"));
        assertThat(server.rerun(id).recommendation())
                .as("once the son has left")
                .isEqualTo(expected);
    }

    @Test
    void aDismissedWeakMatchDoesNotCoverACloserOneOnANameThatWasLearnedSince() {
        world.openSanctions.records.add(Listed.resemblingEveryone("Apolline Velkhanova"));
        String id = server.investigate();
        server.dismiss(id);
        server.approve(id);
        world.register
                .entry(NUMBER)
                .officers
                .set(0, Party.person("Apolline", List.of("Verdurier", "Velkhanova"), "Director", "1968-01"));

        assertThat(server.rerun(id).recommendation()).isEqualTo(REVIEW);
        assertThat(server.state(id)).isEqualTo(REOPENED);
    }

    @Test
    void aConfirmationFollowsItsPartyToAnotherSpellingDuringAnOutageAndCanBeTakenBackThere() {
        world.openSanctions.records.add(sanctioned("Radomir Velkhanov"));
        world.northData.entry(NUMBER).officers.add(person("Radomir Velkhanov", null));
        world.register
                .entry(NUMBER)
                .officers
                .add(Party.person("Radomir Petr", List.of("Velkhanov"), "Director", "1964-05"));
        world.register.mode = DOWN;
        String id = server.investigate();
        server.confirm(id);

        world.register.mode = UP;
        world.openSanctions.mode = DOWN;
        server.workAfter(MINUTE);
        assertThat(server.recommendation(id)).isEqualTo(STOP);

        server.dismiss(id);
        assertThat(server.report(id).findings()).isEmpty();
    }

    private void directorIsBorn(String date) {
        world.change(NUMBER, entry -> entry.officers.set(0, person(DIRECTOR, date)));
    }
}
