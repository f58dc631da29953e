package dev.breakwater.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.support.Json;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The {@code ./breakwater} script, as a newcomer uses it. */
class LauncherIT extends OnSandbox {
    record Run(int status, String out, String err) {}

    @Test
    @Tag("slow")
    void theDemoRunsAndItsPrintedStepsTripABreaker() throws Exception {
        try (var demo = new RunningServer(List.of("./breakwater", "demo"), Map.of())) {
            await().until(() -> demo.log().contains("Ctrl-C"));
            Map<String, String> port = Map.of("SERVER_PORT", String.valueOf(demo.url.getPort()));

            assertThat(launch(port, "investigate", "FR", "990", "000", "010")).satisfies(run -> {
                assertThat(run.status).isZero();
                assertThat(run.out).startsWith("NO_FINDINGS").contains("LANTERNE BLEUE SAS", "Sandbox");
            });
            assertThat(launch(port, "investigate", "FR", Invented.PEP.number).status)
                    .isEqualTo(4);
            assertThat(launch(port, "investigate", "FR", Invented.DISSOLVED.number).status)
                    .isEqualTo(5);
            assertThat(launch(port, "investigate", "FR", "--name", "Atelier Mistral").status)
                    .isEqualTo(3);
            assertThat(calls("/")).as("the running server was used").isEmpty();

            String breakIt = Pattern.compile("curl -X POST (\\S+/fail)")
                    .matcher(demo.log())
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group(1);
            assertThat(demo.post(breakIt, "").statusCode()).isEqualTo(200);
            IntStream.range(0, 5).forEach(i -> demo.investigate(Invented.CLEAN));
            assertThat(launch(port, "investigate", "FR", Invented.CLEAN.number).out)
                    .contains("registry-fr BREAKER_OPEN > northdata ANSWERED");
            assertThat(demo.breakerGauge("registry-fr")).isEqualTo(1);
        }
    }

    @Test
    @Tag("slow")
    void withNoServerRunningACommandStartsItsOwn() throws Exception {
        Run run = launch(Map.of(), "investigate", "UK", "990001", "--json");

        assertThat(run.status).isZero();
        assertThat(Json.read(run.out.getBytes(UTF_8), Report.class).company().name())
                .isEqualTo(Invented.BRITISH.legalName);
    }

    @Test
    void aWrongNumberIsRefusedWithItsCause() throws Exception {
        Run run = launch(Map.of(), "investigate", "FR", "990000011");

        assertThat(run.status).isEqualTo(2);
        assertThat(run.err).contains("registrationNumber", "check digit");
    }

    @ParameterizedTest
    @CsvSource({
        "BREAKWATER_SOURCES_VIES_TIMOUT, PT1S, BREAKWATER_SOURCES_VIES_TIMEOUT",
        "BREAKWATER_SOURCES_REGISTRY_FR_TIMEOUT, 10, breakwater.sources.registry-fr.timeout",
        "SERVER_HOST, 0.0.0.0, loopback"
    })
    void aBadSettingStopsTheStartWithItsName(String variable, String value, String message) throws Exception {
        Run run = launch(Map.of(variable, value), "serve");

        assertThat(run.status).isEqualTo(1);
        assertThat(run.err).contains(variable, message).hasLineCount(1);
    }

    @Test
    @Tag("slow")
    void theDoctorCallsNothingUnlessAskedAndThenNamesWhatIsWrong() throws Exception {
        SANDBOX.set("northdata", Mode.DENY);
        SANDBOX.set("registry-no", Mode.GARBLE);
        SANDBOX.set("gleif", Mode.RESET);
        Map<String, String> settings = Map.of("BREAKWATER_SOURCES_GDELT_ENABLED", "false");

        Run quiet = launch(settings, "doctor");
        assertThat(quiet.status).isZero();
        assertThat(quiet.out).containsPattern("OFF +gdelt");
        assertThat(calls("/")).isEmpty();

        Run run = launch(settings, "doctor", "--call");
        assertThat(run.status).isEqualTo(1);
        assertThat(run.out.lines().filter(line -> line.matches("(WRONG|UNSURE).*")))
                .satisfiesExactlyInAnyOrder(
                        line -> assertThat(line).contains("northdata", "key is refused"),
                        line -> assertThat(line).contains("registry-no", "shape is wrong"),
                        line -> assertThat(line).contains("gleif", "address is wrong"));
        assertThat(run.out).containsPattern("OK +lists-un");
        assertThat(calls("/tavily")).hasSize(1);
        assertThat(calls("/gdelt")).isEmpty();
    }

    @Test
    @Tag("slow")
    void theArchiveRunsTheDemoOutsideTheCheckout(@TempDir Path elsewhere) throws Exception {
        Path archive = RunningServer.ROOT.resolve(
                "target/breakwater-%s.tar.gz".formatted(System.getProperty("project.version")));
        assumeTrue(System.getProperty("no-archive") == null, "The archive was not built");
        assertThat(new ProcessBuilder(
                                "tar", "-xzf", archive.toString(), "--strip-components=1", "-C", elsewhere.toString())
                        .start()
                        .waitFor())
                .isZero();

        try (var demo =
                new RunningServer(List.of(elsewhere.resolve("breakwater").toString(), "demo"), Map.of())) {
            assertThat(demo.investigate(Invented.CLEAN).complete()).isTrue();
            assertThat(demo.get("/cases").body()).contains(Invented.CLEAN.legalName);
        }
        assertThat(Json.read(Files.readAllBytes(elsewhere.resolve("sbom.cdx.json")), JsonNode.class)
                        .findValuesAsText("name"))
                .contains("smallrye-fault-tolerance", "sqlite-jdbc");
    }

    @Test
    void aPortInUseIsNamed() throws Exception {
        Run run = launch(Map.of("SERVER_PORT", String.valueOf(SANDBOX.wireMock().port())), "serve");

        assertThat(run.status).isEqualTo(1);
        assertThat(run.err).contains("is in use");
    }

    static Run launch(Map<String, String> environment, String... arguments) throws IOException, InterruptedException {
        var builder = RunningServer.builder(
                Stream.concat(Stream.of("./breakwater"), Arrays.stream(arguments))
                        .toList(),
                environment);
        builder.environment().put("BREAKWATER_SANDBOX_URL", SANDBOX.url());
        // Files, because a full pipe would stop the command.
        Path out = Files.createTempFile(RunningServer.ROOT.resolve("integration-tests/target"), "command", ".out");
        Path err = Path.of(out + ".err");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            assertThat(process.waitFor(60, TimeUnit.SECONDS)).isTrue();
            return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
        }
    }
}
