package dev.breakwater.it;

import static dev.breakwater.api.report.CheckId.IDENTITY;
import static dev.breakwater.api.report.CheckId.PARTIES;
import static dev.breakwater.api.report.CheckId.SANCTIONS;
import static dev.breakwater.api.report.CheckId.VAT;
import static dev.breakwater.it.RunningServer.NO_LISTS;
import static dev.breakwater.it.RunningServer.NO_OVERDUE_CALLS;
import static dev.breakwater.it.RunningServer.NO_RETRIES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.support.Json;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import dev.breakwater.sandbox.Sandbox;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Reports that finish themselves. No test sends any traffic after the source has recovered. */
class HealingIT extends OnSandbox {
    private static final String SOON = "healing.retry-after=PT0.5S";

    @Test
    void twoHundredOpenReportsAreFinishedWithCallsToThatSourceAlone() throws IOException {
        try (var server = RunningServer.on(SANDBOX, NO_LISTS, "sources.opensanctions.breaker.delay=PT12S")) {
            SANDBOX.set("opensanctions", Mode.FAIL);
            IntStream.range(0, 200).forEach(i -> server.investigate(Invented.NAMESAKE_IN_LYON));
            assertThat(server.listed("recommendation=INCOMPLETE&healing=WAITING&limit=500"))
                    .hasSize(200);
            SANDBOX.reset();

            await().atMost(Duration.ofSeconds(25)).until(() -> server.breakerGauge("opensanctions") == 0);
            await().atMost(Duration.ofSeconds(15))
                    .until(() -> server.listed("complete=true&limit=500").size() == 200);

            assertThat(calls("/")).hasSameSizeAs(calls("/opensanctions")).hasSize(200);
            Report finished = server.report(server.listed("").getFirst());
            assertThat(finished.version()).isEqualTo(2);
            assertThat(finished.changes())
                    .extracting(Report.Change::summary)
                    .contains("The recommendation was INCOMPLETE, and is now NO_FINDINGS.");
        }
    }

    @Test
    void officersThatAreLearnedLaterAreScreenedAndALowerTiersAnswerIsUpgraded() throws IOException {
        try (var server = RunningServer.on(SANDBOX, NO_LISTS, SOON, "sources.*.breaker.delay=PT1S")) {
            SANDBOX.set("registry-fr", Mode.FAIL);
            Report fromNorthData = server.investigate(Invented.CLEAN);
            SANDBOX.set("northdata", Mode.FAIL);
            Report blind =
                    server.investigate("{'country':'FR','registrationNumber':'990000036','name':'Transit Boréal SAS'}");
            assertThat(blind.recommendation()).isEqualTo(Recommendation.INCOMPLETE);
            SANDBOX.set("registry-fr", Mode.RECOVER);

            Report finished = server.healed(blind.id());
            assertThat(finished.findings()).extracting(Finding::subject).containsExactly("RADOMIR VELKHANOV");
            assertThat(finished.complete()).isTrue();
            assertThat(finished.changes()).extracting(Report.Change::summary).contains("New party: RADOMIR VELKHANOV");
            assertThat(fromNorthData.checks().get(IDENTITY).source()).isEqualTo("northdata");
            assertThat(server.healed(fromNorthData.id()).checks().get(IDENTITY).source())
                    .isEqualTo("registry-fr");
            assertThat(server.get("/api/investigations/" + blind.id() + "/versions/1")
                            .body())
                    .isEqualTo(new String(Json.write(blind), UTF_8));
        }
    }

    @Test
    void aFindingStaysWhileItsSourceIsDownAndGoesOnlyWhenThatSourceClearsIt() throws IOException {
        try (var server =
                RunningServer.on(SANDBOX, NO_RETRIES, NO_OVERDUE_CALLS, NO_LISTS, "sources.*.breaker.failures=1000")) {
            for (Invented company : List.of(
                    Invented.SANCTIONED,
                    Invented.SANCTIONED_DIRECTOR,
                    Invented.DISSOLVED,
                    Invented.ADVERSE_MEDIA,
                    Invented.PEP)) {
                SANDBOX.reset();
                Report first = server.investigate(company);
                Random random = new Random(company.number.hashCode());
                for (int i = 0; i < 12; i++) {
                    Sandbox.sources()
                            .forEach(source -> SANDBOX.set(source, random.nextBoolean() ? Mode.FAIL : Mode.RECOVER));
                    Report next = server.rerun(first.id());
                    assertThat(next.recommendation()).isEqualTo(first.recommendation());
                    assertThat(next.findings()).anyMatch(first.findings().getFirst()::repeats);
                }
            }
            SANDBOX.reset();
            Report listed = server.investigate(Invented.ADVERSE_MEDIA);
            reply("/tavily", json("{'results':[]}"));

            assertThat(server.rerun(listed.id())).satisfies(cleared -> {
                assertThat(cleared.findings()).isEmpty();
                assertThat(cleared.changes())
                        .anyMatch(change -> change.summary().startsWith("Cleared by tavily"));
            });
        }
    }

    @Test
    void theLastStoredAnswerGivesNamesToScreenAndLeavesTheGapOpen() throws IOException {
        try (var server = RunningServer.on(SANDBOX, NO_RETRIES, NO_OVERDUE_CALLS, NO_LISTS)) {
            Report earlier = server.investigate(Invented.SANCTIONED_DIRECTOR);
            SANDBOX.set("registry-fr", Mode.FAIL);
            SANDBOX.set("northdata", Mode.FAIL);

            Report report = server.investigate(Invented.SANCTIONED_DIRECTOR);

            assertThat(report.company()).isEqualTo(earlier.company());
            assertThat(attempts(report, IDENTITY)).endsWith("gleif NOT_FOUND", "stored ANSWERED");
            assertThat(List.of(IDENTITY, PARTIES)).allSatisfy(check -> {
                assertThat(status(report, check)).isEqualTo(Check.Status.NOT_ASSESSED);
                assertThat(report.checks().get(check).reason()).contains("0 h 0 min ago", earlier.id());
            });
            assertThat(status(report, SANCTIONS)).isEqualTo(Check.Status.FLAGGED);

            server.send(server.to("/api/investigations/" + earlier.id()).DELETE());
            assertThat(server.investigate(Invented.SANCTIONED_DIRECTOR).parties())
                    .as("a stored answer is never stored as an answer")
                    .isEmpty();
        }
    }

    @Test
    void casesWhoseOwnRepliesAlwaysFailBackOffAndDoNotKeepTheBreakerOpen() throws IOException {
        try (var server = RunningServer.on(SANDBOX, NO_LISTS, SOON, "sources.registry-fr.breaker.delay=PT0.5S")) {
            reply("/registry-fr/search.*q=98", WireMock.serverError());
            List<Report> broken = IntStream.range(0, 6)
                    .mapToObj(i -> server.investigate(
                            "{'country':'FR','registrationNumber':'%s'}".formatted(unknownCompany(i))))
                    .toList();
            assertThat(server.log()).contains("Breaker registry-fr is OPEN");

            await().atMost(Duration.ofSeconds(20)).until(() -> server.breakerGauge("registry-fr") == 0);
            await().during(Duration.ofSeconds(5)).until(() -> server.breakerGauge("registry-fr") == 0);

            assertThat(attempts(server.investigate(Invented.CLEAN), IDENTITY)).containsExactly("registry-fr ANSWERED");
            JsonNode wait = server.json(
                            "/api/investigations/" + broken.getFirst().id() + "/healing")
                    .at("/waits/0");
            assertThat(wait.get("tries").asInt()).isBetween(2, 7);
            assertThat(server.report(broken.getFirst().id()).version())
                    .as("a failed retry makes no version")
                    .isEqualTo(1);
        }
    }

    @Test
    void nothingIsRetriedWithinTenSecondsAndARefusedKeyOnlyOnceTheSourceAnswersAgain() throws IOException {
        try (var server = RunningServer.on(SANDBOX, NO_LISTS)) {
            SANDBOX.set("vies", Mode.FAIL);
            SANDBOX.set("opensanctions", Mode.DENY);
            Report first = server.investigate(Invented.CLEAN);
            SANDBOX.reset();

            await().atMost(Duration.ofSeconds(20))
                    .until(() -> status(server.report(first.id()), VAT) == Check.Status.PASSED);
            LoggedRequest retry = calls("/vies").getFirst();
            assertThat(retry.getLoggedDate().toInstant())
                    .isAfterOrEqualTo(first.createdAt().plusSeconds(10));
            await().during(Duration.ofSeconds(1))
                    .until(() -> calls("/opensanctions").isEmpty());
            assertThat(server.healing(first.id())).isEqualTo("NEEDS_KEY");

            server.investigate(Invented.GERMAN);
            assertThat(server.healed(first.id()).complete()).isTrue();
        }
    }

    @Test
    void aBare404HealsButABlockedNumberIsNotAskedAgain() throws IOException {
        try (var server = RunningServer.on(SANDBOX, NO_LISTS, SOON)) {
            reply("/opensanctions", WireMock.notFound());
            reply("/vies", json("{'errorWrappers':[{'error':'VAT_BLOCKED'}]}"));
            String id = server.investigate(Invented.CLEAN).id();
            SANDBOX.reset();

            assertThat(server.healed(id).gaps()).extracting(Gap::check).containsExactly(VAT);
            assertThat(calls("/vies")).isEmpty();
        }
    }

    @Test
    void aCaseThatWaitsTooLongSaysSoAndARerunFinishesIt() throws IOException {
        try (var server = RunningServer.on(SANDBOX, NO_LISTS, SOON, "healing.give-up-after=PT2S")) {
            SANDBOX.set("opensanctions", Mode.GARBLE);
            String id = server.investigate(Invented.GERMAN).id();

            await().until(() -> server.listed("healing=GAVE_UP").contains(id));
            assertThat(server.report(id).checks().get(SANCTIONS).nextStep()).contains("Automatic retries ended");

            SANDBOX.reset();
            server.resetSources();
            assertThat(server.rerun(id).complete()).isTrue();
            assertThat(server.healing(id)).isEqualTo("NONE");
        }
    }

    @Test
    void anOutageIsRecordedWithTheCasesThatItTouched() throws IOException {
        try (var server = RunningServer.on(SANDBOX, NO_LISTS, SOON, "sources.opensanctions.breaker.delay=PT1S")) {
            server.investigate(Invented.GERMAN);
            SANDBOX.set("opensanctions", Mode.FAIL);
            List<String> during = IntStream.range(0, 8)
                    .mapToObj(i -> server.investigate(Invented.GERMAN).id())
                    .toList();
            assertThat(server.json("/api/outages").at("/items/0").has("endedAt"))
                    .isFalse();
            SANDBOX.reset();
            during.forEach(server::healed);
            server.investigate(Invented.GERMAN);

            assertThat(server.json("/api/outages?source=opensanctions").get("items"))
                    .singleElement()
                    .satisfies(outage -> {
                        assertThat(outage.get("cause").asText()).isEqualTo("HTTP 503");
                        assertThat(outage.has("endedAt")).isTrue();
                        assertThat(outage.get("investigations"))
                                .extracting(JsonNode::asText)
                                .containsExactlyInAnyOrderElementsOf(during);
                        assertThat(server.listed("outage=" + outage.get("id").asText()))
                                .containsExactlyInAnyOrderElementsOf(during);
                    });
            assertThat(server.listed("affectedBy=opensanctions")).containsExactlyInAnyOrderElementsOf(during);
            assertThat(server.json("/api/outages?source=vies").get("items")).isEmpty();
        }
    }
}
