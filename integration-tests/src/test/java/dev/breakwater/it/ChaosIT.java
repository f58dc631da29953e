package dev.breakwater.it;

import static dev.breakwater.it.RunningServer.NO_OVERDUE_CALLS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.app.support.Json;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import dev.breakwater.sandbox.Sandbox;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What load leaves behind: on healthy sources, and while each flaps among all its ways to fail. */
@Tag("slow")
class ChaosIT extends OnSandbox {
    private static final long SEED = Long.getLong("seed", 4);
    private static final int FLAPS = 40;
    private static final Map<Invented, Recommendation> TRUTH = Map.of(
            Invented.CLEAN,
            Recommendation.NO_FINDINGS,
            Invented.BRITISH,
            Recommendation.NO_FINDINGS,
            Invented.GERMAN,
            Recommendation.NO_FINDINGS,
            Invented.SANCTIONED,
            Recommendation.STOP,
            Invented.DISSOLVED,
            Recommendation.STOP,
            Invented.SANCTIONED_DIRECTOR,
            Recommendation.REVIEW,
            Invented.PEP,
            Recommendation.REVIEW,
            Invented.ADVERSE_MEDIA,
            Recommendation.REVIEW);
    private static final Map<Invented, CheckId> NEVER_PASSES = Map.of(
            Invented.SANCTIONED,
            CheckId.SANCTIONS,
            Invented.DISSOLVED,
            CheckId.IDENTITY,
            Invented.SANCTIONED_DIRECTOR,
            CheckId.SANCTIONS,
            Invented.PEP,
            CheckId.PEP,
            Invented.ADVERSE_MEDIA,
            CheckId.MEDIA);
    private static final List<Invented> COMPANIES =
            TRUTH.keySet().stream().sorted().toList();

    private record Footprint(long threads, long sockets, long heapMegabytes) {}

    @Test
    void tenThousandQuickCallsUnderALongTimeoutLeaveNothingBehind(@TempDir Path scratch) throws Exception {
        // Each of the calls must be sent and answered, even when the load makes one late.
        try (var server = RunningServer.on(SANDBOX, "sources.*.timeout=PT10M", NO_OVERDUE_CALLS)) {
            IntConsumer eachOfTwentyCallersScreens = times -> atOnce(
                    20,
                    () -> IntStream.range(0, times)
                            .mapToObj(i -> parsed(
                                    server.post(
                                            "/api/screenings",
                                            "{\"subjects\":[{\"kind\":\"PERSON\",\"name\":\"Maud Fennimore\"}]}"),
                                    200))
                            .toList());
            eachOfTwentyCallersScreens.accept(10);
            Footprint atRest = footprint(server, scratch);

            eachOfTwentyCallersScreens.accept(490);

            assertThat(server.samples("breakwater_source_calls_total", "opensanctions", "ANSWERED"))
                    .containsExactly(10_000.0);
            assertThat(server.samples("ft_timer_scheduled")).containsExactly(0.0);
            await().untilAsserted(() -> {
                Footprint after = footprint(server, scratch);
                assertThat(after.threads).isLessThanOrEqualTo(atRest.threads + 5);
                assertThat(after.heapMegabytes).isLessThanOrEqualTo(atRest.heapMegabytes + 2);
            });
        }
    }

    @Test
    void nothingPassesFalselyEverythingIsFinishedAndNothingIsLeftBehind(@TempDir Path scratch) throws Exception {
        try (var server = RunningServer.on(
                SANDBOX,
                "sources.*.timeout=PT2S",
                "sources.*.breaker.delay=PT1S",
                "sources.*.concurrency=20",
                "healing.retry-after=PT0.3S")) {
            atOnce(
                    8,
                    () -> COMPANIES.stream()
                            .flatMap(company -> Stream.of(1, 2, 3).map(i -> investigate(server, company)))
                            .toList());
            Footprint atRest = footprint(server, scratch);

            Map<String, Invented> cases = new ConcurrentHashMap<>();
            var flapping = CompletableFuture.runAsync(ChaosIT::flap, Thread::startVirtualThread);
            var callers = new AtomicInteger();
            atOnce(8, () -> {
                Random random = new Random(SEED + callers.incrementAndGet());
                while (!flapping.isDone()) {
                    Invented company = COMPANIES.get(random.nextInt(COMPANIES.size()));
                    Report report = investigate(server, company);
                    assertNothingPassedFalsely(report, company);
                    cases.put(report.id(), company);
                    pause(100);
                }
                return true;
            });
            Sandbox.sources().forEach(source -> SANDBOX.set(source, Mode.RECOVER));

            // A refused key is tried again only once its source has answered somebody.
            await().atMost(Duration.ofSeconds(120))
                    .pollInterval(Duration.ofSeconds(1))
                    .until(() -> {
                        List.of(Invented.CLEAN, Invented.BRITISH, Invented.GERMAN)
                                .forEach(company -> investigate(server, company));
                        return server.listed("complete=false").isEmpty()
                                && server.listed("healing=WAITING").isEmpty();
                    });
            cases.forEach((id, company) -> {
                Report last = server.report(id);
                assertThat(last.recommendation()).as(id).isEqualTo(TRUTH.get(company));
                IntStream.rangeClosed(2, last.version())
                        .forEach(version -> assertNothingPassedFalsely(
                                Json.read(
                                        server.get("/api/investigations/" + id + "/versions/" + version)
                                                .body()
                                                .getBytes(UTF_8),
                                        Report.class),
                                company));
            });
            assertThat(List.of(
                            "registry-fr",
                            "registry-gb",
                            "northdata",
                            "gleif",
                            "vies",
                            "opensanctions",
                            "tavily",
                            "brightdata"))
                    .allMatch(source -> !server.json("/api/outages?source=" + source)
                            .get("items")
                            .isEmpty());
            await().atMost(Duration.ofSeconds(45))
                    .pollInterval(Duration.ofSeconds(1))
                    .untilAsserted(() -> {
                        Footprint after = footprint(server, scratch);
                        assertThat(after.threads).isLessThanOrEqualTo(atRest.threads + 5);
                        assertThat(after.sockets).isLessThanOrEqualTo(atRest.sockets);
                        assertThat(after.heapMegabytes).isLessThanOrEqualTo(atRest.heapMegabytes + 8);
                    });
            assertThat(server.log()).doesNotContain("SEVERE");
            System.out.printf("%d cases; before %s, after %s%n", cases.size(), atRest, footprint(server, scratch));
        }
    }

    private static void flap() {
        List<Mode> modes = List.of(Mode.values());
        Random random = new Random(SEED);
        for (int i = 0; i < FLAPS; i++) {
            for (String source : Sandbox.sources()) {
                if (random.nextInt(3) == 0) {
                    SANDBOX.set(
                            source, random.nextInt(3) == 0 ? Mode.RECOVER : modes.get(random.nextInt(modes.size())));
                }
            }
            pause(500);
        }
    }

    /** The request's own timeout fails the test if the reply takes over 15 s. */
    private static Report investigate(RunningServer server, Invented company) {
        String request = RunningServer.request(company)
                .replace("}", ",'linkedinUrl':'%s'}".formatted(company.linkedinUrl()))
                .replace('\'', '"');
        HttpResponse<String> reply = server.send(server.to("/api/investigations")
                .timeout(Duration.ofSeconds(15))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(request)));
        return Json.read(reply.body().getBytes(UTF_8), Report.class);
    }

    private static void assertNothingPassedFalsely(Report report, Invented company) {
        report.checks().forEach((id, check) -> {
            if (check.status() == Check.Status.PASSED) {
                assertThat(id).isNotEqualTo(NEVER_PASSES.get(company));
                assertThat(check.attempts())
                        .anyMatch(attempt -> attempt.source().equals(check.source())
                                && attempt.outcome() == Outcome.ANSWERED
                                && attempt.evidence() != null);
            }
        });
        if (report.complete()) {
            assertThat(report.recommendation()).isEqualTo(TRUTH.get(company));
        }
    }

    /** Counts virtual threads too, which only a thread dump shows. */
    private static Footprint footprint(RunningServer server, Path scratch) throws IOException {
        Path dump = scratch.resolve("threads.txt");
        server.jcmd("Thread.dump_to_file", "-overwrite", dump.toString());
        String histogram = server.jcmd("GC.class_histogram").strip();
        return new Footprint(
                Files.readAllLines(dump).stream()
                        .filter(line -> line.startsWith("#"))
                        .count(),
                server.sockets(),
                Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1)) >> 20);
    }

    private static void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException interrupted) {
            throw new IllegalStateException(interrupted);
        }
    }
}
