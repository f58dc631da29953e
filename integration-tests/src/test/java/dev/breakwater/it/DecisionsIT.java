package dev.breakwater.it;

import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static dev.breakwater.it.RunningServer.NO_LISTS;
import static dev.breakwater.it.RunningServer.NO_OVERDUE_CALLS;
import static dev.breakwater.it.RunningServer.NO_RETRIES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Decisions through the API. Each test erases its cases, since a dismissal would reach the next one's. */
class DecisionsIT extends OnSandbox {
    @TempDir
    static Path data;

    private static RunningServer server;

    @BeforeAll
    static void start() throws IOException {
        server = RunningServer.on(
                SANDBOX,
                NO_RETRIES,
                NO_OVERDUE_CALLS,
                NO_LISTS,
                "data=" + data,
                "checks.required=identity,parties,sanctions,pep,media",
                "sources.*.breaker.failures=1000");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @AfterEach
    void eraseEveryCase() {
        server.listed("")
                .forEach(
                        id -> server.send(server.to("/api/investigations/" + id).DELETE()));
    }

    @Test
    void aSanctionsHitBlocksApprovalUntilItIsDismissed() {
        Report first = server.investigate(Invented.SANCTIONED_DIRECTOR);
        String asWritten = server.get(path(first) + "/versions/1").body();
        assertThat(parsed(decide(first, "APPROVE", ""), 409).get("detail").asText())
                .contains("undecided");

        parsed(decideHit(first, "DISMISS"), 201);
        parsed(decide(first, "APPROVE", ""), 201);

        Report second = server.report(first.id());
        assertThat(second.recommendation()).isEqualTo(Recommendation.NO_FINDINGS);
        assertThat(second.findings()).isEmpty();
        assertThat(second.dismissed())
                .singleElement()
                .satisfies(hit -> assertThat(hit.verdict().by()).isEqualTo("one"));
        assertThat(server.get(path(first) + "/versions/1").body()).isEqualTo(asWritten);
        assertThat(trail(first)).containsExactly("DISMISS", "APPROVE");
        assertThat(server.listed("decision=APPROVED")).containsExactly(first.id());
        assertThat(server.listed("undecided=true")).isEmpty();
    }

    @Test
    void aConfirmedHitStopsTheCaseThroughRerunsAndOutages() {
        Report first = server.investigate(Invented.SANCTIONED_DIRECTOR);
        parsed(decideHit(first, "CONFIRM"), 201);

        assertThat(server.rerun(first.id()).recommendation()).isEqualTo(Recommendation.STOP);
        SANDBOX.set("opensanctions", Mode.FAIL);
        assertThat(server.rerun(first.id()).recommendation()).isEqualTo(Recommendation.STOP);
        SANDBOX.reset();
        Report newest = server.rerun(first.id());
        assertThat(parsed(decide(newest, "APPROVE", ""), 409).get("detail").asText())
                .contains("confirmed");
        parsed(decide(newest, "REJECT", ""), 201);
    }

    @Test
    void aDismissalReachesLaterCasesUntilSomeoneConfirmsTheHit() {
        Report first = server.investigate(Invented.SANCTIONED_DIRECTOR);
        parsed(decideHit(first, "DISMISS"), 201);
        parsed(decide(first, "APPROVE", ""), 201);

        Report later = server.investigate(Invented.SANCTIONED_DIRECTOR);
        assertThat(later.recommendation()).isEqualTo(Recommendation.NO_FINDINGS);
        assertThat(later.dismissed().getFirst().verdict().investigation()).isEqualTo(first.id());

        parsed(decideHit(later, "CONFIRM"), 201);
        assertThat(server.report(first.id()).recommendation()).isEqualTo(Recommendation.STOP);
        assertThat(trail(first)).containsExactly("DISMISS", "APPROVE", "LAPSE", "REOPEN");
        assertThat(server.json(path(first) + "/decisions")
                        .at("/confirmedElsewhere/0/investigation")
                        .asText())
                .isEqualTo(later.id());
    }

    @Test
    void aConfirmationAndTheJobsThatCarryItToOtherCasesAreStoredTogetherOrNotAtAll() {
        Report first = server.investigate(Invented.SANCTIONED_DIRECTOR);
        parsed(decideHit(first, "DISMISS"), 201);
        Report later = server.investigate(Invented.SANCTIONED_DIRECTOR);

        parsed(confirmWhileRefusing("job", first, later), 503);

        assertThat(trail(later)).isEmpty();
        assertThat(trail(first)).containsExactly("DISMISS");
    }

    @Test
    @Tag("slow")
    void aCaseThatCannotBeSavedDuringAConfirmationFollowsItLater() {
        Report first = server.investigate(Invented.SANCTIONED_DIRECTOR);
        parsed(decideHit(first, "DISMISS"), 201);
        Report later = server.investigate(Invented.SANCTIONED_DIRECTOR);

        parsed(confirmWhileRefusing("report_version", first, later), 201);

        await().atMost(Duration.ofSeconds(45)).until(() -> trail(first), List.of("DISMISS", "LAPSE")::equals);
        assertThat(server.report(first.id()).recommendation()).isEqualTo(Recommendation.STOP);
    }

    @Test
    @Tag("slow")
    void noCaseThatIsSavedDuringAConfirmationKeepsTheEndedDismissal() {
        for (int round = 0; round < 5; round++) {
            eraseEveryCase();
            Report first = server.investigate(Invented.SANCTIONED_DIRECTOR);
            parsed(decideHit(first, "DISMISS"), 201);
            Report confirming = server.investigate(Invented.SANCTIONED_DIRECTOR);
            var ended = new AtomicInteger();

            atOnce(24, () -> {
                server.investigate(Invented.SANCTIONED_DIRECTOR);
                return ended.incrementAndGet() == 1 ? parsed(decideHit(confirming, "CONFIRM"), 201) : "";
            });

            assertThat(server.listed("recommendation=NO_FINDINGS")).isEmpty();
        }
    }

    @Test
    void aChangedRecordEndsItsDismissalAndReopensTheCase() {
        Report first = server.investigate(Invented.SANCTIONED_DIRECTOR);
        parsed(decideHit(first, "DISMISS"), 201);
        parsed(decide(first, "APPROVE", ""), 201);
        assertThat(server.rerun(first.id()).findings()).isEmpty();
        assertThat(server.listed("decision=APPROVED")).containsExactly(first.id());

        String sameReply = server.get(
                        path(first) + "/evidence/" + first.findings().getFirst().evidence())
                .body();
        reply("/opensanctions", okJson(sameReply.replace("1964-05-17", "1964-05-18")));

        assertThat(server.rerun(first.id()).recommendation()).isEqualTo(Recommendation.REVIEW);
        assertThat(server.listed("decision=REOPENED&undecided=true")).containsExactly(first.id());
    }

    @Test
    void aSanctionsGapBlocksApprovalWhateverIsAcknowledgedOrDismissed() {
        Report first = server.investigate(Invented.SANCTIONED_DIRECTOR);
        SANDBOX.set("opensanctions", Mode.FAIL);
        Report down = server.rerun(first.id());

        parsed(decideHit(down, "DISMISS"), 201);

        assertThat(status(server.report(first.id()), CheckId.SANCTIONS)).isEqualTo(Check.Status.NOT_ASSESSED);
        assertThat(server.healing(first.id())).as("it still waits").isEqualTo("WAITING");
        assertThat(parsed(decide(down, "APPROVE", ",'acknowledgement':'Seen.'"), 409)
                        .get("detail")
                        .asText())
                .contains("gap");
    }

    @Test
    void anotherRequiredGapNeedsAWrittenAcknowledgementAndALaterFindingReopens() {
        Stream.of("tavily", "brightdata", "gdelt").forEach(source -> SANDBOX.set(source, Mode.FAIL));
        Report first = server.investigate(Invented.ADVERSE_MEDIA);
        assertThat(parsed(decide(first, "APPROVE", ",'acknowledgement':' '"), 400)
                        .get("field")
                        .asText())
                .isEqualTo("acknowledgement");
        assertThat(parsed(decide(first, "APPROVE", ",'acknowledgement':'Searched by hand.'"), 201)
                        .get("acknowledgement")
                        .asText())
                .isEqualTo("Searched by hand.");

        SANDBOX.reset();
        server.rerun(first.id());

        assertThat(trail(first)).containsExactly("APPROVE", "REOPEN");
    }

    @Test
    void aDecisionOnAnOutdatedVersionIsRefused() {
        Report first = server.investigate(Invented.CLEAN);
        server.rerun(first.id());

        assertThat(parsed(decide(first, "APPROVE", ""), 409).get("detail").asText())
                .contains("version 2");
        assertThat(trail(first)).isEmpty();
    }

    @Test
    void nobodyOverrulesADecisionThatTheyHaveNotSeen() {
        Report report = server.investigate(Invented.CLEAN);
        parsed(decide(report, "REJECT", ",'decision':'OPEN'"), 201);

        assertThat(parsed(decide(report, "APPROVE", ",'decision':'OPEN'"), 409)
                        .get("detail")
                        .asText())
                .contains("REJECTED");
        parsed(decide(report, "APPROVE", ",'decision':'REJECTED'"), 201);
    }

    @ParameterizedTest
    @CsvSource({"DE 990 000 031", "hrb 990003", "Onboarding 7", "nebelhorn"})
    void theQueueFindsACaseByWhatAnalystsType(String typed) {
        server.investigate(Invented.BRITISH);
        Report report = server.investigate(
                "{'country':'DE','registrationNumber':'HRB 990003 Hamburg','vatNumber':'DE990000031','reference':'onboarding-7'}");

        assertThat(server.listed("search=" + URLEncoder.encode(typed, UTF_8))).containsExactly(report.id());
    }

    @Test
    void ofManyWhoDecideOneHitAtOnceOnlyTheFirstIsRecorded() {
        Report report = server.investigate(Invented.PEP);
        var analysts = new AtomicInteger();

        List<Integer> statuses = atOnce(
                8,
                () -> post(
                                report,
                                "{'kind':'DISMISS','version':1,'reason':'r','name':'%d','hit':'%s'}"
                                        .formatted(
                                                analysts.incrementAndGet(),
                                                report.findings().getFirst().id()))
                        .statusCode());

        assertThat(statuses).containsOnly(201, 409).containsOnlyOnce(201);
        assertThat(server.report(report.id()).version()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'kind':'REOPEN','version':1,'reason':'r','name':'n'}             | kind",
                "{'kind':'REJECT','version':1,'reason':'\\u200b ','name':'n'}      | reason",
                "{'kind':'REJECT','version':1,'reason':'a\\u0000','name':'n'}      | reason",
                "{'kind':'REJECT','version':1,'reason':'r'}                        | name",
                "{'kind':'REJECT','reason':'r','name':'n'}                         | version",
                "{'kind':'REJECT','version':2,'reason':'r','name':'n'}             | version",
                "{'kind':'DISMISS','version':1,'reason':'r','name':'n'}            | hit",
                "{'kind':'DISMISS','version':1,'reason':'r','name':'n','hit':'no'} | hit"
            })
    void aDecisionThatLacksSomethingNamesIt(String order, String field) {
        Report report = server.investigate(Invented.PEP);

        assertThat(parsed(post(report, order), 400).get("field").asText()).isEqualTo(field);
        assertThat(trail(report)).isEmpty();
    }

    private static HttpResponse<String> decideHit(Report seen, String kind) {
        return decide(
                seen,
                kind,
                ",'hit':'%s'".formatted(seen.allFindings().getFirst().id()));
    }

    /** Confirms one case's hit while the table takes no row for another case. */
    private static HttpResponse<String> confirmWhileRefusing(String table, Report refused, Report confirmed) {
        Jdbi store = Jdbi.create("jdbc:sqlite:" + data.resolve("sandbox.db"));
        store.useHandle(handle -> handle.execute(
                "create trigger refusal before insert on %s when new.investigation_id = '%s' begin select raise(abort, 'no'); end"
                        .formatted(table, refused.id())));
        try {
            return decideHit(confirmed, "CONFIRM");
        } finally {
            store.useHandle(handle -> handle.execute("drop trigger refusal"));
        }
    }

    private static HttpResponse<String> decide(Report seen, String kind, String more) {
        return post(
                seen,
                "{'kind':'%s','version':%d,'reason':'Checked.','name':'one'%s}".formatted(kind, seen.version(), more));
    }

    private static HttpResponse<String> post(Report report, String order) {
        return server.post(path(report) + "/decisions", order.replace('\'', '"'));
    }

    private static List<String> trail(Report report) {
        return server.trail(report.id());
    }

    private static String path(Report report) {
        return "/api/investigations/" + report.id();
    }
}
