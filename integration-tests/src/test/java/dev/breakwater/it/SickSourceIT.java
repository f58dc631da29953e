package dev.breakwater.it;

import static dev.breakwater.api.report.CheckId.IDENTITY;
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
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** Overdue calls, pacing and member states. An outcome of PENDING shows that the timeout was not waited out. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SickSourceIT extends OnSandbox {
    private static final String GERMAN_VAT =
            "{'country':'DE','registrationNumber':'HRB 990003 Hamburg','vatNumber':'DE990000031'}";

    private static RunningServer server;

    @BeforeAll
    static void start() throws IOException {
        server = RunningServer.on(SANDBOX, "sources.registry-fr.timeout=PT6S", "sources.registry-fi.concurrency=3");
        // No call is overdue until its source has given twenty answers.
        for (int i = 0; i < 30; i++) {
            server.investigate(Invented.NAMESAKE_IN_LYON);
            server.investigate(Invented.FINNISH);
        }
    }

    @AfterEach
    void leaveNothingToRetry() {
        server.eraseWaitingCases();
        server.resetSources();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void anOverdueRegisterIsLeftRunningWhileTheNextTierAnswersAndItsBreakerStillLearns() {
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
        await().until(() -> server.samples("breakwater_source_calls_total", "registry-fr", "TIMED_OUT")
                .equals(List.of(10.0)));
    }

    @Test
    void aLateAnswerClosesItsGapWithNoSecondCall() {
        SANDBOX.set("opensanctions", Mode.SLOW);

        Report first = server.investigate(Invented.PEP);

        assertThat(attempts(first, CheckId.PEP)).containsOnly("opensanctions PENDING");
        assertThat(first.recommendation()).isEqualTo(Recommendation.INCOMPLETE);
        Report second = server.healed(first.id());
        assertThat(second.version()).isEqualTo(2);
        assertThat(second.recommendation()).isEqualTo(Recommendation.REVIEW);
        assertThat(server.get("/api/investigations/" + first.id() + "/evidence/"
                                + second.findings().getFirst().evidence())
                        .body())
                .containsIgnoringCase("Chastelbrac");
        assertThat(calls("/opensanctions")).hasSize(1);
    }

    /** Last, because its crowd slows the answers from which the server learns when a call is overdue. */
    @Test
    @Order(Integer.MAX_VALUE)
    void aHungSourceTakesNoMoreThanItsCapAndLeavesTheOthersAlone() {
        SANDBOX.set("registry-fi", Mode.HANG);

        List<Report> reports = atOnce(12, () -> server.investigate(Invented.FINNISH));

        assertThat(calls("/registry-fi")).hasSize(3);
        assertThat(reports)
                .extracting(report -> attempts(report, IDENTITY).getFirst())
                .containsOnly("registry-fi PENDING", "registry-fi THROTTLED");
        assertThat(attempts(server.investigate(Invented.BRITISH), IDENTITY)).containsExactly("registry-gb ANSWERED");
    }

    @Test
    @Tag("slow")
    void callsKeepToTheRateAndWhatCannotWaitIsFinishedLater() throws IOException {
        try (var paced = RunningServer.on(SANDBOX, "sources.gleif.rate=5/s", "healing.retry-after=PT0.5S")) {
            paced.investigate(Invented.PEP);
            SANDBOX.reset();

            List<Report> reports = atOnce(40, () -> paced.investigate(Invented.NAMESAKE_IN_LYON));

            assertThat(reports)
                    .extracting(report -> attempts(report, CheckId.LEI).getFirst())
                    .containsOnly("gleif NOT_FOUND", "gleif THROTTLED");
            assertThat(reports).allMatch(report -> paced.healed(report.id()).complete());
            List<Long> times = calls("/gleif").stream()
                    .map(LoggedRequest::getLoggedDate)
                    .map(date -> date.toInstant().toEpochMilli())
                    .sorted()
                    .toList();
            assertThat(times).hasSize(40);
            assertThat(times.getLast() - times.getFirst())
                    .as("40 calls at 5 a second")
                    .isGreaterThan(6500);
            assertThat(paced.samples("ft_circuitbreaker_calls_total", "Gleif", "failure"))
                    .containsExactly(0.0);
        }
    }

    @Test
    @Tag("slow")
    void oneMemberStatesTroubleLeavesTheOthersAloneAndHeals() throws IOException {
        try (var impatient = RunningServer.on(SANDBOX, "sources.vies.breaker.delay=PT4S", "healing.retry-after=PT3S")) {
            assertThat(impatient.breakerGauge("vies-de")).isZero();
            failGermany("MS_UNAVAILABLE");
            List<Report> german = IntStream.range(0, 6)
                    .mapToObj(i -> impatient.investigate(GERMAN_VAT))
                    .toList();

            assertThat(attempts(german.getLast(), VAT)).containsExactly("vies BREAKER_OPEN");
            assertThat(List.of("vies-de", "vies-fr", "vies").stream().map(impatient::breakerGauge))
                    .containsExactly(1, 0, 0);
            assertThat(status(impatient.investigate(Invented.CLEAN), VAT)).isEqualTo(Check.Status.PASSED);
            assertThat(impatient
                            .json("/api/outages?source=vies")
                            .at("/items/0/investigationCount")
                            .asInt())
                    .isEqualTo(6);

            SANDBOX.reset();
            assertThat(german).allMatch(report -> impatient.healed(report.id()).complete());

            failGermany("MS_MAX_CONCURRENT_REQ");
            assertThat(IntStream.range(0, 10).mapToObj(i -> attempts(impatient.investigate(GERMAN_VAT), VAT)))
                    .containsOnly(List.of("vies THROTTLED"));
            assertThat(status(impatient.investigate(Invented.CLEAN), VAT)).isEqualTo(Check.Status.PASSED);

            SANDBOX.set("vies", Mode.FAIL);
            IntStream.range(0, 5).forEach(i -> impatient.investigate(Invented.CLEAN));
            assertThat(List.of("vies-fr", "vies").stream().map(impatient::breakerGauge))
                    .containsExactly(0, 1);
        }
    }

    @Test
    void aSpentQuotaIsALongCoolDownAndARefusedKeyShowsOnMetrics() {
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
        assertThat(server.samples("breakwater_open_gaps", "WAITING")).containsExactly(10.0);
        assertThat(server.samples("breakwater_waiting_work", "healing")).containsExactly(10.0);
        assertThat(server.samples("breakwater_breaker_state")).containsOnly(0.0);
    }

    private static void failGermany(String error) {
        SANDBOX.wireMock()
                .stubFor(WireMock.post("/vies/check-vat-number")
                        .withRequestBody(WireMock.containing("DE"))
                        .willReturn(json("{'errorWrappers':[{'error':'%s'}]}".formatted(error))));
    }
}
