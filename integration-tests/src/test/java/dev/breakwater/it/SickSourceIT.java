package dev.breakwater.it;

import static dev.breakwater.api.report.CheckId.IDENTITY;
import static dev.breakwater.api.report.CheckId.SANCTIONS;
import static dev.breakwater.api.report.CheckId.VAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Overdue calls, pacing and member states. An outcome of PENDING shows that the timeout was not waited out. */
class SickSourceIT extends OnSandbox {
    private static final String GERMAN_VAT =
            "{'country':'DE','registrationNumber':'HRB 990003 Hamburg','vatNumber':'DE990000031'}";

    @Test
    void anOverdueRegisterIsLeftRunningWhileTheNextTierAnswersAndItsBreakerStillLearns() throws IOException {
        try (var server = warmedUp("sources.registry-fr.timeout=PT6S")) {
            SANDBOX.set("registry-fr", Mode.HANG);

            List<Report> reports = IntStream.range(0, 10)
                    .mapToObj(i -> server.investigate(Invented.PEP))
                    .toList();

            assertThat(reports)
                    .allSatisfy(report -> assertThat(attempts(report, IDENTITY))
                            .containsExactly("registry-fr PENDING", "northdata ANSWERED"));
            await().until(() -> calls("/registry-fr").size() == 10);
            assertThat(server.breakerGauge("registry-fr"))
                    .as("all ten were answered before any call timed out")
                    .isZero();
            await().until(() -> server.breakerGauge("registry-fr") == 1);
            assertThat(attempts(server.investigate(Invented.PEP), IDENTITY)).startsWith("registry-fr BREAKER_OPEN");
            assertThat(server.samples("breakwater_fallbacks_total", "identity")).containsExactly(11.0);
        }
    }

    @Test
    void aLateAnswerClosesItsGapWithNoSecondCall() throws IOException {
        try (var server = warmedUp()) {
            SANDBOX.set("opensanctions", Mode.SLOW);

            Report first = server.investigate(Invented.SANCTIONED_DIRECTOR);

            assertThat(attempts(first, SANCTIONS)).containsOnly("opensanctions PENDING");
            assertThat(first.recommendation()).isEqualTo(Recommendation.INCOMPLETE);
            Report second = server.healed(first.id());
            assertThat(second.version()).isEqualTo(2);
            assertThat(second.recommendation()).isEqualTo(Recommendation.REVIEW);
            assertThat(server.get("/api/investigations/" + first.id() + "/evidence/"
                                    + second.findings().getFirst().evidence())
                            .body())
                    .contains("Velkhanov");
            assertThat(calls("/opensanctions")).hasSize(1);
        }
    }

    @Test
    void aHungSourceTakesNoMoreThanItsCapAndLeavesTheOthersAlone() throws IOException {
        try (var server = warmedUp("sources.*.concurrency=3")) {
            SANDBOX.set("registry-fr", Mode.HANG);

            List<Report> reports = atOnce(12, () -> server.investigate(Invented.PEP));

            assertThat(calls("/registry-fr")).hasSize(3);
            assertThat(reports)
                    .extracting(report -> attempts(report, IDENTITY).getFirst())
                    .containsOnly("registry-fr PENDING", "registry-fr THROTTLED");
            assertThat(attempts(server.investigate(Invented.BRITISH), IDENTITY))
                    .containsExactly("registry-gb ANSWERED");
        }
    }

    @Test
    void callsKeepToTheRateAndWhatCannotWaitIsFinishedLater() throws IOException {
        try (var server = RunningServer.healing(SANDBOX, "sources.gleif.rate=5/s", "healing.retry-after=PT0.5S")) {
            server.investigate(Invented.PEP);
            SANDBOX.reset();

            List<Report> reports = atOnce(40, () -> server.investigate(Invented.NAMESAKE_IN_LYON));

            assertThat(reports)
                    .extracting(report -> attempts(report, CheckId.LEI).getFirst())
                    .containsOnly("gleif NOT_FOUND", "gleif THROTTLED");
            assertThat(reports).allMatch(report -> server.healed(report.id()).complete());
            List<Long> times = calls("/gleif").stream()
                    .map(LoggedRequest::getLoggedDate)
                    .map(date -> date.toInstant().toEpochMilli())
                    .sorted()
                    .toList();
            assertThat(times).hasSize(40);
            assertThat(times.getLast() - times.getFirst())
                    .as("40 calls at 5 a second")
                    .isGreaterThan(6500);
            assertThat(server.samples("ft_circuitbreaker_calls_total", "Gleif", "failure"))
                    .containsExactly(0.0);
        }
    }

    @Test
    void oneMemberStatesTroubleLeavesTheOthersAloneAndHeals() throws IOException {
        try (var server =
                RunningServer.healing(SANDBOX, "sources.vies.breaker.delay=PT4S", "healing.retry-after=PT3S")) {
            assertThat(server.breakerGauge("vies-de")).isZero();
            failGermany("MS_UNAVAILABLE");
            List<Report> german = IntStream.range(0, 6)
                    .mapToObj(i -> server.investigate(GERMAN_VAT))
                    .toList();

            assertThat(attempts(german.getLast(), VAT)).containsExactly("vies BREAKER_OPEN");
            assertThat(List.of("vies-de", "vies-fr", "vies").stream().map(server::breakerGauge))
                    .containsExactly(1, 0, 0);
            assertThat(status(server.investigate(Invented.CLEAN), VAT)).isEqualTo(Check.Status.PASSED);
            assertThat(server.json("/api/outages?source=vies")
                            .at("/items/0/investigationCount")
                            .asInt())
                    .isEqualTo(6);

            SANDBOX.reset();
            assertThat(german).allMatch(report -> server.healed(report.id()).complete());

            failGermany("MS_MAX_CONCURRENT_REQ");
            assertThat(IntStream.range(0, 10).mapToObj(i -> attempts(server.investigate(GERMAN_VAT), VAT)))
                    .containsOnly(List.of("vies THROTTLED"));
            assertThat(status(server.investigate(Invented.CLEAN), VAT)).isEqualTo(Check.Status.PASSED);

            SANDBOX.set("vies", Mode.FAIL);
            IntStream.range(0, 5).forEach(i -> server.investigate(Invented.CLEAN));
            assertThat(List.of("vies-fr", "vies").stream().map(server::breakerGauge))
                    .containsExactly(0, 1);
        }
    }

    @Test
    void aSpentQuotaIsALongCoolDownAndARefusedKeyShowsOnMetrics() throws IOException {
        try (var server = RunningServer.healing(SANDBOX)) {
            reply("/opensanctions", WireMock.status(429));
            SANDBOX.set("tavily", Mode.DENY);

            IntStream.range(0, 10).forEach(i -> server.investigate(Invented.GERMAN));

            assertThat(calls("/opensanctions")).hasSize(1);
            assertThat(server.samples("breakwater_source_cool_down_seconds", "opensanctions")
                            .getFirst())
                    .isGreaterThan(3000);
            assertThat(server.samples("breakwater_source_calls_total", "opensanctions", "THROTTLED"))
                    .containsExactly(10.0);
            assertThat(server.samples("breakwater_source_credentials_refused", "tavily"))
                    .containsExactly(1.0);
            assertThat(server.samples("breakwater_open_gaps", "WAITING")).containsExactly(20.0);
            assertThat(server.samples("breakwater_waiting_work", "healing")).containsExactly(10.0);
            assertThat(server.samples("breakwater_breaker_state")).containsOnly(0.0);
        }
    }

    private static void failGermany(String error) {
        SANDBOX.wireMock()
                .stubFor(WireMock.post("/vies/check-vat-number")
                        .withRequestBody(WireMock.containing("DE"))
                        .willReturn(json("{'errorWrappers':[{'error':'%s'}]}".formatted(error))));
    }

    private static RunningServer warmedUp(String... settings) throws IOException {
        var server = RunningServer.healing(SANDBOX, settings);
        IntStream.range(0, 60).forEach(i -> server.investigate(Invented.NAMESAKE_IN_LYON));
        SANDBOX.reset();
        return server;
    }
}
