package dev.breakwater.it;

import static dev.breakwater.api.report.CheckId.IDENTITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.breakwater.api.report.Report;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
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
    void aHoldNeedsAReasonAndAnEndAndAResetClosesTheBreaker() throws IOException {
        try (var server = RunningServer.on(SANDBOX)) {
            assertThat(hold(server, " ", Instant.now().plusSeconds(60)).body()).contains("\"field\":\"reason\"");
            assertThat(hold(server, "Why", Instant.now().minusSeconds(60)).body())
                    .contains("\"field\":\"until\"");
            assertThat(server.post("/api/sources/nobody/reset", "").statusCode())
                    .isEqualTo(404);
            assertThat(hold(server, "Briefly", Instant.now().plusSeconds(2)).body())
                    .contains("\"OPEN\"");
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
        return server.post(REGISTER + "hold", "{\"reason\":\"%s\",\"until\":\"%s\"}".formatted(reason, until));
    }
}
