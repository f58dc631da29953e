package dev.breakwater.it;

import static dev.breakwater.api.report.CheckId.IDENTITY;
import static dev.breakwater.it.RunningServer.NO_OVERDUE_CALLS;
import static dev.breakwater.sandbox.Invented.CLEAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.github.tomakehurst.wiremock.client.WireMock;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import dev.breakwater.sandbox.Sandbox;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** The breaker's rules, seen from outside the packaged server. Each investigation makes one call to the register, and is erased before it can be retried. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class BreakerIT extends OnSandbox {
    private static final String REGISTER = "registry-fr";
    private static final int CLOSED = 0;
    private static final int OPEN = 1;
    private static final int HALF_OPEN = 2;

    private static final Duration DELAY = Duration.ofSeconds(2);

    private static RunningServer server;

    @BeforeAll
    static void start() throws IOException {
        // The reports must show how each slow call ended.
        server = RunningServer.on(
                SANDBOX,
                NO_OVERDUE_CALLS,
                "sources.registry-fr.breaker.delay=" + DELAY,
                "sources.registry-fr.timeout=PT4S",
                "sources.registry-fr.concurrency=20");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @AfterEach
    void closeTheBreaker() {
        server.post("/api/sources/registry-fr/reset", "");
    }

    @Test
    void onlyFiveFailuresInARowOpenTheBreaker() {
        investigate(4, Mode.FAIL);
        investigate(1, Mode.RECOVER);
        investigate(4, Mode.FAIL);
        assertThat(server.breakerGauge(REGISTER)).isEqualTo(CLOSED);

        investigate(1, Mode.FAIL);
        assertThat(server.breakerGauge(REGISTER)).isEqualTo(OPEN);
        assertThat(calls("/registry-fr")).hasSize(10);
    }

    @Test
    void anOpenBreakerMakesNoCallAndAffectsNoOther() {
        investigate(5, Mode.FAIL);

        Report report = server.investigateOnce(CLEAN);

        assertThat(calls("/registry-fr")).hasSize(5);
        assertThat(attempts(report, IDENTITY)).containsExactly("registry-fr BREAKER_OPEN", "northdata ANSWERED");
        assertThat(report.recommendation()).isEqualTo(Recommendation.NO_FINDINGS);
        assertThat(server.samples("breakwater_breaker_state"))
                .containsOnlyOnce(1.0)
                .containsOnly(0.0, 1.0);
        assertThat(attempts(server.investigateOnce(Invented.BRITISH), IDENTITY))
                .containsExactly("registry-gb ANSWERED");
        assertThat(server.source(REGISTER).at("/lastError/cause").asText()).isEqualTo("HTTP 503");
    }

    @Test
    void no4xxOpensTheBreaker() {
        List<Integer> statuses = List.of(400, 401, 403, 404, 405, 407, 408, 409, 410, 418, 422, 429, 451, 499);
        for (int status : statuses) {
            reply("/registry-fr", WireMock.status(status).withBody("<html>No</html>"));
            IntStream.range(0, 6).forEach(i -> server.investigateOnce(CLEAN));
            assertThat(server.breakerGauge(REGISTER))
                    .as("after HTTP %d", status)
                    .isEqualTo(CLOSED);
        }
        assertThat(calls("/registry-fr")).hasSize(6 * statuses.size());
    }

    @Test
    void fiftyCallersAtHalfOpenMakeOneProbeAndAHungProbeReopens() {
        investigate(5, Mode.FAIL);
        SANDBOX.set(REGISTER, Mode.HANG);
        awaitState(HALF_OPEN);

        List<String> firstTiers = atOnce(
                50, () -> attempts(server.investigateOnce(CLEAN), IDENTITY).getFirst());

        assertThat(calls("/registry-fr")).hasSize(6);
        assertThat(firstTiers)
                .containsOnlyOnce("registry-fr TIMED_OUT")
                .containsOnly("registry-fr TIMED_OUT", "registry-fr BREAKER_OPEN");
        awaitState(HALF_OPEN);
        investigate(1, Mode.RECOVER);
        assertThat(server.breakerGauge(REGISTER)).isEqualTo(CLOSED);
    }

    @Test
    void anOldCallThatSucceedsWhileHalfOpenIsNotTheProbe() {
        reply("/registry-fr", json("{'results':[],'total_results':0}").withFixedDelay(3000));
        var held = CompletableFuture.supplyAsync(() -> server.investigateOnce(CLEAN), Thread::startVirtualThread);
        await().until(() -> calls("/registry-fr").size() == 1);
        SANDBOX.reset();
        investigate(5, Mode.FAIL);
        awaitState(HALF_OPEN);

        assertThat(attempts(held.join(), IDENTITY)).startsWith("registry-fr NOT_FOUND");
        assertThat(server.breakerGauge(REGISTER)).isEqualTo(HALF_OPEN);
    }

    @Test
    void theDelayRunsFromTheEndOfASlowFifthFailure() {
        investigate(4, Mode.FAIL);
        reply("/registry-fr", WireMock.serverError().withFixedDelay(1000));

        Check.AttemptSummary fifth =
                server.investigateOnce(CLEAN).checks().get(IDENTITY).attempts().getFirst();

        assertThat(Instant.parse(server.source(REGISTER).get("openUntil").asText()))
                .isAfterOrEqualTo(fifth.at().plusSeconds(1).plus(DELAY));
    }

    @Test
    void callsUnderTheCapRunSideBySide() {
        reply("/registry-fr", json("{'results':[],'total_results':0}").withFixedDelay(2000));

        List<Check.AttemptSummary> calls = atOnce(
                20,
                () -> server.investigateOnce(CLEAN)
                        .checks()
                        .get(IDENTITY)
                        .attempts()
                        .getFirst());

        assertThat(calls)
                .allMatch(call -> call.outcome() == Outcome.NOT_FOUND)
                .allMatch(call -> calls.stream()
                        .allMatch(other -> other.at().isBefore(call.at().plusMillis(call.millis()))));
    }

    @Test
    void aProbeThatFindsNoCompanyClosesTheBreaker() {
        investigate(5, Mode.FAIL);
        SANDBOX.set(REGISTER, Mode.RECOVER);
        awaitState(HALF_OPEN);

        Report report = server.investigateOnce("{'country':'FR','registrationNumber':'990000093'}");

        assertThat(attempts(report, IDENTITY)).startsWith("registry-fr NOT_FOUND");
        assertThat(server.breakerGauge(REGISTER)).isEqualTo(CLOSED);
    }

    @Test
    @Tag("slow")
    void drippingBodiesTimeOutAndOpenTheBreaker() {
        SANDBOX.set(REGISTER, Mode.DRIP);

        List<Report> reports = atOnce(5, () -> server.investigateOnce(CLEAN));

        assertThat(reports)
                .allSatisfy(report -> assertThat(attempts(report, IDENTITY))
                        .containsExactly("registry-fr TIMED_OUT", "northdata ANSWERED"));
        assertThat(server.breakerGauge(REGISTER)).isNotEqualTo(CLOSED);
    }

    /** First, because SmallRye's own series and the log do not forget a reset. */
    @Test
    @Order(1)
    void metricsStatusAndLogAgreeInEachState() {
        assertThat(Sandbox.sources())
                .allSatisfy(source -> assertThat(server.breakerGauge(source)).isEqualTo(CLOSED));

        investigate(4, Mode.FAIL);
        assertState(CLOSED, "CLOSED", "closed");
        Report tripping = server.investigateOnce(CLEAN);
        assertState(OPEN, "OPEN", "open");
        awaitState(HALF_OPEN);
        assertState(HALF_OPEN, "HALF_OPEN", "halfOpen");
        investigate(1, Mode.RECOVER);
        assertState(CLOSED, "CLOSED", "closed");

        assertThat(server.samples("ft_circuitbreaker_opened_total", "FrenchRegisterClient"))
                .containsExactly(1.0);
        assertThat(server.log().lines().filter(line -> line.contains("Breaker ")))
                .satisfiesExactly(
                        line -> assertThat(line).contains("registry-fr is OPEN", tripping.id()),
                        line -> assertThat(line).contains("registry-fr is HALF_OPEN"),
                        line -> assertThat(line).contains("registry-fr is CLOSED"));
    }

    private void assertState(int gauge, String status, String smallRye) {
        assertThat(server.breakerGauge(REGISTER)).isEqualTo(gauge);
        assertThat(server.source(REGISTER).get("state").asText()).isEqualTo(status);
        assertThat(server.samples(
                        "ft_circuitbreaker_state_current", "FrenchRegisterClient", "state=\"" + smallRye + "\""))
                .containsExactly(1.0);
    }

    private void investigate(int times, Mode mode) {
        SANDBOX.set(REGISTER, mode);
        IntStream.range(0, times).forEach(i -> server.investigateOnce(CLEAN));
    }

    private void awaitState(int gauge) {
        await().until(() -> server.breakerGauge(REGISTER) == gauge);
    }
}
