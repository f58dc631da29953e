package dev.breakwater.it;

import static dev.breakwater.api.report.CheckId.IDENTITY;
import static dev.breakwater.api.report.CheckId.MEDIA;
import static dev.breakwater.api.report.CheckId.SANCTIONS;
import static dev.breakwater.it.RunningServer.NO_LISTS;
import static dev.breakwater.it.RunningServer.NO_OVERDUE_CALLS;
import static dev.breakwater.it.RunningServer.NO_RETRIES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.client.WireMock;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Calls, passes and outages that overlap in time. */
@Tag("slow")
class OverlapIT extends OnSandbox {
    private static final String SOON = "healing.retry-after=PT0.5S";

    @Test
    void anOlderAnswerThatIsSavedLastClearsNothing() throws IOException {
        try (var server = RunningServer.on(SANDBOX, NO_RETRIES, NO_OVERDUE_CALLS, NO_LISTS)) {
            String id = server.investigate(Invented.CLEAN).id();
            SANDBOX.reset();
            reply("/vies", WireMock.serverError().withFixedDelay(3000));
            CompletableFuture<Report> slow =
                    CompletableFuture.supplyAsync(() -> server.rerun(id), Thread::startVirtualThread);
            await().until(() -> calls("/opensanctions").size() == 2);
            reply("/vies", WireMock.serverError());
            reply("/opensanctions", listing("'leiCode':[]"));

            assertThat(server.rerun(id).recommendation()).isEqualTo(Recommendation.REVIEW);
            assertThat(slow.join().version()).isEqualTo(3);
            assertThat(slow.join().recommendation()).isEqualTo(Recommendation.REVIEW);
        }
    }

    @Test
    void aBurstOfThrottledCallsDelaysHealingNoMoreThanOneWould() throws IOException {
        try (var server = RunningServer.on(SANDBOX, NO_LISTS, "healing.retry-after=PT2S")) {
            reply("/tavily", WireMock.status(429).withHeader("Retry-After", "1").withFixedDelay(700));
            List<Report> reports = atOnce(4, () -> server.investigate(Invented.CLEAN));
            SANDBOX.reset();

            await().atMost(Duration.ofSeconds(20))
                    .until(() -> reports.stream()
                            .allMatch(report -> server.healing(report.id()).equals("NONE")));
        }
    }

    @Test
    void theHealerRestsWhileAnotherCallersProbeHangs() throws IOException {
        try (var server = RunningServer.on(
                SANDBOX,
                NO_LISTS,
                "healing.retry-after=PT3S",
                "sources.opensanctions.breaker.delay=PT0.3S",
                "sources.opensanctions.timeout=PT6S")) {
            server.investigate(Invented.GERMAN);
            SANDBOX.set("opensanctions", Mode.FAIL);
            atOnce(5, () -> server.investigate(Invented.GERMAN));
            SANDBOX.set("opensanctions", Mode.HANG);
            await().until(() -> server.breakerGauge("opensanctions") == 2);

            server.investigate(Invented.GERMAN);

            assertThat(server.samples("breakwater_source_calls_total", "opensanctions", "BREAKER_OPEN"))
                    .singleElement()
                    .satisfies(rejected -> assertThat(rejected).isLessThan(50));
        }
    }

    @Test
    void aSlowSuccessDoesNotEndTheOutageOfAnOpenBreaker() throws IOException {
        try (var server = RunningServer.on(SANDBOX, NO_RETRIES, NO_OVERDUE_CALLS, NO_LISTS)) {
            server.investigate(Invented.GERMAN);
            SANDBOX.reset();
            reply("/opensanctions", listing("'leiCode':[]").withFixedDelay(3000));
            CompletableFuture<Report> slow = CompletableFuture.supplyAsync(
                    () -> server.investigate(Invented.GERMAN), Thread::startVirtualThread);
            await().until(() -> !calls("/opensanctions").isEmpty());
            reply("/opensanctions", WireMock.serverError());
            atOnce(5, () -> server.investigate(Invented.GERMAN));
            slow.join();

            String later = server.investigate(Invented.GERMAN).id();

            assertThat(server.json("/api/outages").at("/items/0/investigations"))
                    .extracting(JsonNode::asText)
                    .contains(later);
        }
    }

    @Test
    void aQueueForAHealthySourceSendsNobodyToTheNextTier() throws IOException {
        try (var server = RunningServer.on(
                SANDBOX, NO_RETRIES, NO_OVERDUE_CALLS, NO_LISTS, "sources.registry-fr.concurrency=2")) {
            reply("/registry-fr", json("{'results':[],'total_results':0}").withFixedDelay(200));
            String request = "{'country':'FR','registrationNumber':'%s'}".formatted(unknownCompany(1));
            atOnce(
                    2,
                    () -> IntStream.range(0, 11)
                            .mapToObj(i -> server.investigate(request))
                            .toList());

            assertThat(atOnce(24, () -> server.investigate(request)))
                    .allSatisfy(report -> assertThat(attempts(report, IDENTITY)).startsWith("registry-fr NOT_FOUND"));
        }
    }

    @Test
    void healingFromOneSourceWaitsForNoOtherThatHangs() throws IOException {
        try (var server = RunningServer.on(SANDBOX, NO_LISTS, SOON, "sources.*.timeout=PT60S")) {
            IntStream.range(0, 21).forEach(i -> server.investigate(Invented.CLEAN));
            SANDBOX.set("tavily", Mode.HANG);
            SANDBOX.set("registry-fr", Mode.FAIL);
            SANDBOX.set("northdata", Mode.FAIL);
            String id = server.investigate(
                            "{'country':'FR','registrationNumber':'990000036','name':'Transit Boréal SAS'}")
                    .id();
            SANDBOX.set("registry-fr", Mode.RECOVER);

            await().atMost(Duration.ofSeconds(15))
                    .until(() -> status(server.report(id), SANCTIONS) == Check.Status.FLAGGED);
            assertThat(attempts(server.report(id), MEDIA))
                    .contains("tavily PENDING")
                    .doesNotContain("tavily TIMED_OUT");
        }
    }

    /** A reply in which the first name, the company's, matches a sanctioned record. */
    private static ResponseDefinitionBuilder listing(String identifiers) {
        return json("""
                {'responses':{'q1':{'status':200,'total':{'value':1},'query':{'properties':{'name':['Lanterne Bleue SAS','Lanterne Bleue','Lanterne']}},
                 'results':[{'id':'x','caption':'Lanterne','score':1.0,'match':true,
                   'properties':{'topics':['sanction'],%s}}]}}}""".formatted(identifiers));
    }
}
