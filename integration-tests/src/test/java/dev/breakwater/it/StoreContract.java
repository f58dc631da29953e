package dev.breakwater.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.WireMock;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Evidence;
import dev.breakwater.app.support.Json;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is kept, and how it is found, exported and erased, whatever the database. */
abstract class StoreContract extends OnSandbox {
    static final String CASES = "/api/investigations";

    /** Each database starts one, with breakers that do not open. */
    static RunningServer server;

    @Test
    void aReportReadsBackAsItWasSent() {
        HttpResponse<String> created = server.post(CASES, body(Invented.PEP));
        String location = created.headers().firstValue("Location").orElseThrow();

        assertThat(server.get(location).body())
                .isEqualTo(created.body())
                .isEqualTo(server.get(location + "/versions/1").body());
        assertThat(List.of(
                        location + "/versions/2",
                        location + "/versions/x",
                        location + "/evidence/00",
                        CASES + "/nope",
                        CASES + "/nope/export"))
                .allSatisfy(path -> assertThat(server.get(path).body()).contains("\"status\":404"));
    }

    @Test
    void everyAnswersReplyIsKeptWithItsRequestAndIsOnlyEverDownloaded() {
        Report report = server.investigate(Invented.CLEAN);
        String evidence = CASES + "/" + report.id() + "/evidence";

        assertThat(server.json(evidence)).hasSameSizeAs(calls("/"));
        assertThat(server.json(evidence).findValuesAsText("request"))
                .anyMatch(request -> request.matches("(?s)POST .*/vies/check-vat-number\n\\{.*990000010.*"));
        assertThat(report.checks().values().stream().flatMap(check -> check.attempts().stream()))
                .allSatisfy(attempt -> {
                    HttpResponse<byte[]> download = server.send(
                            server.to(evidence + "/" + attempt.evidence()), HttpResponse.BodyHandlers.ofByteArray());
                    assertThat(Evidence.sha256(download.body())).isEqualTo(attempt.evidence());
                    assertThat(download.headers().firstValue("Content-Type")).contains("application/octet-stream");
                    assertThat(download.headers()
                                    .firstValue("Content-Disposition")
                                    .orElseThrow())
                            .startsWith("attachment");
                });
    }

    @Test
    void anExportHoldsEveryVersionAndEveryReply() throws IOException {
        Report report = server.investigate(Invented.ADVERSE_MEDIA);
        Report second = server.rerun(report.id());

        Map<String, byte[]> files = new HashMap<>();
        try (var zip = new ZipInputStream(
                server.send(server.to(CASES + "/" + report.id() + "/export"), HttpResponse.BodyHandlers.ofInputStream())
                        .body())) {
            for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
                files.put(entry.getName(), zip.readAllBytes());
            }
        }

        assertThat(Json.read(files.get("versions/1.json"), Report.class)).isEqualTo(report);
        assertThat(Json.read(files.get("versions/2.json"), Report.class)).isEqualTo(second);
        assertThat(Json.read(files.get("evidence.json"), JsonNode.class).findValuesAsText("sha256"))
                .hasSameSizeAs(calls("/"))
                .allSatisfy(sha256 -> assertThat(Evidence.sha256(files.get("evidence/" + sha256 + ".bin")))
                        .isEqualTo(sha256));
    }

    @Test
    void filtersCombineAndPagesNeitherSkipNorRepeat() {
        Map<Invented, String> ids = new EnumMap<>(Invented.class);
        for (Invented company : List.of(
                Invented.CLEAN, Invented.DISSOLVED, Invented.ADVERSE_MEDIA, Invented.BRITISH, Invented.LARGE_BOARD)) {
            ids.put(
                    company,
                    server.investigate(RunningServer.request(company).replace("}", ",'reference':'50% & more'}"))
                            .id());
        }
        String ours = "reference=" + URLEncoder.encode("50% & more", UTF_8) + "&";
        LocalDate day =
                LocalDate.ofInstant(server.report(ids.get(Invented.CLEAN)).createdAt(), ZoneOffset.UTC);

        assertThat(server.listed(ours + "recommendation=stop")).containsExactly(ids.get(Invented.DISSOLVED));
        assertThat(server.listed(ours + "country=UK&complete=true")).containsExactly(ids.get(Invented.BRITISH));
        assertThat(server.listed(ours + "name=batiments%20COR")).containsExactly(ids.get(Invented.ADVERSE_MEDIA));
        assertThat(server.listed(ours + "from=" + day.minusDays(1) + "&to=" + day.plusDays(1)))
                .hasSize(5);
        assertThat(server.listed(ours + "to=" + day.minusDays(2))).isEmpty();
        assertThat(server.listed(ours + "from=" + day.plusDays(2) + "T00:00:00Z"))
                .isEmpty();

        List<String> paged = new ArrayList<>();
        JsonNode page = null;
        while (page == null || page.has("next")) {
            page = server.json(CASES + "?" + ours + "limit=2&after="
                    + (page == null ? "" : page.get("next").asText()));
            paged.addAll(page.get("items").findValuesAsText("id"));
            server.investigate("{'country':'FR','name':'Newer','reference':'50% & more'}");
        }
        assertThat(paged).containsExactlyElementsOf(new ArrayList<>(ids.values()).reversed());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "limit=0",
                "limit=501",
                "from=yesterday",
                "after=1",
                "country=ZZ",
                "complete=maybe",
                "recomendation=STOP",
                "name=%25",
                "affectedBy=x",
                "country=FR&country=GB"
            })
    void aBadFilterIsRefusedByName(String query) {
        assertThat(server.get(CASES + "?" + query).body())
                .contains("\"status\":400", "\"field\":\"" + query.substring(0, query.indexOf('=')));
    }

    @Test
    void repeatsOfAnIdempotencyKeyGetOneInvestigation() {
        List<String> replies = atOnce(
                10,
                () -> server.post(CASES, body(Invented.PEP), "Idempotency-Key", "order 7")
                        .body());

        assertThat(Set.copyOf(replies)).singleElement().asString().contains("\"recommendation\":\"REVIEW\"");
        assertThat(calls("/registry-fr")).hasSize(1);
        assertThat(server.post(CASES, body(Invented.CLEAN), "Idempotency-Key", "order 7")
                        .statusCode())
                .isEqualTo(422);
    }

    @Test
    void rerunsAtTheSameTimeEachAddTheirOwnVersion() {
        String id = server.investigate(Invented.GERMAN).id();

        assertThat(atOnce(6, () -> server.rerun(id).version())).containsExactlyInAnyOrder(2, 3, 4, 5, 6, 7);
    }

    @Test
    void anErasedCaseIsGoneAndItsNeighbourStays() {
        SANDBOX.set("vies", Mode.FAIL);
        String kept = server.investigate(Invented.CLEAN).id();
        String id = server.investigate(Invented.CLEAN).id();

        assertThat(server.send(server.to(CASES + "/" + id).DELETE()).statusCode())
                .isEqualTo(204);

        assertThat(server.get(CASES + "/" + id + "/versions/1").statusCode()).isEqualTo(404);
        assertThat(server.listed("affectedBy=vies&healing=WAITING"))
                .contains(kept)
                .doesNotContain(id);
        assertThat(server.json("/api/outages?source=vies")
                        .at("/items/0/investigations")
                        .toString())
                .contains(kept)
                .doesNotContain(id);
    }

    @Test
    void aSourcesNameIsKeptWhateverItsLengthAndCharacters() {
        String letters = new Random(1)
                .ints(6000, 'A', 'Z' + 1)
                .mapToObj(Character::toString)
                .collect(joining());
        String real = server.get(SANDBOX.url() + "/registry-fr/search?q=" + Invented.DISSOLVED.number)
                .body();
        reply("/registry-fr", WireMock.okJson(real.replace("MOULIN DES", "NUL\\u0000 HALF\\ud800 " + letters)));

        Report report = server.investigate(Invented.DISSOLVED);

        assertThat(report.company().name()).contains(letters);
        assertThat(server.report(report.id())).isEqualTo(report);
        assertThat(server.listed("name=" + letters.substring(5000, 5020))).containsExactly(report.id());
        assertThat(server.get(CASES + "?reference=%00").statusCode()).isIn(200, 400);
    }

    @Test
    void decisionsThatArriveTogetherEachGetAPlaceInTheTrail() {
        String id = server.investigate(Invented.CLEAN).id();

        assertThat(atOnce(8, () -> decide(server, id, "'kind':'REJECT'"))).containsOnly(201);

        assertThat(server.json(CASES + "/" + id + "/decisions").findValuesAsText("kind"))
                .hasSize(8);
        assertThat(server.listed("decision=REJECTED")).contains(id);
    }

    @Test
    void theLastAnswerAboutACompanyIsFoundAgain() {
        Report earlier = server.investigate(Invented.SANCTIONED_DIRECTOR);
        SANDBOX.set("registry-fr", Mode.FAIL);
        SANDBOX.set("northdata", Mode.FAIL);

        Report report = server.investigate(Invented.SANCTIONED_DIRECTOR);

        assertThat(attempts(report, CheckId.IDENTITY)).endsWith("stored ANSWERED");
        assertThat(report.parties()).hasSameSizeAs(earlier.parties());
        assertThat(server.samples("breakwater_open_gaps", "WAITING").getFirst()).isPositive();
    }

    static int decide(RunningServer on, String id, String fields) {
        return on.post(
                        CASES + "/" + id + "/decisions",
                        ("{'version':1,'name':'Tester','reason':'Checked'," + fields + "}").replace('\'', '"'))
                .statusCode();
    }

    static String body(Invented company) {
        return RunningServer.request(company).replace('\'', '"');
    }
}
