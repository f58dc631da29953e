package dev.breakwater.it;

import static dev.breakwater.api.report.CheckId.IDENTITY;
import static dev.breakwater.sandbox.Invented.CLEAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.github.tomakehurst.wiremock.client.WireMock;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import dev.breakwater.sandbox.Sandbox;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The breaker's rules, seen from outside the packaged server. Each investigation makes one call to the register. */
class BreakerIT extends OnSandbox {
    private static final String REGISTER = "registry-fr";
    private static final int CLOSED = 0;
    private static final int OPEN = 1;
    private static final int HALF_OPEN = 2;

    private RunningServer server;

    @BeforeEach
    void start() throws IOException {
        server =
                RunningServer.on(SANDBOX, "sources.registry-fr.breaker.delay=PT3S", "sources.registry-fr.timeout=PT4S");
    }

    @AfterEach
    void stop() {
        server.close();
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

        Report report = server.investigate(CLEAN);

        assertThat(calls("/registry-fr")).hasSize(5);
        assertThat(attempts(report, IDENTITY)).containsExactly("registry-fr BREAKER_OPEN", "northdata ANSWERED");
        assertThat(report.recommendation()).isEqualTo(Recommendation.NO_FINDINGS);
        assertThat(server.samples("breakwater_breaker_state"))
                .containsOnlyOnce(1.0)
                .containsOnly(0.0, 1.0);
        assertThat(attempts(server.investigate(Invented.BRITISH), IDENTITY)).containsExactly("registry-gb ANSWERED");
        assertThat(server.source(REGISTER).at("/lastError/cause").asText()).isEqualTo("HTTP 503");
    }

    @Test
    void no4xxOpensTheBreaker() {
        List<Integer> statuses = List.of(400, 401, 403, 404, 405, 407, 408, 409, 410, 418, 422, 429, 451, 499);
        for (int status : statuses) {
            reply("/registry-fr", WireMock.status(status).withBody("<html>No</html>"));
            IntStream.range(0, 6).forEach(i -> server.investigate(CLEAN));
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

        List<String> firstTiers =
                atOnce(50, () -> attempts(server.investigate(CLEAN), IDENTITY).getFirst());

        assertThat(calls("/registry-fr")).hasSize(6);
        assertThat(firstTiers)
                .containsOnlyOnce("registry-fr TIMED_OUT")
                .containsOnly("registry-fr TIMED_OUT", "registry-fr BREAKER_OPEN");
        awaitState(HALF_OPEN);
        investigate(1, Mode.RECOVER);
        assertThat(server.breakerGauge(REGISTER)).isEqualTo(CLOSED);
    }

    @Test
    void aProbeThatFindsNoCompanyClosesTheBreaker() {
        investigate(5, Mode.FAIL);
        SANDBOX.set(REGISTER, Mode.RECOVER);
        awaitState(HALF_OPEN);

        Report report = server.investigate("{'country':'FR','registrationNumber':'990000093'}");

        assertThat(attempts(report, IDENTITY)).containsExactly("registry-fr NOT_FOUND");
        assertThat(server.breakerGauge(REGISTER)).isEqualTo(CLOSED);
    }

    @Test
    void drippingBodiesTimeOutAndOpenTheBreaker() {
        SANDBOX.set(REGISTER, Mode.DRIP);

        List<Report> reports = atOnce(5, () -> server.investigate(CLEAN));

        assertThat(reports)
                .allSatisfy(report -> assertThat(attempts(report, IDENTITY))
                        .containsExactly("registry-fr TIMED_OUT", "northdata ANSWERED"));
        assertThat(server.log()).contains("Breaker registry-fr is OPEN");
    }

    @Test
    void metricsStatusAndLogAgreeInEachState() {
        assertThat(Sandbox.sources())
                .allSatisfy(source -> assertThat(server.breakerGauge(source)).isEqualTo(CLOSED));

        investigate(4, Mode.FAIL);
        assertState(CLOSED, "CLOSED", "closed");
        Report tripping = server.investigate(CLEAN);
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
        IntStream.range(0, times).forEach(i -> server.investigate(CLEAN));
    }

    private void awaitState(int gauge) {
        await().until(() -> server.breakerGauge(REGISTER) == gauge);
    }
}
