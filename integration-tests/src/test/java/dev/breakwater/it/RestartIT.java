package dev.breakwater.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.github.tomakehurst.wiremock.client.WireMock;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Report;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What survives kill -9, a full disk and a new release. */
class RestartIT extends OnSandbox {
    private static final String CASES = "/api/investigations";
    private static final String BODY = RunningServer.request(Invented.PEP).replace('\'', '"');

    @TempDir
    Path data;

    @Test
    @Tag("slow")
    void twentyKillsUnderLoadLoseNoAcknowledgedInvestigation() throws Exception {
        Random random = new Random(9);
        Map<String, HttpResponse<String>> acknowledged = new ConcurrentHashMap<>();
        for (int kill = 0; kill < 20; kill++) {
            try (var callers = Executors.newVirtualThreadPerTaskExecutor();
                    var server = RunningServer.beforeListsLoad(SANDBOX, "data=" + data)) {
                var enough = new CountDownLatch(1 + random.nextInt(30));
                for (String preference :
                        List.of("respond-async", "wait=15", "wait=15", "wait=15", "wait=15", "wait=15")) {
                    callers.execute(() -> postUntilKilled(server, preference, acknowledged, enough));
                }
                assertThat(enough.await(30, TimeUnit.SECONDS)).isTrue();
                Thread.sleep(random.nextInt(300));
            }
        }
        assertThat(acknowledged.values()).extracting(HttpResponse::statusCode).containsOnly(201, 202);

        try (var server = RunningServer.on(SANDBOX, "data=" + data)) {
            acknowledged.forEach((location, reply) -> {
                await().atMost(Duration.ofSeconds(60))
                        .pollDelay(Duration.ZERO)
                        .until(() -> server.get(location).statusCode() == 200);
                assertThat(server.get(location + "/versions/1").body())
                        .contains(reply.statusCode() == 201 ? reply.body() : "PEP_MATCH");
                assertThat(server.json(location + "/evidence")).isNotEmpty();
            });
        }
    }

    @Test
    @Tag("slow")
    void anOpenBreakerKeepsItsRemainingTimeAndAdmitsOneProbe() throws IOException {
        String[] settings = {
            "data=" + data, "sources.registry-fr.breaker.delay=PT12S", "sources.registry-fr.timeout=PT3S"
        };
        Instant until;
        try (var before = RunningServer.on(SANDBOX, settings)) {
            SANDBOX.set("registry-fr", Mode.FAIL);
            IntStream.range(0, 5).forEach(i -> before.investigateOnce(Invented.PEP));
            until = Instant.parse(before.source("registry-fr").get("openUntil").asText());
        }
        try (var after = RunningServer.on(SANDBOX, settings)) {
            assertThat(after.breakerGauge("registry-fr")).isEqualTo(1);
            assertThat(Instant.parse(
                            after.source("registry-fr").get("openUntil").asText()))
                    .isBetween(until.minusSeconds(1), until.plusSeconds(1));
            assertThat(attempts(after.investigateOnce(Invented.PEP), CheckId.IDENTITY))
                    .startsWith("registry-fr BREAKER_OPEN");
            SANDBOX.set("registry-fr", Mode.HANG);
            await().atMost(Duration.ofSeconds(15)).until(() -> after.breakerGauge("registry-fr") == 2);

            atOnce(50, () -> after.investigate(Invented.PEP));

            assertThat(calls("/registry-fr")).hasSize(6);
            await().until(() -> after.breakerGauge("registry-fr") == 1);
            after.investigate(Invented.PEP);
        }
        SANDBOX.reset();
        try (var repaired = RunningServer.on(SANDBOX, "data=" + data, "sources.registry-fr.breaker.delay=PT0.1S")) {
            await().until(() -> attempts(repaired.investigate(Invented.PEP), CheckId.IDENTITY)
                    .equals(List.of("registry-fr ANSWERED")));
            assertThat(repaired.breakerGauge("registry-fr")).isZero();
            assertThat(repaired.json("/api/outages?source=registry-fr").get("items"))
                    .singleElement()
                    .matches(outage -> outage.has("endedAt"));
        }
    }

    @Test
    @Tag("slow")
    void aDiskThatTakesNoMoreGives503AndNotReadyUntilItDoes() throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/prlimit")), "Limiting a running process needs prlimit");
        try (var server = RunningServer.on(SANDBOX, "data=" + data)) {
            Report before = server.investigate(Invented.PEP);

            limitFileSize(server, "20000");
            assertThat(server.post(CASES, BODY).body()).contains("\"status\":503", "nothing was saved");
            assertThat(server.post(CASES, BODY, "Prefer", "respond-async").statusCode())
                    .isEqualTo(503);
            assertThat(server.get("/health/ready").statusCode()).isEqualTo(503);
            assertThat(server.get("/health/live").statusCode()).isEqualTo(200);
            assertThat(server.report(before.id())).isEqualTo(before);

            limitFileSize(server, "unlimited");
            assertThat(server.get("/health/ready").statusCode()).isEqualTo(200);
            assertThat(List.of(server.investigate(Invented.PEP).id(), before.id()))
                    .isEqualTo(server.listed(""));
            assertThat(server.log()).doesNotContainIgnoringCase("Chastelbrac");
        }
    }

    @Test
    @Tag("slow")
    void aWebhookIsSignedAndDeliveredAfterAnOutageAndARestart() throws Exception {
        byte[] key = "a secret of thirty-two bytes ...".getBytes(UTF_8);
        String[] settings = {
            "data=" + data,
            "healing.retry-after=PT0.2S",
            "webhook.breaker.delay=PT1S",
            "webhook.url=" + SANDBOX.url() + "/hook/in?token=a%20b",
            "webhook.secret=whsec_" + Base64.getEncoder().encodeToString(key)
        };
        reply("/hook", WireMock.serverError());
        String id;
        try (var before = RunningServer.on(SANDBOX, settings)) {
            id = before.investigate(Invented.PEP).id();
            before.rerun(id);
            await().until(() -> before.breakerGauge("webhook") == 1);
        }
        SANDBOX.reset();
        reply("/hook", WireMock.noContent());

        try (var after = RunningServer.on(SANDBOX, settings)) {
            await().during(Duration.ofSeconds(1)).until(() -> calls("/hook").size() == 2);
            assertThat(after.breakerGauge("webhook")).isZero();
        }

        var mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(key, "HmacSHA256"));
        assertThat(calls("/hook"))
                .extracting(call -> call.getHeader("webhook-id"))
                .containsExactlyInAnyOrder("msg_" + id + "_1", "msg_" + id + "_2");
        assertThat(calls("/hook")).allSatisfy(call -> {
            String signed = String.join(
                    ".", call.getHeader("webhook-id"), call.getHeader("webhook-timestamp"), call.getBodyAsString());
            assertThat(call.getHeader("webhook-signature"))
                    .isEqualTo("v1," + Base64.getEncoder().encodeToString(mac.doFinal(signed.getBytes(UTF_8))));
            assertThat(call.getUrl()).isEqualTo("/hook/in?token=a%20b");
            assertThat(call.getHeader("Content-Type")).isEqualTo("application/json");
            assertThat(call.getBodyAsString()).contains(id, "REVIEW").doesNotContainIgnoringCase("Chastelbrac");
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aReleasedDatabaseOpensWholeAndItsWorkIsFinished(int format) throws IOException {
        var released = new ReleasedStore(format);
        released.unpackInto(data);

        try (var server = RunningServer.on(SANDBOX, settingsForAnOldStore(Stream.of("data=" + data)))) {
            assertIsWholeAndFinishes(released, server);
        }
    }

    static String[] settingsForAnOldStore(Stream<String> location) {
        return Stream.concat(location, Stream.of("healing.retry-after=PT0.2S", "sources.*.breaker.delay=PT1S"))
                .toArray(String[]::new);
    }

    static void assertIsWholeAndFinishes(ReleasedStore released, RunningServer server) throws IOException {
        assertThat(released.replies())
                .hasSizeGreaterThan(50)
                .allSatisfy((path, reply) -> assertThat(server.get(path).body()).isEqualTo(reply));

        await().atMost(Duration.ofSeconds(45))
                .until(() -> server.listed("healing=WAITING").isEmpty()
                        && server.listed("reference=accepted&complete=true").size() == 1);
        assertThat(server.listed("reference=waiting"))
                .isNotEmpty()
                .allMatch(id -> server.report(id).complete());
        assertThat(calls("/registry-gb"))
                .as("stored facts are not asked for again")
                .isEmpty();
        assertThat(server.json("/api/outages").get("items")).isNotEmpty();
        assertThat(server.listed("search=990+000+028")).hasSize(1);
        List<String> approved = server.listed("decision=APPROVED");
        if (released.format() > 1) {
            assertThat(approved)
                    .singleElement()
                    .satisfies(id -> assertThat(server.trail(id)).containsExactly("DISMISS", "APPROVE"));
            await().until(() ->
                    server.json("/api/batches").at("/items/0/finished").asInt() == 2);
        }
        assertThat(server.listed("")).allSatisfy(id -> {
            assertThat(server.get("/cases/" + id + "/versions/1").statusCode()).isEqualTo(200);
            server.rerun(id);
        });
        assertThat(server.listed("decision=APPROVED"))
                .as("the dismissal is still in force")
                .isEqualTo(approved);
    }

    private static void postUntilKilled(
            RunningServer server,
            String preference,
            Map<String, HttpResponse<String>> acknowledged,
            CountDownLatch enough) {
        try {
            // Few enough 202s that the backlog is worked off between kills.
            for (int i = 0; i < (preference.startsWith("wait") ? 1000 : 10); i++) {
                HttpResponse<String> reply = server.post(CASES, BODY, "Prefer", preference);
                acknowledged.put(
                        URI.create(reply.headers().firstValue("Location").orElse("refused"))
                                .getPath(),
                        reply);
                enough.countDown();
            }
        } catch (CompletionException killed) {
            // The request that was cut off was never acknowledged.
        }
    }

    private static void limitFileSize(RunningServer server, String bytes) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder(
                                "/usr/bin/prlimit",
                                "--pid",
                                String.valueOf(server.process.pid()),
                                "--fsize=" + bytes + ":")
                        .start()
                        .waitFor())
                .isZero();
    }
}
