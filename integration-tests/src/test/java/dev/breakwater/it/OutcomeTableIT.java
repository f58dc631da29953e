package dev.breakwater.it;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.temporaryRedirect;
import static dev.breakwater.api.source.Outcome.ANSWERED;
import static dev.breakwater.api.source.Outcome.BAD_REPLY;
import static dev.breakwater.api.source.Outcome.BREAKER_OPEN;
import static dev.breakwater.api.source.Outcome.CREDENTIALS;
import static dev.breakwater.api.source.Outcome.NOT_CONFIGURED;
import static dev.breakwater.api.source.Outcome.NOT_FOUND;
import static dev.breakwater.api.source.Outcome.PENDING;
import static dev.breakwater.api.source.Outcome.REFUSED;
import static dev.breakwater.api.source.Outcome.THROTTLED;
import static dev.breakwater.api.source.Outcome.TIMED_OUT;
import static dev.breakwater.api.source.Outcome.UNAVAILABLE;
import static dev.breakwater.it.RunningServer.NO_OVERDUE_CALLS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.http.Fault;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import dev.breakwater.sandbox.Sandbox;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The one contract of all clients: for each thing that can happen, the outcome, the breaker's count and the next tier. */
class OutcomeTableIT extends OnSandbox {
    private static final String NEVER_OPENS = "sources.*.breaker.failures=10000";

    private static final Set<String> LEAVE_COMPANIES_OUT = Set.of("registry-fr", "registry-fi");

    private record Row(String name, ResponseDefinitionBuilder reply, Outcome outcome, boolean countsAsFailure) {}

    private static final List<Row> EVERY_SERVICE = List.of(
            failure("500", http(500), UNAVAILABLE),
            failure("503", http(503), UNAVAILABLE),
            failure("a reset connection", aResponse().withFault(Fault.CONNECTION_RESET_BY_PEER), UNAVAILABLE),
            failure("HTML", ok("<html>Maintenance</html>"), BAD_REPLY),
            failure("an empty 200", ok(), BAD_REPLY),
            failure("JSON that is cut off", json("{'results':[{'siren':'99"), BAD_REPLY),
            failure("a redirect", temporaryRedirect(SANDBOX.url() + "/elsewhere"), BAD_REPLY),
            success("JSON of another shape", json("{'results':'none','data':7,'name':[]}"), BAD_REPLY),
            success("JSON null", json("null"), BAD_REPLY),
            success("429", http(429), THROTTLED),
            success("401", http(401), CREDENTIALS),
            success("403", http(403), CREDENTIALS),
            success("400", http(400), REFUSED),
            success("422", http(422), REFUSED));

    private static final List<Row> SLOW_AT_EVERY_SERVICE = List.of(
            failure("silence", ok().withFixedDelay(20_000), TIMED_OUT),
            failure("a dripping body", ok(" ".repeat(50) + "{}").withChunkedDribbleDelay(50, 10_000), TIMED_OUT),
            success("a reply over 10 MB", ok("[" + " ".repeat(11 << 20) + "]"), BAD_REPLY));

    private static final Map<String, List<Row>> OWN_WAYS = Map.of(
            "French record",
            List.of(success("no results", json("{'results':[],'total_results':0}"), NOT_FOUND)),
            "GDELT",
            List.of(
                    success("no hits", json("{}"), ANSWERED),
                    success("a stray backslash", json("{'articles':[{'url':'x','title':'a \\& b'}]}"), ANSWERED),
                    success("throttling in a 200", ok("Please limit requests to one every 5 seconds."), THROTTLED),
                    success("a rejected query", ok("The phrase is too short."), REFUSED)),
            "GLEIF by number",
            List.of(success("no data", json("{'data':[]}"), NOT_FOUND)),
            "VIES",
            List.of(
                    success("invalid", json("{'valid':false}"), NOT_FOUND),
                    failure("SERVICE_UNAVAILABLE", vies("SERVICE_UNAVAILABLE"), UNAVAILABLE),
                    failure("MS_UNAVAILABLE", vies("MS_UNAVAILABLE"), UNAVAILABLE),
                    failure("an unknown code", vies("SOMETHING_NEW"), UNAVAILABLE),
                    success("MS_MAX_CONCURRENT_REQ", vies("MS_MAX_CONCURRENT_REQ"), THROTTLED),
                    success("IP_BLOCKED", vies("IP_BLOCKED"), CREDENTIALS),
                    success("VAT_BLOCKED", vies("VAT_BLOCKED"), REFUSED)),
            "OpenSanctions",
            List.of(
                    success("no query answered", json("{'responses':{}}"), BAD_REPLY),
                    success(
                            "names dropped",
                            json("{'responses':{'q1':{'status':200,'results':[],'query':{'properties':{}}}}}"),
                            BAD_REPLY)),
            "Tavily",
            List.of(
                    success("no hits", json("{'results':[]}"), ANSWERED),
                    success("a spent quota", http(432), THROTTLED),
                    success("434", http(434), THROTTLED)),
            "Bright Data search",
            List.of(
                    success("no hits", json("{'general':{}}"), ANSWERED),
                    success("a captcha", brightData(502, "captcha"), BAD_REPLY),
                    success("a repeated query", brightData(429, "repeat_query_rejected"), THROTTLED),
                    success("a suspended account", brightData(407, "client_10020"), CREDENTIALS),
                    success("an unknown zone", http(400).withBody("zone \"x\" not found"), CREDENTIALS),
                    failure("an inner 503", brightData(503, "no_peers"), UNAVAILABLE)),
            "Bright Data dataset",
            List.of(failure("a failed job", json("{'status':'failed'}"), UNAVAILABLE)));

    private static RunningServer server;

    @BeforeAll
    static void start() throws IOException {
        // The reports must show how each slow call ended.
        server = RunningServer.on(SANDBOX, NO_OVERDUE_CALLS, NEVER_OPENS, "sources.*.timeout=PT1S", "media.searches=2");
        // A cold JVM must not be mistaken for a slow source.
        Operation.ALL.forEach(operation -> operation.run(server));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @TestFactory
    Stream<DynamicTest> aReplyHasItsOutcomeAndItsEffectOnTheBreaker() {
        return table(OutcomeTableIT::isInSample);
    }

    @TestFactory
    @Tag("slow")
    Stream<DynamicTest> everyOtherReplyHasItsOutcomeAndItsEffectOnTheBreaker() {
        return table((operation, row) -> !isInSample(operation, row));
    }

    /** All that is particular to an operation, every shared row once, and the telling ones once for each client. */
    private static boolean isInSample(Operation operation, Row row) {
        boolean isShared = EVERY_SERVICE.contains(row) || SLOW_AT_EVERY_SERVICE.contains(row);
        return !isShared
                || operation.equals(Operation.ALL.getFirst())
                || (Set.of("503", "HTML", "401").contains(row.name)
                        && oneOfEachClient().contains(operation));
    }

    private static Stream<DynamicTest> table(BiPredicate<Operation, Row> isWanted) {
        return Operation.ALL.stream()
                .flatMap(operation -> rows(operation)
                        .filter(row -> isWanted.test(operation, row))
                        .map(row -> dynamicTest(operation + ": " + row.name, () -> {
                            SANDBOX.reset();
                            server.resetSources();
                            if (row.reply != null) {
                                reply(operation.url(), row.reply);
                            }
                            double failuresBefore = breakerFailures();

                            assertOutcome(operation, operation.run(server), row.outcome);

                            assertThat(breakerFailures() > failuresBefore)
                                    .as("counted as a failure")
                                    .isEqualTo(row.countsAsFailure);
                            assertThat(calls("/elsewhere")).isEmpty();
                        })));
    }

    @ParameterizedTest
    @MethodSource("oneOfEachClient")
    void duringACoolDownTheSourceIsNotCalled(Operation operation) {
        server.resetSources();
        reply(operation.url(), http(429).withHeader("Retry-After", "120"));
        operation.run(server);
        SANDBOX.reset();

        assertOutcome(operation, operation.run(server), THROTTLED);

        assertThat(calls("/" + operation.source())).isEmpty();
        server.resetSources();
        assertOutcome(operation, operation.run(server), ANSWERED);
    }

    @Test
    @Tag("slow")
    void refusedConnectionsOpenEveryBreakerAndTheServerStaysReady() throws IOException {
        Sandbox gone = new Sandbox(0);
        try (var cutOff = RunningServer.on(gone, "sources.*.breaker.delay=PT1H")) {
            gone.close();
            assertThat(attempts(cutOff.investigate(Invented.CLEAN), CheckId.IDENTITY))
                    .containsExactly("registry-fr UNAVAILABLE", "northdata UNAVAILABLE", "gleif UNAVAILABLE");
            List<String> requests = oneCompanyOfEachCountry()
                    .map(company ->
                            "{'country':'%s','registrationNumber':'%s','name':'Any Name','vatNumber':'FR13990000010','linkedinUrl':'linkedin.com/company/x'}"
                                    .formatted(company.country, company.number))
                    .toList();
            IntStream.range(0, 5).forEach(i -> requests.forEach(cutOff::investigate));

            List<Report> reports = requests.stream().map(cutOff::investigate).toList();

            List<Check.AttemptSummary> attempts = reports.stream()
                    .flatMap(report -> report.checks().values().stream())
                    .flatMap(check -> check.attempts().stream())
                    // The lists are searched in memory.
                    .filter(attempt -> !attempt.source().equals("lists"))
                    .toList();
            assertThat(attempts).extracting(Check.AttemptSummary::outcome).containsOnly(BREAKER_OPEN);
            assertThat(attempts).extracting(Check.AttemptSummary::source).containsAll(Sandbox.sources());
            assertThat(reports).extracting(Report::recommendation).containsOnly(Recommendation.INCOMPLETE);
            assertThat(cutOff.json("/health/ready").get("status").asText()).isEqualTo("UP");
            assertThat(cutOff.json("/health/live").get("status").asText()).isEqualTo("UP");
        }
    }

    @Test
    @Tag("slow")
    void aSourceWithNoKeyIsNotCalledAndItsGapNamesTheSetting() throws IOException {
        try (var keyless = RunningServer.withRealSettings(SANDBOX)) {
            for (Operation operation : oneOfEachClient()) {
                Report report = operation.run(keyless);
                // OpenSanctions needs no key at an address of the user's own.
                if (!Set.of("registry-gb", "registry-nl", "northdata", "tavily", "brightdata")
                        .contains(operation.source())) {
                    assertThat(operation.outcomeIn(report)).isEqualTo(ANSWERED);
                } else {
                    assertOutcome(operation, report, NOT_CONFIGURED);
                    assertThat(calls("/" + operation.source())).isEmpty();
                }
                assertThat(report.sandbox()).isFalse();
            }
            assertThat(keyless.investigate(Invented.BRITISH)
                            .checks()
                            .get(CheckId.IDENTITY)
                            .reason())
                    .contains("breakwater.sources.registry-gb.key");
        }
    }

    @Test
    @Tag("slow")
    void aCallThatOutlastsTheTimeLimitIsPendingAndIsCountedWhenItEnds() throws IOException {
        // Only the time limit may leave a call pending here.
        try (var hurried =
                RunningServer.on(SANDBOX, NO_OVERDUE_CALLS, NEVER_OPENS, "time-limit=PT1S", "sources.*.timeout=PT3S")) {
            Operation.ALL.forEach(operation -> operation.run(hurried));
            for (Operation operation : oneOfEachClient()) {
                SANDBOX.reset();
                SANDBOX.set(operation.source(), Mode.HANG);
                assertThat(operation.outcomeIn(operation.run(hurried)))
                        .as(operation.name())
                        .isEqualTo(PENDING);
            }
            await().untilAsserted(() -> assertThat(hurried.samples("ft_circuitbreaker_calls_total", "\"failure\""))
                    .filteredOn(failures -> failures > 0)
                    .hasSameSizeAs(Sandbox.sources()));
        }
    }

    private static Stream<Invented> oneCompanyOfEachCountry() {
        Set<String> seen = new HashSet<>();
        return Arrays.stream(Invented.values()).filter(company -> seen.add(company.country));
    }

    static List<Operation> oneOfEachClient() {
        return Sandbox.sources().stream()
                .map(source -> Operation.ALL.stream()
                        .filter(operation -> operation.source().equals(source))
                        .findFirst()
                        .orElseThrow())
                .toList();
    }

    private static Stream<Row> rows(Operation operation) {
        Outcome on404 =
                operation.notFoundOn404() ? NOT_FOUND : operation.check() == CheckId.PARTIES ? BAD_REPLY : REFUSED;
        return Stream.of(
                        List.of(success("a healthy reply", null, ANSWERED), success("404", http(404), on404)),
                        EVERY_SERVICE,
                        SLOW_AT_EVERY_SERVICE,
                        OWN_WAYS.getOrDefault(operation.name(), List.<Row>of()))
                .flatMap(List::stream);
    }

    private static void assertOutcome(Operation operation, Report report, Outcome expected) {
        Check check = report.checks().get(operation.check());
        assertThat(operation.outcomeIn(report)).as(operation.name()).isEqualTo(expected);
        boolean settled = expected == ANSWERED
                || (expected == NOT_FOUND
                        && operation.source().startsWith("registry-")
                        && !LEAVE_COMPANIES_OUT.contains(operation.source()));
        if (operation.nextTier() != null) {
            assertThat(check.attempts().stream()
                            .anyMatch(attempt -> attempt.source().equals(operation.nextTier())))
                    .as("the next tier was asked")
                    .isEqualTo(!settled);
        } else if (expected != ANSWERED && expected != NOT_FOUND) {
            assertThat(check.status()).isEqualTo(Check.Status.NOT_ASSESSED);
            assertThat(report.complete()).isFalse();
        }
    }

    private static double breakerFailures() {
        // One series alone, since a whole scrape takes longer than a row.
        return RunningServer.samplesIn(
                        server.get("/metrics?scope=base&name=ft.circuitbreaker.calls.total"),
                        "ft_circuitbreaker_calls_total",
                        "\"failure\"")
                .stream()
                .mapToDouble(Double::doubleValue)
                .sum();
    }

    private static Row failure(String name, ResponseDefinitionBuilder reply, Outcome outcome) {
        return new Row(name, reply, outcome, true);
    }

    private static Row success(String name, ResponseDefinitionBuilder reply, Outcome outcome) {
        return new Row(name, reply, outcome, false);
    }

    private static ResponseDefinitionBuilder http(int status) {
        return WireMock.status(status).withBody("{}");
    }

    private static ResponseDefinitionBuilder vies(String error) {
        return json("{'actionSucceed':false,'errorWrappers':[{'error':'%s'}]}".formatted(error));
    }

    private static ResponseDefinitionBuilder brightData(int status, String code) {
        return ok().withHeader("x-brd-status-code", String.valueOf(status)).withHeader("x-brd-error-code", code);
    }
}
