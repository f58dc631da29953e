package dev.breakwater.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.http.Problem;
import dev.breakwater.app.support.Json;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The edges of the HTTP API: bad input, hostile text, secrets, and the description of the API itself. */
class HttpApiIT extends OnSandbox {
    private static RunningServer server;

    @BeforeAll
    static void start() throws IOException {
        server = RunningServer.withRealSettings(SANDBOX, "sources.*.key=s3cret-*", "sources.*.breaker.failures=10000");
    }

    @AfterEach
    void leaveNothingToRetry() {
        server.eraseWaitingCases();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    static Stream<Arguments> badInput() {
        String named = "{'country':'FR','name':'Lanterne',%s}";
        return Stream.of(
                Arguments.of("{'country':'FR',", 400, "body"),
                Arguments.of("", 400, "body"),
                Arguments.of("null", 400, "body"),
                Arguments.of("[]", 400, "body"),
                Arguments.of("{'country':'FR','name':'A'} {}", 400, "body"),
                Arguments.of(named.formatted("'name':'Twice'"), 400, "body"),
                Arguments.of(named.formatted("'reference':'" + "x".repeat(3 << 20) + "'"), 413, "body"),
                Arguments.of("{'name':'Lanterne'}", 400, "country"),
                Arguments.of("{'country':'ZZ','name':'Lanterne'}", 400, "country"),
                Arguments.of("{'country':'FR','name':' '}", 400, "registrationNumber"),
                Arguments.of("{'country':'FR','name':'***'}", 400, "name"),
                Arguments.of("{'country':'FR','name':'a\\u0000b'}", 400, "name"),
                Arguments.of(named.formatted("'registrationNumber':'990000011'"), 400, "registrationNumber"),
                Arguments.of(named.formatted("'vatNumber':'FR14990000010'"), 400, "vatNumber"),
                Arguments.of(named.formatted("'lei':'CLEANSANDBOX00000081'"), 400, "lei"),
                Arguments.of(named.formatted("'linkedinUrl':'https://example.org/company/x'"), 400, "linkedinUrl"),
                Arguments.of(named.formatted("'vatnumber':'FR13990000010'"), 400, "vatnumber"),
                Arguments.of(named.formatted("'parties':{}"), 400, "parties"),
                Arguments.of(named.formatted("'parties':[null]"), 400, "parties[0].name"),
                Arguments.of(
                        named.formatted("'parties':[{'name':'A'},{'name':'B','birthDate':'1970-02-30'}]"),
                        400,
                        "parties[1].birthDate"),
                Arguments.of(
                        named.formatted(
                                "'parties':[" + String.join(",", Collections.nCopies(201, "{'name':'A'}")) + "]"),
                        400,
                        "parties"));
    }

    @ParameterizedTest(name = "{index}: {2}")
    @MethodSource
    void badInput(String body, int status, String field) {
        HttpResponse<String> reply = server.post("/api/investigations", body.replace('\'', '"'));

        assertThat(reply.statusCode()).isEqualTo(status);
        assertThat(reply.headers().firstValue("Content-Type")).contains("application/problem+json");
        assertThat(Json.read(reply.body().getBytes(UTF_8), Problem.class).field())
                .isEqualTo(field);
        assertThat(calls("/")).isEmpty();
    }

    @Test
    void aFormPostIsRefused() {
        var form = server.to("/api/investigations")
                .header("Content-Type", "text/plain")
                .POST(HttpRequest.BodyPublishers.ofString("{}"));

        assertThat(server.send(form).body()).contains("\"status\":415", "application/json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Content-Type", "Accept"})
    void aMediaTypeThatCannotBeReadIsNamed(String header) {
        var request = server.to("/api/investigations")
                .header(header, "text/plain;=")
                .POST(HttpRequest.BodyPublishers.ofString("{}"));

        assertThat(parsed(server.send(request), 400).get("field").asText()).isEqualTo(header);
    }

    @Test
    void aNameStaysTextInEveryAddressAndQuery() {
        String name = "A&B {x} 100%26 +é#?, \"Ltd\" OR site:evil.example";
        List.of("/registry-gb", "/northdata", "/tavily").forEach(source -> reply(source, WireMock.status(400)));

        server.investigate("{'country':'GB','name':'%s'}".formatted(name.replace("\"", "\\\"")));

        assertThat(calls("/registry-gb").getFirst().queryParameter("q").values())
                .containsExactly(name);
        assertThat(calls("/northdata").getFirst().queryParameter("query").values())
                .containsExactly(name);
        assertThat(URLDecoder.decode(calls("/gleif").getFirst().getUrl(), UTF_8))
                .contains("legalName]=A&B x 100 26 é Ltd OR site evil.example");
        String phrase = "\"A&B x 100 26 é Ltd OR site evil.example\" ";
        assertThat(Json.read(calls("/tavily").getFirst().getBody(), JsonNode.class)
                        .get("query")
                        .asText())
                .startsWith(phrase + "fraud corruption");
        assertThat(URLDecoder.decode(bodiesSentTo("/brightdata"), UTF_8)).contains(phrase + "(fraud OR");
    }

    @Test
    void eachServiceGetsItsOwnKeyAndNeverTheCallersToken() {
        SANDBOX.set("registry-gb", Mode.FAIL);
        SANDBOX.set("tavily", Mode.FAIL);

        server.post(
                "/api/investigations",
                RunningServer.request(Invented.BRITISH).replace('\'', '"'),
                "Authorization",
                "Bearer callers-own");

        assertThat(calls("/registry-gb").getFirst().getHeader("Authorization"))
                .isEqualTo("Basic " + Base64.getEncoder().encodeToString("s3cret-registry-gb:".getBytes(UTF_8)));
        assertThat(calls("/northdata").getFirst().getHeader("X-Api-Key")).isEqualTo("s3cret-northdata");
        assertThat(calls("/opensanctions").getFirst().getHeader("Authorization"))
                .isEqualTo("ApiKey s3cret-opensanctions");
        assertThat(calls("/tavily").getFirst().getHeader("Authorization")).isEqualTo("Bearer s3cret-tavily");
        assertThat(calls("/brightdata").getFirst().getHeader("Authorization")).isEqualTo("Bearer s3cret-brightdata");
        assertThat(calls("/gleif").getFirst().getHeader("Accept")).isEqualTo("application/vnd.api+json");
        assertThat(calls("/"))
                .extracting(LoggedRequest::toString)
                .noneMatch(request -> request.contains("callers-own"));
    }

    @Test
    void noKeyAndNoNameReachesALogOrAMetric() {
        List<Report> reports = new ArrayList<>(List.of(server.investigate(Invented.SANCTIONED_DIRECTOR)));
        for (int status : List.of(200, 400, 401, 500)) {
            reply(
                    "/",
                    json("{'results':'Velkhanov s3cret','errorWrappers':[{'error':'Radomir Velkhanov s3cret'}]}")
                            .withStatus(status));
            reports.add(server.investigate("{'country':'FR','name':'Radomir Velkhanov','vatNumber':'FR13990000010'}"));
        }

        assertThat(server.log()
                        + server.get("/metrics").body()
                        + server.get("/api/sources").body())
                .doesNotContainIgnoringCase("velkhanov")
                .doesNotContain("s3cret");
        assertThat(reports.toString()).doesNotContain("s3cret");
        assertThat(server.log()).contains("[" + reports.getLast().id() + "] registry-fr gave no answer");
    }

    @Test
    void theDescriptionFitsRealRepliesWithEveryKindOfFinding() {
        var api = new ApiDescription(server.json("/openapi"));
        SANDBOX.set("vies", Mode.FAIL);

        for (Invented company : List.of(Invented.SANCTIONED_DIRECTOR, Invented.ADVERSE_MEDIA, Invented.DISSOLVED)) {
            Report report = server.investigate(company);
            String path = "/api/investigations/" + report.id();
            String confirmation = "{'kind':'CONFIRM','version':1,'reason':'r','name':'n','hit':'%s'}"
                    .formatted(report.findings().getFirst().id());

            api.assertDescribes(
                    "Decision", parsed(server.post(path + "/decisions", confirmation.replace('\'', '"')), 201));
            api.assertDescribes("Report", server.json(path));
            api.assertDescribes("DecisionsReply", server.json(path + "/decisions"));
            api.assertDescribes("HealingStatus", server.json(path + "/healing"));
            server.json(path + "/evidence").forEach(exhibit -> api.assertDescribes("Exhibit", exhibit));
            server.erase(report.id());
        }
        server.json("/api/sources").forEach(source -> api.assertDescribes("SourceStatus", source));
        api.assertDescribes("Overview", server.json("/api/coverage"));
        api.assertDescribes("Problem", parsed(server.post("/api/investigations", "{}"), 400));
    }

    @Test
    void everySchemaHasANameOfItsOwnAndEveryReferenceLeadsToOne() {
        var api = new ApiDescription(server.json("/openapi"));

        assertThat(api.document().findValuesAsText("$ref"))
                .allMatch(reference -> api.document().at(reference.substring(1)).isObject());
        assertThat(api.document().at("/components/schemas").fieldNames())
                .toIterable()
                .contains("FindingKind", "GapKind", "PartyKind", "DecisionKind", "VerdictKind")
                .noneMatch(name -> name.matches("Kind|.*\\d"));
        assertThat(api.schema("Finding").get("oneOf").findValuesAsText("$ref"))
                .map(reference -> reference.replaceFirst(".*/", ""))
                .containsExactlyInAnyOrder("ListHit", "MediaLead", "RecordFinding");
        assertThat(api.schema("Report").at("/properties/companyId/type").asText())
                .isEqualTo("string");
        assertThat(api.schema("Party").at("/properties/id/type").asText()).isEqualTo("string");
    }

    @Test
    void theApiDescribesItselfOnAPageThatLoadsNothingFromOutside() {
        assertThat(server.json("/openapi").get("paths").fieldNames())
                .toIterable()
                .contains("/api/investigations", "/api/sources");
        assertThat(server.json("/openapi").at("/components/schemas/CheckId/enum"))
                .extracting(JsonNode::asText)
                .containsExactlyElementsOf(
                        Arrays.stream(CheckId.values()).map(CheckId::toString).toList());
        assertThat(server.json("/openapi")
                        .at("/paths/~1api~1outages/get/parameters")
                        .findValuesAsText("name"))
                .contains("source", "limit");
        assertThat(server.log().lines().takeWhile(line -> !line.contains("listening")))
                .as("the start warns of nothing")
                .allMatch(line -> line.contains(" INFO "));
        List<String> files = Pattern.compile("(?:src|href)=\"([^\"]+\\.(?:js|css))\"")
                .matcher(server.get("/docs/").body())
                .results()
                .map(link -> link.group(1))
                .toList();
        assertThat(files)
                .hasSize(3)
                .allMatch(file -> file.startsWith("/") && server.get(file).statusCode() == 200);
    }
}
