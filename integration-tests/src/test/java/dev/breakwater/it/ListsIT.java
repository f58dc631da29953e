package dev.breakwater.it;

import static dev.breakwater.api.report.CheckId.PEP;
import static dev.breakwater.api.report.CheckId.SANCTIONS;
import static dev.breakwater.it.RunningServer.NO_OVERDUE_CALLS;
import static dev.breakwater.it.RunningServer.NO_RETRIES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.http.Fault;
import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.ListHit;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.support.Json;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Screening against the local lists, with OpenSanctions down unless a test repairs it. */
class ListsIT extends OnSandbox {
    private static final String ALL = "lists.enabled=ofac-sdn,ofac-cons,un,eu,uk";
    private static final String OFTEN = "lists.refresh=PT0.3S";

    private final LocalDate today = LocalDate.now(ZoneOffset.UTC);

    private static RunningServer shared;

    @BeforeAll
    static void start() throws IOException {
        shared = loaded(RunningServer.on(SANDBOX, NO_RETRIES, NO_OVERDUE_CALLS, ALL));
    }

    @AfterAll
    static void stop() {
        shared.close();
    }

    @BeforeEach
    void breakOpenSanctions() {
        SANDBOX.set("opensanctions", Mode.FAIL);
    }

    @Test
    void theListsDoTheSanctionsCheckAndLeaveAGapInThePepCheck() {
        Report director = shared.investigate(Invented.SANCTIONED_DIRECTOR);
        assertThat(director.recommendation()).isEqualTo(Recommendation.REVIEW);
        assertThat(director.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.source()).isEqualTo("lists");
            assertThat(((ListHit) finding).hit())
                    .extracting(Hit::list, Hit::entryId, Hit::programme)
                    .containsExactly("ofac-sdn", "990001", "SANDBOX");
        });
        assertThat(shared.investigate(Invented.SANCTIONED).recommendation()).isEqualTo(Recommendation.STOP);

        Report clean = shared.investigate(Invented.CLEAN);
        assertThat(status(clean, SANCTIONS)).isEqualTo(Check.Status.PASSED);
        assertThat(clean.checks().get(SANCTIONS).notes())
                .filteredOn(note -> note.contains("fetched at"))
                .hasSize(5)
                .anyMatch(note -> note.matches(".*\\(uk\\) of \\d{4}-\\d\\d-\\d\\d.*"));
        assertThat(status(clean, PEP)).isEqualTo(Check.Status.NOT_ASSESSED);
        assertThat(clean.recommendation()).isEqualTo(Recommendation.INCOMPLETE);
    }

    @Test
    void namesAreMatchedInOrderAndABirthDateNeitherMakesNorHidesAHit() {
        JsonNode results = screen(shared, """
                    {'kind':'COMPANY','name':'BELLETECH CORP'}, {'kind':'COMPANY','name':'99420 Corp'},
                    {'kind':'PERSON','name':'Ombeline Farigoule','birthDate':'1964-05-17'},
                    {'kind':'PERSON','name':'Велханов Радомир','birthDate':'1990'},
                    {'kind':'PERSON','name':'Lyudmila Zvezdochetova','birthDate':'1980-08-15'},
                    {'kind':'PERSON','name':'Grey Heron'}, {'kind':'PERSON','name':'Grey Heron','birthDate':'1964'},
                    {'kind':'PERSON','name':'Zaher Almughammadi','birthDate':'1971'}, {'kind':'COMPANY','name':'99420 Corp'}""");

        assertThat(results)
                .extracting(result -> String.join(" ", result.get("hits").findValuesAsText("entryId")))
                .containsExactly("", "990002", "", "990001", "SBX0001", "", "990001", "SBi.001", "990002");
        assertThat(results.at("/0/status").asText()).isEqualTo("PASSED");
        assertThat(results.at("/3/hits/0/reason").asText()).contains("The birth date conflicts");
        assertThat(post(shared, String.join(",", Collections.nCopies(1001, "{'kind':'PERSON','name':'A B'}"))))
                .satisfies(refusal -> {
                    assertThat(refusal.statusCode()).isEqualTo(400);
                    assertThat(refusal.body()).containsPattern("1,?000");
                });
    }

    @Test
    @Tag("slow")
    void aBilledCallIsNotResentOnAServerWhoseFirstCallWasADownload() throws IOException {
        try (var server = RunningServer.on(SANDBOX, NO_RETRIES, NO_OVERDUE_CALLS, "lists.enabled=un")) {
            await().until(() -> server.samples("breakwater_list_entries").getFirst() > 0);
            server.investigate(Invented.NAMESAKE_IN_LYON);
            SANDBOX.reset();
            reply("/opensanctions", WireMock.aResponse().withFault(Fault.EMPTY_RESPONSE));

            server.investigate(Invented.NAMESAKE_IN_LYON);

            assertThat(calls("/opensanctions")).hasSize(1);
        }
    }

    @Test
    @Tag("slow")
    void aMissingListIsNamedAndItsArrivalClosesTheGap() throws IOException {
        reply("/lists/eu", WireMock.serverError());
        try (var server = RunningServer.on(
                SANDBOX, ALL, OFTEN, "healing.retry-after=PT0.5S", "sources.lists.breaker.delay=PT0.5S")) {
            await().until(() -> Collections.frequency(server.samples("breakwater_list_entries"), 0.0) == 1);
            assertThat(status(server.investigate(Invented.SANCTIONED_DIRECTOR), SANCTIONS))
                    .isEqualTo(Check.Status.FLAGGED);
            Report report = server.investigate(Invented.CLEAN);
            assertThat(status(report, SANCTIONS)).isEqualTo(Check.Status.NOT_ASSESSED);
            assertThat(report.checks().get(SANCTIONS).reason()).contains("EU list (eu) is not loaded");
            await().until(() -> outage(server, "lists-eu").path("waitingCount").asInt() == 2);

            reply("/lists/un", WireMock.notFound());
            await().until(() -> outage(server, "lists-un").has("id"));
            server.investigate(Invented.CLEAN);
            assertThat(outage(server, "lists-eu").get("investigationCount").asInt())
                    .isEqualTo(3);
            assertThat(outage(server, "lists-un").get("investigationCount").asInt())
                    .as("its last good copy is in use")
                    .isZero();

            SANDBOX.reset();
            SANDBOX.set("opensanctions", Mode.FAIL);
            await().atMost(Duration.ofSeconds(20))
                    .until(() -> status(server.report(report.id()), SANCTIONS) == Check.Status.PASSED);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"lists", "lists-un"})
    @Tag("slow")
    void aHeldListGivesHitsButClearsNobodyUntilItsRelease(String held, @TempDir Path data) throws IOException {
        String[] settings = {"data=" + data, "healing.retry-after=PT0.5S"};
        Report before;
        try (var server = RunningServer.on(SANDBOX, settings)) {
            before = server.investigate(Invented.GERMAN);
            server.post(
                    "/api/sources/" + held + "/hold",
                    OperatorIT.order("Wrong edition", Instant.now().plusSeconds(600)));
        }
        SANDBOX.wireMock().resetRequests();
        try (var server = RunningServer.on(SANDBOX, settings)) {
            Report during = server.investigate(Invented.CLEAN);
            assertThat(status(during, SANCTIONS)).isEqualTo(Check.Status.NOT_ASSESSED);
            assertThat(during.checks().get(SANCTIONS).reason()).contains("UN list (un) is held by an operator");
            assertThat(server.listed("outage=" + outage(server, held).get("id").asText()))
                    .contains(during.id());
            assertThat(server.investigate(Invented.SANCTIONED).recommendation()).isEqualTo(Recommendation.STOP);
            assertThat(approve(server, before).statusCode()).isEqualTo(409);
            assertThat(status(server.report(before.id()), SANCTIONS)).isEqualTo(Check.Status.NOT_ASSESSED);
            assertThat(calls("/lists/un")).isEmpty();

            server.post("/api/sources/" + held + "/release", "");

            await().atMost(Duration.ofSeconds(20))
                    .until(() -> status(server.report(during.id()), SANCTIONS) == Check.Status.PASSED);
        }
    }

    @Test
    @Tag("slow")
    void aBadDownloadLeavesTheLastGoodCopyInUseEvenAfterARestart(@TempDir Path data) throws IOException {
        String[] settings = {
            NO_RETRIES,
            NO_OVERDUE_CALLS,
            "lists.enabled=un",
            OFTEN,
            "data=" + data,
            "sources.lists.breaker.failures=1000"
        };
        reply("/lists/un", WireMock.ok(unList(10)));
        try (var server = loaded(RunningServer.on(SANDBOX, settings))) {
            for (String bad : List.of(
                    "",
                    unList(0),
                    unList(5),
                    unList(10).substring(0, 1000),
                    "<html>Maintenance</html>",
                    unList(12).replace("FIRST_NAME", "RENAMED"),
                    "<!DOCTYPE a [<!ENTITY e 'Mistral'>]>" + unList(12).replace("Mistral", "&e;"))) {
                reply("/lists/un", WireMock.ok(unList(10)));
                await().until(() ->
                        server.samples("breakwater_list_download_refused").contains(0.0));
                reply("/lists/un", WireMock.ok(bad));
                await().until(() ->
                        server.samples("breakwater_list_download_refused").contains(1.0));
                assertThat(server.samples("breakwater_list_entries")).containsExactly(10.0);
            }
        }
        try (var server = loaded(RunningServer.on(SANDBOX, settings))) {
            assertThat(screen(server, "{'kind':'COMPANY','name':'Mistral Shipping'}")
                            .at("/0/hits"))
                    .hasSize(10);
        }
        Files.writeString(data.resolve("sandbox-lists/un.xml"), "damaged");
        reply("/lists/un", WireMock.ok(unList(5)));
        try (var server = RunningServer.on(SANDBOX, settings)) {
            await("the refusal, though the copy is unreadable")
                    .until(() ->
                            server.samples("breakwater_list_download_refused").contains(1.0));
            assertThat(server.samples("breakwater_list_entries")).containsExactly(0.0);
            reply("/lists/un", WireMock.ok(unList(10)));
            await().until(() -> server.samples("breakwater_list_entries").contains(10.0));
        }
    }

    @Test
    @Tag("slow")
    void anOldFileStillGivesHitsButClearsNobody(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("un.xml"), unList(1));
        Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(Duration.ofHours(25))));
        try (var server = loaded(RunningServer.on(
                SANDBOX, NO_RETRIES, NO_OVERDUE_CALLS, "lists.enabled=un", "lists.un.url=" + file.toUri()))) {
            assertFlagsButClearsNobody(server, "over 24 hours ago");
            String id = server.investigate(Invented.CLEAN).id();
            await().until(() ->
                    outage(server, "lists-un").at("/investigations/0").asText().equals(id));

            Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
            await().until(() -> outage(server, "lists-un").has("endedAt"));
        }
    }

    @Test
    @Tag("slow")
    void aFreshDownloadThatIsUndatedOrWasPublishedYearsAgoGivesHitsButClearsNobody() throws IOException {
        reply("/lists/un", WireMock.ok(unList(null, "Mistral Shipping")));
        try (var server = loaded(RunningServer.on(SANDBOX, "lists.enabled=un", OFTEN))) {
            assertFlagsButClearsNobody(server, "has no publication date");

            publish(server, LocalDate.of(2022, 3, 1), "Mistral Shipping");
            assertFlagsButClearsNobody(server, "was published on 2022-03-01");
            Report waiting = server.investigate(Invented.CLEAN);
            assertThat(status(waiting, SANCTIONS)).isEqualTo(Check.Status.NOT_ASSESSED);

            publish(server, today.minusDays(1), "Mistral Shipping");
            assertThat(server.samples("breakwater_list_usable")).containsExactly(1.0);
            assertThat(status(server.rerun(waiting.id()), SANCTIONS)).isEqualTo(Check.Status.PASSED);
        }
    }

    @Test
    @Tag("slow")
    void anOlderEditionReplacesNoNewerOneAndClearsNoHit() throws IOException {
        LocalDate newer = today.minusDays(2);
        reply("/lists/un", WireMock.ok(unList(newer, Invented.CLEAN.legalName)));
        try (var server =
                loaded(RunningServer.on(SANDBOX, "lists.enabled=un", OFTEN, "sources.lists.breaker.failures=1000"))) {
            String id = server.investigate(Invented.CLEAN).id();

            reply("/lists/un", WireMock.ok(unList(newer.minusDays(1), "Mistral Shipping")));
            await().until(() ->
                    server.samples("breakwater_list_download_refused").contains(1.0));

            Report rerun = server.rerun(id);
            assertThat(status(rerun, SANCTIONS)).isEqualTo(Check.Status.FLAGGED);
            assertThat(rerun.checks().get(SANCTIONS).notes()).anyMatch(note -> note.contains("of " + newer));

            publish(server, newer.plusDays(1), "Mistral Shipping");
            assertThat(status(server.rerun(id), SANCTIONS)).isEqualTo(Check.Status.PASSED);
        }
    }

    @Test
    void aNameThatIsListedAfterItsCaseRanRefusesTheApproval() throws IOException {
        SANDBOX.set("opensanctions", Mode.RECOVER);
        reply("/lists/un", WireMock.ok(unList(1)));
        try (var server = loaded(RunningServer.on(SANDBOX, "lists.enabled=un", OFTEN))) {
            Report listedLater = server.investigate(Invented.CLEAN);
            Report neverListed = server.investigate(Invented.GERMAN);
            assertThat(listedLater.recommendation()).isEqualTo(Recommendation.NO_FINDINGS);

            publish(server, today, "Mistral Shipping", Invented.CLEAN.legalName);

            assertThat(parsed(approve(server, listedLater), 409).get("detail").asText())
                    .contains("version 2");
            Report newest = server.report(listedLater.id());
            assertThat(status(newest, SANCTIONS)).isEqualTo(Check.Status.FLAGGED);
            assertThat(parsed(approve(server, newest), 409).get("detail").asText())
                    .contains("undecided");
            parsed(approve(server, neverListed), 201);
            assertThat(server.listed("decision=APPROVED")).containsExactly(neverListed.id());
        }
    }

    @Test
    void aNameThatCannotBeComparedInFullIsAGapThatNoRetryCanClose() {
        JsonNode results = screen(
                shared,
                "{'kind':'PERSON','name':'%s Radomir Velkhanov'}, {'kind':'PERSON','name':'សុខា ចាន់'}"
                        .formatted("Bo ".repeat(24)));
        assertThat(results)
                .extracting(result -> result.get("status").asText())
                .containsExactly("NOT_ASSESSED", "NOT_ASSESSED");
        assertThat(results.at("/0/reason").asText()).contains("more than 24 words");
        assertThat(results.at("/1/reason").asText()).contains("script");
        assertThat(results.findValuesAsText("outcome"))
                .as("the lists have answered")
                .filteredOn("ANSWERED"::equals)
                .hasSize(2);
    }

    private static RunningServer loaded(RunningServer server) {
        await().until(() -> !server.samples("breakwater_list_entries").contains(0.0));
        return server;
    }

    /** The newest. */
    private static JsonNode outage(RunningServer server, String source) {
        return server.json("/api/outages?source=" + source).at("/items/0");
    }

    private static JsonNode screen(RunningServer server, String subjects) {
        return Json.read(post(server, subjects).body().getBytes(UTF_8), JsonNode.class)
                .get("results");
    }

    private static HttpResponse<String> post(RunningServer server, String subjects) {
        return server.post("/api/screenings", ("{'subjects':[" + subjects + "]}").replace('\'', '"'));
    }

    private String unList(int entries) {
        return unList(
                today.minusDays(30),
                Collections.nCopies(entries, "Mistral Shipping").toArray(String[]::new));
    }

    private static String unList(@Nullable LocalDate published, String... companies) {
        return IntStream.range(0, companies.length)
                .mapToObj(i ->
                        "<ENTITY><FIRST_NAME>%s</FIRST_NAME><UN_LIST_TYPE>Test</UN_LIST_TYPE><REFERENCE_NUMBER>Te.%d</REFERENCE_NUMBER></ENTITY>"
                                .formatted(companies[i], i))
                .collect(joining(
                        "",
                        published == null
                                ? "<CONSOLIDATED_LIST><ENTITIES>"
                                : "<CONSOLIDATED_LIST dateGenerated=\"%s\"><ENTITIES>".formatted(published),
                        "</ENTITIES></CONSOLIDATED_LIST>"));
    }

    /** Serves this as the UN list, and waits until the server has taken it up. */
    private static void publish(RunningServer server, LocalDate published, String... companies) {
        reply("/lists/un", WireMock.ok(unList(published, companies)));
        await().until(() -> server.log().contains("list of " + published + " is in use"));
    }

    private static void assertFlagsButClearsNobody(RunningServer server, String why) {
        JsonNode results = screen(
                server, "{'kind':'COMPANY','name':'Mistral Shipping'}, {'kind':'COMPANY','name':'Lanterne Bleue'}");
        assertThat(results)
                .extracting(result -> result.get("status").asText())
                .containsExactly("FLAGGED", "NOT_ASSESSED");
        assertThat(results.at("/1/reason").asText()).contains(why);
        assertThat(server.samples("breakwater_list_usable")).containsExactly(0.0);
    }

    private static HttpResponse<String> approve(RunningServer server, Report seen) {
        return server.post(
                "/api/investigations/" + seen.id() + "/decisions",
                "{\"kind\":\"APPROVE\",\"version\":%d,\"reason\":\"r\",\"name\":\"n\"}".formatted(seen.version()));
    }
}
