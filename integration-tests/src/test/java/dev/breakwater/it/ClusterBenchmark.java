package dev.breakwater.it;

import static dev.breakwater.it.RunningServer.NO_LISTS;
import static dev.breakwater.it.RunningServer.NO_OVERDUE_CALLS;
import static org.awaitility.Awaitility.await;

import dev.breakwater.sandbox.Invented;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Measures two nodes' rates, and the same for one server that runs alone. It prints, and judges nothing. */
class ClusterBenchmark extends OnSandbox {
    private static final int CASES = Integer.getInteger("cases", 1000);
    private static final int CALLERS = 32;

    @Test
    void twoNodes() throws IOException {
        try (var cluster = new TwoNodes(ClusterBenchmark::launch)) {
            System.out.println("Two nodes, on "
                    + (cluster.temporal.isReal() ? "Temporal's development server" : "the in-process test server"));
            measure(List.of(cluster.first, cluster.second));
            long[] millis = IntStream.range(0, 20)
                    .mapToLong(run -> holdReaches(cluster.first, cluster.second))
                    .sorted()
                    .toArray();
            System.out.printf("a hold reaches the other node: median %d ms, longest %d ms%n", millis[10], millis[19]);
            System.out.printf(
                    "stored for each case: %d KB%n",
                    cluster.count("select pg_database_size(current_database()) / count(*) / 1024 from investigation"));
        }
    }

    @Test
    void oneServer() throws IOException {
        try (var server = launch(Stream.empty())) {
            System.out.println("One server, on SQLite");
            measure(List.of(server));
        }
    }

    private static RunningServer launch(Stream<String> settings) throws IOException {
        Stream<String> own =
                Stream.of("sandbox.url=" + SANDBOX.url(), "healing.retry-after=PT1S", NO_OVERDUE_CALLS, NO_LISTS);
        return new RunningServer(
                Stream.concat(
                                Stream.of("./breakwater", "serve"),
                                Stream.concat(own, settings).map("-Dbreakwater."::concat))
                        .toList(),
                Map.of());
    }

    private static void measure(List<RunningServer> nodes) {
        RunningServer first = nodes.getFirst();
        Runnable waitedFor = () -> send(nodes, node -> node.investigate(Invented.NAMESAKE_IN_LYON));
        Runnable accepted = () -> {
            send(nodes, node -> RunnerContract.accept(node, Invented.NAMESAKE_IN_LYON));
            until(() -> first.samples("breakwater_waiting_work", "accepted").getFirst() == 0);
        };
        waitedFor.run();
        accepted.run();
        time("synchronous", waitedFor);
        time("accepted", accepted);
        time("batch rows", () -> {
            String batch = RunnerContract.startBatch(first, RunnerContract.rows(CASES));
            until(() -> first.json("/api/batches/" + batch).get("finished").asInt() == CASES);
        });
        hold(first, "opensanctions");
        nodes.forEach(node -> until(() -> node.breakerGauge("opensanctions") == 1));
        waitedFor.run();
        time("healed", () -> {
            first.post("/api/sources/opensanctions/release", "");
            until(() -> first.samples("breakwater_waiting_work", "healing").getFirst() == 0);
        });
    }

    private static long holdReaches(RunningServer from, RunningServer to) {
        hold(from, "gleif");
        long start = System.nanoTime();
        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(5))
                .until(() -> to.source("gleif").has("hold"));
        long millis = (System.nanoTime() - start) / 1_000_000;
        from.post("/api/sources/gleif/release", "");
        // At a random pace, so that the holds do not fall into step with the looks for news.
        await().pollInterval(Duration.ofMillis(ThreadLocalRandom.current().nextInt(100, 300)))
                .until(() -> !to.source("gleif").has("hold"));
        return millis;
    }

    private static void hold(RunningServer node, String source) {
        node.post(
                "/api/sources/" + source + "/hold",
                "{\"reason\":\"Benchmark\",\"until\":\"%s\"}"
                        .formatted(Instant.now().plusSeconds(3600)));
    }

    private static void send(List<RunningServer> nodes, Consumer<RunningServer> request) {
        var next = new AtomicInteger();
        atOnce(CALLERS, () -> {
            for (int i; (i = next.getAndIncrement()) < CASES; ) {
                request.accept(nodes.get(i % nodes.size()));
            }
            return true;
        });
    }

    private static void until(Callable<Boolean> done) {
        await().atMost(Duration.ofMinutes(10))
                .pollInterval(Duration.ofMillis(250))
                .until(done);
    }

    private static void time(String what, Runnable cases) {
        long start = System.nanoTime();
        cases.run();
        System.out.printf("%-12s %6.0f a second%n", what, CASES * 1e9 / (System.nanoTime() - start));
    }
}
