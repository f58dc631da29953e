package dev.breakwater.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.breakwater.app.support.Json;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the dashboard, the alerts and the manual against the series that the server really has. */
class MonitoringIT extends OnSandbox {
    private static final Pattern SERIES = Pattern.compile("breakwater_\\w+");
    private static RunningServer server;

    @BeforeAll
    static void start() throws IOException {
        server = RunningServer.on(SANDBOX);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void everySeriesThatIsNamedExistsFromTheFirstScrapeAndEveryAlertIsExplained() throws IOException {
        String alerts = read("deploy/prometheus/alerts.yml");
        String manual = read("docs/operations.md");

        assertThat(found(SERIES, server.get("/metrics").body()))
                .containsAll(found(SERIES, alerts + read("deploy/grafana/dashboard.json") + manual));
        assertThat(manual).contains(found(Pattern.compile("(?<=alert: )\\w+"), alerts));
    }

    @Test
    @Tag("slow")
    void aRealPrometheusScrapesTheServerAndAnswersEveryQueryOfTheDashboard(@TempDir Path scratch) throws IOException {
        assumeTrue(
                Pattern.compile(File.pathSeparator)
                        .splitAsStream(System.getenv("PATH"))
                        .anyMatch(folder -> Files.isExecutable(Path.of(folder, "prometheus"))),
                "Prometheus is not on the path");
        Files.writeString(
                scratch.resolve("prometheus.yml"),
                read("deploy/prometheus/prometheus.yml")
                        .replace("10s", "500ms")
                        .replace("127.0.0.1:8080", server.url.getAuthority()));
        Files.writeString(scratch.resolve("alerts.yml"), read("deploy/prometheus/alerts.yml"));
        String address;
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            address = "127.0.0.1:" + free.getLocalPort();
        }
        Process prometheus = new ProcessBuilder(
                        "prometheus",
                        "--config.file=prometheus.yml",
                        "--storage.tsdb.path=data",
                        "--web.listen-address=" + address)
                .directory(scratch.toFile())
                .redirectErrorStream(true)
                .redirectOutput(scratch.resolve("log").toFile())
                .start();
        try {
            SANDBOX.set("registry-fr", Mode.FAIL);
            List<String> queries = Json.read(
                            read("deploy/grafana/dashboard.json").getBytes(UTF_8), JsonNode.class)
                    .findValuesAsText("expr");
            await().atMost(Duration.ofSeconds(60))
                    .pollInterval(Duration.ofMillis(500))
                    .ignoreExceptions()
                    .untilAsserted(() -> {
                        server.investigate(Invented.CLEAN);
                        assertThat(queries)
                                .hasSizeGreaterThan(10)
                                .allSatisfy(query -> assertThat(server.json("http://" + address + "/api/v1/query?query="
                                                        + URLEncoder.encode(query, UTF_8))
                                                .at("/data/result"))
                                        .as(query)
                                        .isNotEmpty());
                    });
        } finally {
            prometheus.destroyForcibly().onExit().join();
        }
    }

    private static Set<String> found(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group()).collect(Collectors.toSet());
    }

    private static String read(String file) throws IOException {
        return Files.readString(RunningServer.ROOT.resolve(file));
    }
}
