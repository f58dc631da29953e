package dev.breakwater.it;

import static dev.breakwater.api.report.CheckId.IDENTITY;
import static dev.breakwater.api.report.CheckId.SANCTIONS;
import static dev.breakwater.api.report.CheckId.VAT;
import static dev.breakwater.it.RunningServer.NO_LISTS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.WireMock;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.PartyFinding;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.support.Json;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** Reports that finish themselves. No test sends any traffic after the source has recovered. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class HealingIT extends OnSandbox {
    private static final String SOON = "healing.retry-after=PT0.5S";

    private static RunningServer shared;

    @BeforeAll
    static void start() throws IOException {
        shared = RunningServer.on(SANDBOX, NO_LISTS, SOON, "sources.*.breaker.delay=PT1S");
    }

    @AfterAll
    static void stop() {
        shared.close();
    }

    @Test
    @Tag("slow")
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
    void officersThatAreLearnedLaterAreScreenedAndALowerTiersAnswerIsUpgraded() {
        SANDBOX.set("registry-fr", Mode.FAIL);
        Report fromNorthData = shared.investigate(Invented.CLEAN);
        SANDBOX.set("northdata", Mode.FAIL);
        Report blind =
                shared.investigate("{'country':'FR','registrationNumber':'990000036','name':'Transit Boréal SAS'}");
        assertThat(blind.recommendation()).isEqualTo(Recommendation.INCOMPLETE);
        SANDBOX.set("registry-fr", Mode.RECOVER);

        Report finished = shared.healed(blind.id());
        assertThat(finished.findings())
                .extracting(finding -> ((PartyFinding) finding).subject())
                .containsExactly("RADOMIR VELKHANOV");
        assertThat(finished.complete()).isTrue();
        assertThat(finished.changes()).extracting(Report.Change::summary).contains("New party: RADOMIR VELKHANOV");
        assertThat(fromNorthData.checks().get(IDENTITY).source()).isEqualTo("northdata");
        assertThat(shared.healed(fromNorthData.id()).checks().get(IDENTITY).source())
                .isEqualTo("registry-fr");
        assertThat(shared.get("/api/investigations/" + blind.id() + "/versions/1")
                        .body())
                .isEqualTo(new String(Json.write(blind), UTF_8));
    }

    @Test
    @Tag("slow")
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
    @Tag("slow")
    void nothingIsRetriedWithinTenSecondsAndAMendedKeyIsFoundWithNoOtherCall() throws IOException {
        try (var server = RunningServer.on(SANDBOX, NO_LISTS)) {
            SANDBOX.set("vies", Mode.FAIL);
            SANDBOX.set("opensanctions", Mode.DENY);
            Report first = server.investigate(Invented.CLEAN);
            assertThat(server.healing(first.id())).isEqualTo("WAITING");
            SANDBOX.reset();

            assertThat(server.healed(first.id()).complete()).isTrue();
            assertThat(List.of(
                            calls("/vies").getFirst(), calls("/opensanctions").getFirst()))
                    .allSatisfy(retry -> assertThat(retry.getLoggedDate().toInstant())
                            .isAfterOrEqualTo(first.createdAt().plusSeconds(10)));
        }
    }

    @Test
    void aBare404HealsButABlockedNumberIsNotAskedAgain() {
        reply("/opensanctions", WireMock.notFound());
        reply("/vies", json("{'errorWrappers':[{'error':'VAT_BLOCKED'}]}"));
        String id = shared.investigate(Invented.CLEAN).id();
        SANDBOX.reset();

        assertThat(shared.healed(id).gaps()).extracting(Gap::check).containsExactly(VAT);
        assertThat(calls("/vies")).isEmpty();
    }

    @Test
    @Tag("slow")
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

    /** First, because the record of outages forgets nothing. */
    @Test
    @Order(1)
    void anOutageIsRecordedWithTheCasesThatItTouched() {
        shared.investigate(Invented.GERMAN);
        SANDBOX.set("opensanctions", Mode.FAIL);
        List<String> during = IntStream.range(0, 8)
                .mapToObj(i -> shared.investigate(Invented.GERMAN).id())
                .toList();
        assertThat(shared.json("/api/outages").at("/items/0").has("endedAt")).isFalse();
        SANDBOX.reset();
        during.forEach(shared::healed);
        shared.investigate(Invented.GERMAN);

        assertThat(shared.json("/api/outages?source=opensanctions").get("items"))
                .singleElement()
                .satisfies(outage -> {
                    assertThat(outage.get("cause").asText()).isEqualTo("HTTP 503");
                    assertThat(outage.has("endedAt")).isTrue();
                    assertThat(outage.get("investigations"))
                            .extracting(JsonNode::asText)
                            .containsExactlyInAnyOrderElementsOf(during);
                    assertThat(shared.listed("outage=" + outage.get("id").asText()))
                            .containsExactlyInAnyOrderElementsOf(during);
                });
        assertThat(shared.listed("affectedBy=opensanctions")).containsExactlyInAnyOrderElementsOf(during);
        assertThat(shared.json("/api/outages?source=vies").get("items")).isEmpty();
    }

    @Test
    @Tag("slow")
    void aFindingThatWasTakenOverLinksToNoEvidenceThatItsCaseLacks() throws IOException {
        try (var server = RunningServer.on(SANDBOX)) {
            Report first = server.investigate(Invented.PEP);
            String evidence = first.findings().getFirst().evidence();
            SANDBOX.set("opensanctions", Mode.FAIL);

            Report second = server.investigate(Invented.PEP);

            assertThat(server.get("/cases/" + first.id()).body()).contains("/evidence/" + evidence);
            assertThat(server.get("/cases/" + second.id()).body())
                    .contains("kept with the case that found this")
                    .doesNotContain("/evidence/" + evidence);
        }
    }
}
