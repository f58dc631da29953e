package dev.breakwater.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.WireMock;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.support.Json;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What becomes of the work that nobody waits for, whoever runs it. */
abstract class RunnerContract extends OnSandbox {
    static final String CASES = "/api/investigations";
    static final Duration PATIENCE = Duration.ofSeconds(60);

    /** Each runner starts one, with {@link #settings}. */
    static RunningServer server;

    static Stream<String> settings() {
        return Stream.of(
                "overdue.enabled=false",
                "healing.retry-after=PT0.5S",
                "sources.opensanctions.breaker.delay=PT1S",
                "webhook.breaker.delay=PT0.5S",
                "webhook.url=" + SANDBOX.url() + "/hook",
                "webhook.secret=whsec_" + Base64.getEncoder().encodeToString(new byte[32]));
    }

    @BeforeEach
    void takeWebhooks() {
        reply("/hook", WireMock.noContent());
    }

    /** So that no test sees another's calls. */
    @AfterEach
    void finishAllWork() {
        repairEverySource();
        takeWebhooks();
        server.resetSources();
        await().atMost(PATIENCE)
                .untilAsserted(() ->
                        assertThat(server.samples("breakwater_waiting_work")).containsOnly(0.0));
    }

    @Test
    void anAcceptedCaseGetsOneReportFromOnePass() {
        String id = accept(server, Invented.PEP);

        assertThat(firstReport(id).recommendation()).isEqualTo(Recommendation.REVIEW);
        assertThat(server.report(id).version()).isEqualTo(1);
        assertThat(calls("/registry-fr")).hasSize(1);
    }

    @Test
    void aBatchRunsEachRowOnceAndCountsTheRest() {
        String batch = startBatch(server, "FR,990000010,\nFR,990000028,\nFR,990000010,\nFR,123,\n");

        JsonNode done = ended(batch);

        assertThat(Stream.of("rows", "finished", "duplicates", "errors")
                        .map(count -> done.get(count).asInt()))
                .containsExactly(4, 2, 1, 1);
        assertThat(server.json("/api/batches/" + batch + "/rows").toString()).contains("NO_FINDINGS", "STOP");
        assertThat(calls("/registry-fr")).hasSize(2);
    }

    @Test
    void aCancelledBatchFinishesWhatHasBegunAndBeginsNoMore() {
        SANDBOX.set("opensanctions", Mode.SLOW);
        String batch = startBatch(server, rows(150));
        await().atMost(PATIENCE).until(() -> !calls("/registry-fr").isEmpty());

        server.post("/api/batches/" + batch + "/cancel", "");
        SANDBOX.set("opensanctions", Mode.RECOVER);

        JsonNode done = ended(batch);
        assertThat(done.get("status").asText()).isEqualTo("CANCELLED");
        assertThat(done.get("cancelled").asInt())
                .isPositive()
                .isEqualTo(150 - done.get("finished").asInt());
        assertThat(calls("/registry-fr")).hasSize(done.get("finished").asInt());
    }

    @Test
    void casesBehindAnOpenBreakerAreFinishedWithCallsToThatSourceAlone() {
        SANDBOX.set("opensanctions", Mode.FAIL);
        List<String> ids = Stream.generate(() -> accept(server, Invented.NAMESAKE_IN_LYON))
                .limit(12)
                .toList();
        assertThat(ids).allMatch(id -> firstReport(id).recommendation() == Recommendation.INCOMPLETE);
        await().until(() -> server.breakerGauge("opensanctions") != 0);

        SANDBOX.set("opensanctions", Mode.RECOVER);

        assertThat(ids).map(server::healed).allMatch(report -> report.complete() && report.version() == 2);
        assertThat(calls("/registry-fr")).hasSize(12);
    }

    @Test
    void eachVersionIsAnnouncedOnceTheReceiverIsBack() {
        reply("/hook", WireMock.serverError());
        String id = server.investigate(Invented.GERMAN).id();
        server.rerun(id);
        await().atMost(PATIENCE).until(() -> calls("/hook").size() >= 2);

        reply("/hook", WireMock.noContent());

        await().atMost(PATIENCE)
                .until(() ->
                        server.samples("breakwater_waiting_work", "webhook").getFirst() == 0);
        assertThat(SANDBOX.wireMock().getAllServeEvents())
                .filteredOn(event -> event.getResponse().getStatus() == 204)
                .extracting(event -> event.getRequest().getHeader("webhook-id"))
                .containsExactlyInAnyOrder("msg_" + id + "_1", "msg_" + id + "_2");
    }

    static String accept(RunningServer on, Invented company) {
        HttpResponse<String> reply = on.post(CASES, StoreContract.body(company), "Prefer", "respond-async");
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(202);
        return idOf(reply);
    }

    static String startBatch(RunningServer on, String rows) {
        HttpResponse<String> reply =
                on.upload("/api/batches", ("country,registrationNumber,name\n" + rows).getBytes(UTF_8));
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(202);
        return idOf(reply);
    }

    /** Each under a name of its own, or they would be duplicates. */
    static String rows(int count) {
        return IntStream.range(0, count)
                .mapToObj(row -> "FR,%s,Customer %d\n".formatted(Invented.NAMESAKE_IN_LYON.number, row))
                .collect(joining());
    }

    static JsonNode ended(String batch) {
        return await().atMost(PATIENCE)
                .until(
                        () -> server.json("/api/batches/" + batch),
                        now -> !now.get("status").asText().equals("RUNNING"));
    }

    static Report firstReport(String id) {
        String first = CASES + "/" + id + "/versions/1";
        await().atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .until(() -> server.get(first).statusCode() == 200);
        return Json.read(server.get(first).body().getBytes(UTF_8), Report.class);
    }

    static String idOf(HttpResponse<String> reply) {
        return reply.headers().firstValue("Location").orElseThrow().replaceFirst(".*/", "");
    }
}
