package dev.breakwater.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.support.Json;
import dev.breakwater.clients.lists.OfficialList;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Sandbox;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The packaged server in a process of its own, as a user runs it. Its sources are always the given sandbox's. */
final class RunningServer implements AutoCloseable {
    static final Path ROOT = Path.of(System.getProperty("project.root"));

    /** No failed call is made again while the test runs. {@link #investigateOnce} does that for one case. */
    static final String NO_RETRIES = "healing.retry-after=P1D";

    /** A slow call is waited for, so that the report shows how it ended instead of {@code PENDING}. */
    static final String NO_OVERDUE_CALLS = "overdue.enabled=false";

    /** OpenSanctions is the only source of the sanctions check. */
    static final String NO_LISTS = "lists.enabled=none";

    private static final Pattern LISTENING = Pattern.compile("listening on (http://[\\d.:]+)");
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    static {
        // Once, so that test classes which start together do not each make the JVM's cache.
        try (var turn = FileChannel.open(
                ROOT.resolve("integration-tests/target/prepare.lock"),
                StandardOpenOption.CREATE,
                StandardOpenOption.WRITE)) {
            turn.lock();
            builder(List.of("./breakwater", "prepare"), Map.of())
                    .start()
                    .onExit()
                    .join();
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    final Process process;
    final URI url;
    private final Path log;

    RunningServer(List<String> command, Map<String, String> environment) throws IOException {
        log = Files.createTempFile(ROOT.resolve("integration-tests/target"), "server", ".log");
        process = builder(command, environment)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
        await().atMost(Duration.ofSeconds(90))
                .pollInterval(Duration.ofMillis(50))
                .until(() -> !process.isAlive() || LISTENING.matcher(log()).find());
        url = URI.create(LISTENING
                .matcher(log())
                .results()
                .findFirst()
                .orElseThrow(() -> new AssertionError(log()))
                .group(1));
    }

    /**
     * With the shipped settings, apart from those given. Each is {@code key=value}, less any {@code breakwater.} prefix,
     * and a {@code *} stands for every source. Returns once the sanctions lists have loaded, unless a setting is about
     * them.
     */
    static RunningServer on(Sandbox sandbox, String... settings) throws IOException {
        return beforeListsLoad(sandbox, settings).awaitLists(settings);
    }

    /** As {@link #on}, but returns as soon as the server listens: for a test that has broken the lists. */
    static RunningServer beforeListsLoad(Sandbox sandbox, String... settings) throws IOException {
        return serve(Stream.concat(Stream.of("sandbox.url=" + sandbox.url()), Arrays.stream(settings)));
    }

    /** Outside sandbox mode, so with no keys but those given. Each address still leads to the sandbox. */
    static RunningServer withRealSettings(Sandbox sandbox, String... settings) throws IOException {
        Stream<String> sources = Stream.of("sources.*.rate=1000", "sources.*.url=" + sandbox.url() + "/*");
        Stream<String> lists = Arrays.stream(OfficialList.values())
                .map(list -> "lists.%s.url=%s/lists/%1$s".formatted(list.id(), sandbox.url()));
        return serve(Stream.of(sources, lists, Arrays.stream(settings)).flatMap(some -> some))
                .awaitLists(settings);
    }

    /**
     * For benchmarks, with the JVM as users get it. The lists are off unless the environment names some, because a
     * server outside sandbox mode would download them from their publishers.
     */
    static RunningServer launched(Map<String, String> environment) throws IOException {
        Map<String, String> all = new HashMap<>(environment);
        all.putIfAbsent("BREAKWATER_LISTS_ENABLED", "none");
        return new RunningServer(List.of("./breakwater", "serve"), all);
    }

    private RunningServer awaitLists(String... settings) {
        if (Arrays.stream(settings).noneMatch(setting -> setting.startsWith("lists."))) {
            await("the sanctions lists")
                    .atMost(Duration.ofSeconds(30))
                    .pollDelay(Duration.ZERO)
                    .until(
                            () -> samples("breakwater_list_entries"),
                            entries -> !entries.isEmpty() && !entries.contains(0.0));
        }
        return this;
    }

    private static RunningServer serve(Stream<String> settings) throws IOException {
        Stream<String> options = settings.flatMap(setting -> Sandbox.sources().stream()
                        .map(source -> setting.replace("*", source))
                        .distinct())
                .map(setting -> setting.matches("(?:mp|server)\\..*") ? "-D" + setting : "-Dbreakwater." + setting);
        // Tests are short, and start sooner without the optimising compiler.
        return new RunningServer(
                Stream.concat(Stream.of("./breakwater", "serve"), options).toList(),
                Map.of("JAVA_OPTS", "-XX:TieredStopAtLevel=1"));
    }

    /** A process that sees none of the developer's own settings, takes any free port and has a data folder of its own. */
    static ProcessBuilder builder(List<String> command, Map<String, String> environment) throws IOException {
        var builder = new ProcessBuilder(command).directory(ROOT.toFile());
        builder.environment()
                .keySet()
                .removeIf(name -> name.matches("(?:BREAKWATER|SERVER)_.*|(?i:(?:https?|no)_proxy)"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("SERVER_PORT", "0");
        builder.environment()
                .put(
                        "BREAKWATER_DATA",
                        Files.createTempDirectory(ROOT.resolve("integration-tests/target"), "data")
                                .toString());
        builder.environment().putAll(environment);
        return builder;
    }

    /** The JSON is written with single quotes. */
    Report investigate(String json) {
        HttpResponse<String> reply = post("/api/investigations", json.replace('\'', '"'));
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(201);
        return Json.read(reply.body().getBytes(UTF_8), Report.class);
    }

    Report investigate(Invented company) {
        return investigate(request(company));
    }

    /** Erases the case at once, so that no retry of it is among the calls that a test counts. */
    Report investigateOnce(String json) {
        Report report = investigate(json);
        erase(report.id());
        return report;
    }

    Report investigateOnce(Invented company) {
        return investigateOnce(request(company));
    }

    /** So that the next test on this server sees no retry of an earlier one's cases. */
    void eraseWaitingCases() {
        Stream.of("WAITING", "NEEDS_KEY")
                .flatMap(healing -> listed("limit=500&healing=" + healing).stream())
                .forEach(this::erase);
    }

    void erase(String id) {
        assertThat(send(to("/api/investigations/" + id).DELETE()).statusCode()).isEqualTo(204);
    }

    static String request(Invented company) {
        return "{'country':'%s','registrationNumber':'%s'}"
                .formatted(company.country, company.number + (company == Invented.GERMAN ? " Hamburg" : ""));
    }

    HttpResponse<String> post(String path, String json, String... headers) {
        var request =
                to(path).header("Content-Type", "application/json").POST(HttpRequest.BodyPublishers.ofString(json));
        return send(headers.length == 0 ? request : request.headers(headers));
    }

    HttpResponse<String> get(String path) {
        return send(to(path));
    }

    JsonNode json(String path) {
        HttpResponse<String> reply = send(to(path).header("Accept", "application/json"));
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
        return Json.read(reply.body().getBytes(UTF_8), JsonNode.class);
    }

    Report report(String id) {
        return Json.read(Json.write(json("/api/investigations/" + id)), Report.class);
    }

    Report rerun(String id) {
        HttpResponse<String> reply = post("/api/investigations/" + id + "/rerun", "");
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(201);
        return Json.read(reply.body().getBytes(UTF_8), Report.class);
    }

    /** Waits until the case has nothing left to wait for. */
    Report healed(String id) {
        await().atMost(Duration.ofSeconds(20)).until(() -> healing(id).equals("NONE"));
        return report(id);
    }

    String healing(String id) {
        return json("/api/investigations/" + id + "/healing").get("healing").asText();
    }

    /** The kinds of a case's decisions, in order. */
    List<String> trail(String id) {
        List<String> kinds = new ArrayList<>();
        json("/api/investigations/" + id + "/decisions")
                .get("trail")
                .forEach(entry -> kinds.add(entry.get("kind").asText()));
        return kinds;
    }

    /** The ids on the first page of a list of investigations. */
    List<String> listed(String query) {
        return json("/api/investigations?" + query).get("items").findValuesAsText("id");
    }

    /** Closes each breaker and ends each cool-down that a test has caused. */
    void resetSources() {
        for (JsonNode source : json("/api/sources")) {
            if (source.has("coolingDownUntil") || !source.get("state").asText().equals("CLOSED")) {
                assertThat(post("/api/sources/" + source.get("id").asText() + "/reset", "")
                                .statusCode())
                        .isEqualTo(200);
            }
        }
    }

    JsonNode source(String id) {
        return json("/api/sources").findParents("id").stream()
                .filter(source -> source.get("id").asText().equals(id))
                .findFirst()
                .orElseThrow();
    }

    HttpResponse<String> upload(String path, byte[] file) {
        return send(to(path).header("Content-Type", "text/csv").POST(HttpRequest.BodyPublishers.ofByteArray(file)));
    }

    HttpRequest.Builder to(String path) {
        return HttpRequest.newBuilder(url.resolve(path)).timeout(Duration.ofSeconds(40));
    }

    HttpResponse<String> send(HttpRequest.Builder request) {
        return send(request, HttpResponse.BodyHandlers.ofString());
    }

    <T> HttpResponse<T> send(HttpRequest.Builder request, HttpResponse.BodyHandler<T> body) {
        return HTTP.sendAsync(request.build(), body).join();
    }

    /** The samples of one metric whose lines hold all of {@code labels}. */
    List<Double> samples(String metric, String... labels) {
        return samplesIn(get("/metrics"), metric, labels);
    }

    static List<Double> samplesIn(HttpResponse<String> scrape, String metric, String... labels) {
        return scrape.body()
                .lines()
                .filter(line -> (line.startsWith(metric + "{") || line.startsWith(metric + " "))
                        && Arrays.stream(labels).allMatch(line::contains))
                .map(line -> Double.valueOf(line.substring(line.lastIndexOf(' ') + 1)))
                .toList();
    }

    int breakerGauge(String source) {
        List<Double> samples = samples("breakwater_breaker_state", "service=\"" + source + "\"");
        assertThat(samples).hasSize(1);
        return samples.getFirst().intValue();
    }

    String log() {
        try {
            return new String(Files.readAllBytes(log), UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    long sockets() throws IOException {
        assumeTrue(Files.isDirectory(Path.of("/proc/self/fd")), "Counting sockets needs /proc");
        try (Stream<Path> descriptors = Files.list(Path.of("/proc", String.valueOf(process.pid()), "fd"))) {
            return descriptors.filter(RunningServer::isSocket).count();
        }
    }

    private static boolean isSocket(Path descriptor) {
        try {
            return Files.readSymbolicLink(descriptor).toString().startsWith("socket:");
        } catch (IOException closedMeanwhile) {
            return false;
        }
    }

    /** Runs one of the JDK's diagnostic commands on the server. */
    String jcmd(String... command) throws IOException {
        Stream<String> tool = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(), String.valueOf(process.pid()));
        return new String(
                new ProcessBuilder(Stream.concat(tool, Arrays.stream(command)).toList())
                        .start()
                        .getInputStream()
                        .readAllBytes(),
                UTF_8);
    }

    /** As kill -9 does. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
