package dev.breakwater.it;

import static com.github.tomakehurst.wiremock.client.WireMock.containing;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.urlMatching;
import static dev.breakwater.api.report.CheckId.SANCTIONS;
import static dev.breakwater.it.RunningServer.NO_LISTS;
import static dev.breakwater.it.RunningServer.NO_OVERDUE_CALLS;
import static dev.breakwater.it.RunningServer.NO_RETRIES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.github.tomakehurst.wiremock.client.WireMock;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A hit can rest on more than a name. What it rests on is looked up, and losing it clears nothing. */
@Tag("slow")
class ScreeningGroundsIT extends OnSandbox {
    private static final String LEI = Invented.CLEAN.lei().orElseThrow();
    private static final String[] OFAC = {"lists.enabled=ofac-sdn", "lists.refresh=PT0.3S"};
    private static final String STRANGER = "<sdnEntry><uid>1</uid><lastName>Okrand Tankers</lastName></sdnEntry>";

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anLeiFromGleifIsLookedUpAndItsHitOutlastsAnOutageOfGleif(boolean openSanctionsIsUp) throws IOException {
        SANDBOX.set("opensanctions", openSanctionsIsUp ? Mode.RECOVER : Mode.FAIL);
        publish(2, withLei("Ferrovane Export"));
        try (var server = RunningServer.on(SANDBOX, NO_RETRIES, NO_OVERDUE_CALLS, OFAC[0], OFAC[1])) {
            awaitEntries(server, 2);
            Report report = server.investigate(Invented.CLEAN);
            assertThat(report.findings()).extracting(Finding::kind).containsExactly(Finding.Kind.SANCTIONS_CONFIRMED);
            assertThat(bodiesSentTo("/opensanctions"))
                    .as("the LEI goes with the name, in one paid query")
                    .containsOnlyOnce(LEI)
                    .containsOnlyOnce(Invented.CLEAN.legalName);

            SANDBOX.set("gleif", Mode.FAIL);
            assertThat(server.rerun(report.id()).recommendation()).isEqualTo(Recommendation.STOP);

            SANDBOX.set("gleif", Mode.RECOVER);
            publish(1, STRANGER.replace("1", "3") + STRANGER.replace("1", "4"));
            awaitEntries(server, 3);
            assertThat(status(server.rerun(report.id()), SANCTIONS)).isEqualTo(Check.Status.PASSED);
        }
    }

    @Test
    void anLeiThatTheListsCouldNotLookUpIsNotedAndLookedUpWhenTheyArrive() throws IOException {
        reply("/lists/ofac-sdn", WireMock.serverError());
        try (var server = RunningServer.on(
                SANDBOX, OFAC[0], OFAC[1], "healing.retry-after=PT0.5S", "sources.lists.breaker.delay=PT0.5S")) {
            Report report = server.investigate(Invented.CLEAN);
            assertThat(attempts(report, SANCTIONS)).contains("opensanctions ANSWERED", "lists UNAVAILABLE");

            publish(1, withLei("Ferrovane Export"));
            await().atMost(Duration.ofSeconds(20))
                    .until(() -> server.report(report.id()).recommendation() == Recommendation.STOP);
        }
    }

    @Test
    void aHitOfOpenSanctionsByLeiStaysUntilItIsAskedAboutThatLeiAgain() throws IOException {
        try (var server = RunningServer.on(SANDBOX, NO_RETRIES, NO_OVERDUE_CALLS, NO_LISTS)) {
            SANDBOX.set("registry-fr", Mode.FAIL);
            SANDBOX.set("northdata", Mode.FAIL);
            listAtOpenSanctionsByLei();
            Report report = server.investigate(Invented.CLEAN);
            assertThat(report.recommendation()).isEqualTo(Recommendation.STOP);

            SANDBOX.reset();
            SANDBOX.set("gleif", Mode.FAIL);
            listAtOpenSanctionsByLei();
            assertThat(server.rerun(report.id()).recommendation()).isEqualTo(Recommendation.STOP);
            assertThat(bodiesSentTo("/opensanctions"))
                    .as("the case remembers its LEI")
                    .contains(LEI);

            SANDBOX.reset();
            assertThat(server.rerun(report.id()).recommendation()).isEqualTo(Recommendation.NO_FINDINGS);
        }
    }

    @Test
    void turningAListOffClearsNoneOfItsHits(@TempDir Path data) throws IOException {
        SANDBOX.set("opensanctions", Mode.FAIL);
        String id;
        try (var server =
                RunningServer.on(SANDBOX, NO_RETRIES, NO_OVERDUE_CALLS, "lists.enabled=ofac-sdn", "data=" + data)) {
            awaitEntries(server, 1);
            id = server.investigate(Invented.SANCTIONED_DIRECTOR).id();
        }
        try (var server = RunningServer.on(SANDBOX, NO_RETRIES, NO_OVERDUE_CALLS, "lists.enabled=un", "data=" + data)) {
            awaitEntries(server, 1);
            assertThat(status(server.rerun(id), SANCTIONS)).isEqualTo(Check.Status.FLAGGED);
        }
    }

    private static void listAtOpenSanctionsByLei() {
        SANDBOX.wireMock()
                .stubFor(post(urlMatching("/opensanctions.*"))
                        .withRequestBody(containing(LEI))
                        .willReturn(json("""
                                {'responses':{'q1':{'query':{'properties':{'name':['%s']}},'results':[
                                  {'id':'x','caption':'Ferrovane Export','score':0.95,'match':true,
                                   'properties':{'topics':['sanction'],'leiCode':['%s']}}]}}}""".formatted(Invented.CLEAN.legalName, LEI))));
    }

    private static String withLei(String name) {
        return """
                <sdnEntry><uid>2</uid><lastName>%s</lastName>
                <idList><id><idType>Legal Entity Number</idType><idNumber>%s</idNumber></id></idList></sdnEntry>""".formatted(name, LEI);
    }

    private static void publish(int daysAgo, String entries) {
        String day = LocalDate.now(ZoneOffset.UTC).minusDays(daysAgo).format(DateTimeFormatter.ofPattern("MM/dd/uuuu"));
        reply(
                "/lists/ofac-sdn",
                WireMock.ok("<sdnList><Publish_Date>%s</Publish_Date>%s</sdnList>".formatted(day, STRANGER + entries)));
    }

    private static void awaitEntries(RunningServer server, double entries) {
        await().until(() -> server.samples("breakwater_list_entries").contains(entries));
    }
}
