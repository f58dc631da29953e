package dev.breakwater.it;

import static dev.breakwater.api.report.CheckId.IDENTITY;
import static dev.breakwater.api.report.CheckId.SANCTIONS;
import static dev.breakwater.it.RunningServer.NO_RETRIES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.Report;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The operators' controls, overload and a clean stop. */
class OperatorIT extends OnSandbox {
    private static final String REGISTER = "/api/sources/registry-fr/";
    private static final String BODY = RunningServer.request(Invented.PEP).replace('\'', '"');

    @TempDir
    Path data;

    @Test
    @Tag("slow")
    void aHoldSurvivesARestartAndItsReleaseUpgradesTheReports() throws IOException {
        Report held;
        try (var server = RunningServer.on(SANDBOX, "data=" + data)) {
            assertThat(hold(server, "Serving stale data", Instant.now().plusSeconds(600))
                            .statusCode())
                    .isEqualTo(200);
        }
        try (var server = RunningServer.on(SANDBOX, "data=" + data, "healing.retry-after=PT0.2S")) {
            held = server.investigate(Invented.PEP);
            assertThat(attempts(held, IDENTITY)).containsExactly("registry-fr BREAKER_OPEN", "northdata ANSWERED");
            assertThat(server.source("registry-fr").at("/hold/reason").asText()).isEqualTo("Serving stale data");
            server.post(REGISTER + "reset", "");
            await().during(Duration.ofSeconds(1))
                    .until(() -> server.breakerGauge("registry-fr") == 1
                            && calls("/registry-fr").isEmpty());

            server.post(REGISTER + "release", "");

            assertThat(server.healed(held.id()).checks().get(IDENTITY).source()).isEqualTo("registry-fr");
            assertThat(server.json("/api/outages")
                            .at("/items/0/investigations/0")
                            .asText())
                    .isEqualTo(held.id());
        }
        try (var server = RunningServer.on(SANDBOX, "data=" + data)) {
            assertThat(server.breakerGauge("registry-fr")).isZero();
            assertThat(server.json("/api/sources/actions?source=registry-fr").findValuesAsText("kind"))
                    .containsExactly("RELEASE", "RESET", "HOLD");
        }
    }

    @Test
    @Tag("slow")
    void aHoldNeedsAReasonAndAnEndAndAResetClosesTheBreaker() throws IOException {
        try (var server = RunningServer.on(SANDBOX)) {
            assertThat(hold(server, " ", Instant.now().plusSeconds(60)).body()).contains("\"field\":\"reason\"");
            assertThat(hold(server, "Why", Instant.now().minusSeconds(60)).body())
                    .contains("\"field\":\"until\"");
            assertThat(server.post("/api/sources/nobody/reset", "").statusCode())
                    .isEqualTo(404);
            Instant soon = Instant.now().plusSeconds(2);
            assertThat(hold(server, "Briefly", soon).body()).contains("\"OPEN\"");
            assertThat(hold(server, "More briefly", soon.minusMillis(1)).statusCode())
                    .isEqualTo(409);
            await().until(() -> server.breakerGauge("registry-fr") == 0);

            SANDBOX.set("registry-fr", Mode.FAIL);
            IntStream.range(0, 5).forEach(i -> server.investigate(Invented.PEP));
            SANDBOX.reset();
            assertThat(server.breakerGauge("registry-fr")).isEqualTo(1);
            server.post(REGISTER + "reset", "");

            assertThat(server.breakerGauge("registry-fr")).isZero();
            assertThat(attempts(server.investigate(Invented.PEP), IDENTITY)).containsExactly("registry-fr ANSWERED");
        }
    }

    @Test
    @Tag("slow")
    void aHoldsOutageEndsWithItEvenWhileTheServerIsOffAndTheNextFailureIsAnother() throws IOException {
        Instant until;
        try (var server = RunningServer.on(SANDBOX, "data=" + data, NO_RETRIES)) {
            hold(server, "Released", Instant.now().plusSeconds(300));
            hold(server, "Extended", Instant.now().plusSeconds(600));
            server.investigate(Invented.PEP);
            assertThat(outages(server)).containsExactly("BREAKER_OPEN under way, 1 of 1 waiting");
            server.post(REGISTER + "release", "");
            assertThat(outages(server)).containsExactly("BREAKER_OPEN ended, 1 of 1 waiting");

            until = Instant.now().plusSeconds(2).truncatedTo(ChronoUnit.MILLIS);
            hold(server, "Left to expire", until);
        }
        await().until(() -> Instant.now().isAfter(until));
        try (var server = RunningServer.on(SANDBOX, "data=" + data, NO_RETRIES)) {
            SANDBOX.set("registry-fr", Mode.FAIL);
            server.investigate(Invented.CLEAN);

            assertThat(outages(server))
                    .containsExactly(
                            "UNAVAILABLE under way, 1 of 1 waiting",
                            "BREAKER_OPEN ended, 0 of 0 waiting",
                            "BREAKER_OPEN ended, 1 of 1 waiting");
            assertThat(server.json("/api/outages").at("/items/1/endedAt").asText())
                    .isEqualTo(until.toString());
        }
    }

    @Test
    @Tag("slow")
    void anOutageCountsTheCaseWhoseRetryFoundIt() throws IOException {
        try (var server = RunningServer.on(SANDBOX, "healing.retry-after=PT0.5S")) {
            hold(server, "Maintenance", Instant.now().plusSeconds(600));
            server.investigate(Invented.PEP);
            SANDBOX.set("registry-fr", Mode.FAIL);
            server.post(REGISTER + "release", "");

            await().untilAsserted(() -> assertThat(outages(server))
                    .containsExactly("UNAVAILABLE under way, 1 of 1 waiting", "BREAKER_OPEN ended, 1 of 1 waiting"));
        }
    }

    @Test
    @Tag("slow")
    void aRefusedKeyOutlastsAResetAndARestartAndAResetBringsItsNextTryForward() throws IOException {
        String id;
        SANDBOX.set("opensanctions", Mode.DENY);
        try (var server = RunningServer.on(SANDBOX, "data=" + data, "healing.retry-after=PT0.1S")) {
            id = server.investigate(Invented.GERMAN).id();
            // The eighth call is followed by the longest pause, of 3.2 s.
            await().atMost(Duration.ofSeconds(30))
                    .pollInterval(Duration.ofMillis(20))
                    .until(() -> calls("/opensanctions").size() == 8);
            server.post("/api/sources/opensanctions/reset", "");
            assertThat(refusesKey(server)).isTrue();
            await().atMost(Duration.ofSeconds(2))
                    .until(() -> calls("/opensanctions").size() > 8);
        }
        // With no retry, only the store can tell.
        try (var server = RunningServer.on(SANDBOX, "data=" + data, NO_RETRIES)) {
            assertThat(refusesKey(server)).isTrue();
            assertThat(server.json("/api/outages?source=opensanctions")
                            .at("/items/0/needsKeyCount")
                            .asInt())
                    .isOne();
        }
        SANDBOX.reset();
        try (var server = RunningServer.on(SANDBOX, "data=" + data)) {
            assertThat(server.healed(id).complete()).isTrue();
            assertThat(refusesKey(server)).isFalse();
        }
    }

    @Test
    @Tag("slow")
    void twoNodesAgreeOnHoldsOutagesAndARefusedKey() throws IOException {
        try (var cluster = new TwoNodes(shared -> RunningServer.on(
                SANDBOX,
                Stream.concat(shared, Stream.of("healing.retry-after=PT0.5S")).toArray(String[]::new)))) {
            RunningServer one = cluster.first;
            RunningServer other = cluster.second;
            Instant longest = Instant.now().plusSeconds(600).truncatedTo(ChronoUnit.SECONDS);
            var turn = new AtomicInteger();
            atOnce(8, () -> {
                int caller = turn.getAndIncrement();
                return hold(caller % 2 == 0 ? one : other, "Stale", longest.minusSeconds(caller));
            });
            assertThat(parsed(hold(other, "Briefly", Instant.now().plusSeconds(60)), 409)
                            .get("detail")
                            .asText())
                    .contains(longest.toString());
            other.post(REGISTER + "release", "");
            await().until(() -> one.breakerGauge("registry-fr") == 0);
            SANDBOX.set("registry-fr", Mode.FAIL);
            one.investigate(Invented.PEP);
            assertThat(outages(other))
                    .containsExactly("UNAVAILABLE under way, 1 of 1 waiting", "BREAKER_OPEN ended, 0 of 0 waiting");

            SANDBOX.set("opensanctions", Mode.DENY);
            one.investigateOnce(Invented.GERMAN);
            await().until(() -> refusesKey(other));
            other.post("/api/sources/opensanctions/reset", "");
            await().during(Duration.ofSeconds(1)).until(() -> refusesKey(one) && refusesKey(other));

            one.post("/api/sources/lists-un/hold", order("Wrong edition", longest));
            await().until(() -> other.breakerGauge("lists-un") == 1);
            Report unscreened = other.investigate(Invented.GERMAN);
            assertThat(status(unscreened, SANCTIONS)).isEqualTo(Check.Status.NOT_ASSESSED);
            assertThat(one.json("/api/outages?source=lists")
                            .at("/items/0/investigations")
                            .toString())
                    .contains(unscreened.id());

            one.post("/api/sources/lists-un/release", "");
            SANDBOX.reset();
            assertThat(other.healed(unscreened.id()).complete()).isTrue();
            await().until(() -> !refusesKey(one) && !refusesKey(other));
        }
    }

    @Test
    @Tag("slow")
    void pastTheLimitCallersAreTurnedAwayAndAStopFinishesOrKeepsTheRest() throws IOException {
        List<HttpResponse<String>> acknowledged = new ArrayList<>();
        try (var server =
                RunningServer.on(SANDBOX, "data=" + data, "max-running=3", "sources.registry-fr.timeout=PT4S")) {
            SANDBOX.set("registry-fr", Mode.HANG);
            var running = CompletableFuture.supplyAsync(
                    () -> atOnce(3, () -> server.post("/api/investigations", BODY)), Thread::startVirtualThread);
            await().until(() -> calls("/registry-fr").size() == 3);

            HttpResponse<String> refused = server.post("/api/investigations", BODY);
            assertThat(refused.statusCode()).isEqualTo(503);
            assertThat(refused.headers().firstValue("Retry-After")).isPresent();
            assertThat(calls("/registry-fr")).hasSize(3);
            acknowledged.add(server.post("/api/investigations", BODY, "Prefer", "respond-async"));

            server.process.destroy();

            await().until(() -> server.get("/health/ready").statusCode() == 503);
            acknowledged.addAll(running.join());
            assertThat(acknowledged).extracting(HttpResponse::statusCode).containsExactly(202, 201, 201, 201);
            await().until(() -> !server.process.isAlive());
            assertThat(server.log()).doesNotContain("SEVERE");
        }
        SANDBOX.reset();
        try (var server = RunningServer.on(SANDBOX, "data=" + data)) {
            await().until(() -> server.listed("recommendation=REVIEW").size() == acknowledged.size());
        }
    }

    private static HttpResponse<String> hold(RunningServer server, String reason, Instant until) {
        return server.post(REGISTER + "hold", order(reason, until));
    }

    static String order(String reason, Instant until) {
        return "{\"reason\":\"%s\",\"until\":\"%s\"}".formatted(reason, until);
    }

    private static boolean refusesKey(RunningServer server) {
        return server.samples("breakwater_source_credentials_refused", "opensanctions")
                .contains(1.0);
    }

    /** The French register's, newest first. */
    private static List<String> outages(RunningServer server) {
        return server.json("/api/outages?source=registry-fr").findParents("outcome").stream()
                .map(outage -> "%s %s, %s of %s waiting"
                        .formatted(
                                outage.get("outcome").asText(),
                                outage.has("endedAt") ? "ended" : "under way",
                                outage.get("waitingCount"),
                                outage.get("investigationCount")))
                .toList();
    }
}
