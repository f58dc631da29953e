package dev.breakwater.it;

import static dev.breakwater.api.report.CheckId.IDENTITY;
import static dev.breakwater.it.RunningServer.NO_LISTS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.github.tomakehurst.wiremock.client.WireMock;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.support.Logs;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import io.temporal.api.history.v1.HistoryEvent;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** Two real nodes: the runners' contract, what nodes share, and the loss of each part. The last test kills a node. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("slow")
class ClusterIT extends RunnerContract {
    private static final Duration A_SECOND = Duration.ofSeconds(1);

    private static TwoNodes cluster;
    private static RunningServer other;

    @BeforeAll
    static void start() throws IOException {
        Logs.configure();
        List<String> own = List.of(NO_LISTS, "sources.registry-gb.breaker.delay=PT3S", "sources.registry-cz.rate=5/s");
        cluster = new TwoNodes(shared -> RunningServer.on(
                SANDBOX,
                Stream.of(shared, settings(), own.stream())
                        .flatMap(some -> some)
                        .toArray(String[]::new)));
        server = cluster.first;
        other = cluster.second;
    }

    @AfterAll
    static void stop() {
        if (cluster != null) {
            cluster.close();
            assertThat(server.log() + other.log())
                    .doesNotContain(LocalPostgres.PASSWORD, "MISTRAL", "Customer", "A step failed", "A request failed");
        }
    }

    @Test
    void aBreakerThatOpensOnOneNodeIsOpenOnBothAndTheySendOneProbe() {
        SANDBOX.set("registry-gb", Mode.FAIL);
        atOnce(5, () -> server.investigate(Invented.BRITISH));
        withinASecond(() -> isIn(other, "registry-gb", "OPEN"));
        assertThat(attempts(other.investigate(Invented.BRITISH), IDENTITY)).startsWith("registry-gb BREAKER_OPEN");

        reply("/registry-gb", WireMock.serverError().withFixedDelay(2000));
        int before = calls("/registry-gb").size();
        await().until(() -> isIn(server, "registry-gb", "HALF_OPEN") && isIn(other, "registry-gb", "HALF_OPEN"));
        onBothNodes(10, node -> node.investigate(Invented.BRITISH));
        assertThat(calls("/registry-gb")).hasSize(before + 1);

        repairEverySource();
        await().atMost(PATIENCE).until(() -> isIn(server, "registry-gb", "CLOSED"));
        withinASecond(() -> isIn(other, "registry-gb", "CLOSED"));
        await().untilAsserted(() -> assertThat(
                        other.json("/api/outages?source=registry-gb").get("items"))
                .singleElement()
                .matches(outage -> outage.has("endedAt")));
    }

    @Test
    void aHoldACoolDownAndTheirEndsReachTheOtherNode() {
        server.post(
                "/api/sources/vies-de/hold",
                "{\"reason\":\"Stale\",\"until\":\"%s\"}"
                        .formatted(Instant.now().plusSeconds(600)));
        withinASecond(() -> other.breakerGauge("vies-de") == 1);
        other.post("/api/sources/vies-de/release", "");
        withinASecond(() -> server.breakerGauge("vies-de") == 0);

        reply("/registry-fr", WireMock.status(429).withHeader("Retry-After", "600"));
        server.investigate(Invented.CLEAN);
        withinASecond(() -> other.source("registry-fr").has("coolingDownUntil"));
        assertThat(attempts(other.investigate(Invented.CLEAN), IDENTITY)).startsWith("registry-fr THROTTLED");
        assertThat(calls("/registry-fr")).hasSize(1);

        repairEverySource();
        other.post("/api/sources/registry-fr/reset", "");
        withinASecond(() -> !server.source("registry-fr").has("coolingDownUntil"));
    }

    @Test
    void aRateHoldsForTheNodesTogether() {
        long start = System.nanoTime();
        onBothNodes(8, node -> node.investigate("{'country':'CZ','name':'Nobody'}"));
        double seconds = (System.nanoTime() - start) / 1e9;

        // A bucket for each node would give twice as many in the time.
        assertThat(calls("/registry-cz")).hasSizeBetween(12, (int) (2 + 5 * seconds));
        assertThat(cluster.count("select count(*) from rate_bucket")).isEqualTo(1);
    }

    @Test
    void anIdempotencyKeyGetsOneInvestigationFromBothNodes() {
        List<String> replies = onBothNodes(
                4,
                node -> node.post(CASES, StoreContract.body(Invented.PEP), "Idempotency-Key", "order 8")
                        .body());

        assertThat(Set.copyOf(replies)).singleElement().asString().contains("REVIEW");
        assertThat(calls("/registry-fr")).hasSize(1);
    }

    @Test
    void anAnswerOnEitherNodeHealsTheCasesThatWaitedForAKey() {
        for (RunningServer answering : List.of(server, other)) {
            SANDBOX.set("tavily", Mode.DENY);
            String id = server.investigate(Invented.GERMAN).id();
            assertThat(other.healing(id)).isEqualTo("NEEDS_KEY");

            SANDBOX.set("tavily", Mode.RECOVER);
            answering.investigate(Invented.GERMAN);

            assertThat(other.healed(id).checks().get(CheckId.MEDIA).source()).isEqualTo("tavily");
        }
    }

    @Test
    void jobsOfEachKindRunThroughTheOneWorkflowWhoseHistoryHoldsOnlyIds() {
        SANDBOX.set("opensanctions", Mode.FAIL);
        String id = accept(other, Invented.NAMESAKE_IN_LYON);
        assertRanThroughTheWorkflow("FIRST_PASS/" + id + "/0");
        assertRanThroughTheWorkflow("WEBHOOK/" + id + "/1");

        SANDBOX.set("opensanctions", Mode.RECOVER);
        assertThat(server.healed(id).complete()).isTrue();
        assertRanThroughTheWorkflow("HEAL/" + id + "/opensanctions");

        String batch = startBatch(server, rows(1));
        assertThat(ended(batch).get("finished").asInt()).isOne();
        assertRanThroughTheWorkflow("BATCH_ROW/" + batch + "/2");
    }

    @Test
    void aConfirmationOnOneNodeStopsACaseThatTheOtherHasApproved() {
        Report approved = server.investigate(Invented.SANCTIONED_DIRECTOR);
        String hit = ",'hit':'" + approved.findings().getFirst().id() + "'";
        assertThat(StoreContract.decide(server, approved.id(), "'kind':'DISMISS'" + hit))
                .isEqualTo(201);
        assertThat(StoreContract.decide(server, approved.id(), "'kind':'APPROVE'"))
                .isEqualTo(201);
        Report later = other.investigate(Invented.SANCTIONED_DIRECTOR);

        assertThat(StoreContract.decide(
                        other,
                        later.id(),
                        "'kind':'CONFIRM','hit':'"
                                + later.dismissed().getFirst().id() + "'"))
                .isEqualTo(201);

        assertThat(server.report(approved.id()).recommendation()).isEqualTo(Recommendation.STOP);
        assertThat(server.trail(approved.id())).containsExactly("DISMISS", "APPROVE", "LAPSE", "REOPEN");
    }

    @Test
    @Order(Order.DEFAULT + 1)
    void aCrashOfPostgresqlUnderLoadLosesNothingThatWasAcknowledged() throws Exception {
        List<HttpResponse<String>> replies = underLoad(() -> {
            cluster.postgres.crash();
            await().atMost(PATIENCE).until(() -> server.get("/health/ready").statusCode() == 503);
            assertThat(server.breakerGauge("gleif")).isZero();
            cluster.postgres.start();
            await().atMost(PATIENCE)
                    .until(() -> Stream.of(server, other)
                            .allMatch(node -> node.get("/health/ready").statusCode() == 200));
        });

        assertThat(replies)
                .extracting(HttpResponse::statusCode)
                .contains(201, 202)
                .isSubsetOf(201, 202, 503);
    }

    @Test
    @Order(Order.DEFAULT + 2)
    void whileTemporalIsDownCallersAreServedAndTheirFollowUpWorkWaits() throws Exception {
        List<String> gapAndAccepted = new ArrayList<>();
        List<HttpResponse<String>> replies = underLoad(() -> {
            cluster.temporal.close();
            SANDBOX.set("registry-no", Mode.FAIL);
            gapAndAccepted.add(
                    server.investigate("{'country':'NO','name':'Nobody'}").id());
            SANDBOX.set("registry-no", Mode.RECOVER);
            gapAndAccepted.add(accept(other, Invented.PEP));
            await().atMost(PATIENCE)
                    .pollInterval(Duration.ofMillis(500))
                    .until(() -> Stream.of(server, other)
                            .allMatch(node ->
                                    node.samples("breakwater_temporal_down").getFirst() == 1));
            assertThat(server.get(CASES + "/" + gapAndAccepted.getLast()).statusCode())
                    .isEqualTo(202);
            assertThat(server.get("/health/ready").statusCode()).isEqualTo(200);
            cluster.temporal.start();
        });

        assertThat(replies).extracting(HttpResponse::statusCode).containsOnly(201, 202);
        await().atMost(PATIENCE)
                .until(() -> server.healing(gapAndAccepted.getFirst()).equals("NONE"));
        assertThat(firstReport(gapAndAccepted.getLast()).complete()).isTrue();
    }

    @Test
    @Order(Order.DEFAULT + 3)
    void aNodeKilledInABatchAndAnOutageLeavesEveryCaseFinishedAndEachVersionWrittenOnce() {
        int logged = other.log().length();
        SANDBOX.set("opensanctions", Mode.FAIL);
        String batch = startBatch(other, rows(150));
        await().atMost(PATIENCE)
                .pollInterval(Duration.ofMillis(20))
                .until(() -> other.log().indexOf("Saved version 1", logged) > 0
                        && cluster.count("select count(*) from investigation where version = 0") > 0
                        && isIn(other, "opensanctions", "OPEN"));

        other.close();

        assertThat(server.json("/api/batches/" + batch).get("finished").asInt()).isBetween(1, 149);
        await().atMost(PATIENCE)
                .until(() -> server.json("/api/batches/" + batch).get("waiting").asInt() == 0);
        SANDBOX.set("opensanctions", Mode.RECOVER);
        assertThat(ended(batch).get("finished").asInt()).isEqualTo(150);
        await().atMost(PATIENCE)
                .until(() ->
                        server.listed("limit=500&complete=true&batch=" + batch).size() == 150);
        assertThat(server.listed("limit=500&batch=" + batch))
                .hasSize(150)
                .allSatisfy(id -> assertThat(server.report(id).version())
                        .isEqualTo(firstReport(id).complete() ? 1 : 2));
        assertThat(Pattern.compile("\\[[\\w-]+] Saved version \\d+")
                        .matcher(server.log() + other.log())
                        .results()
                        .map(line -> line.group()))
                .doesNotHaveDuplicates();
    }

    /** Runs the disruption amid a batch and callers on both nodes, and checks that all that was acknowledged finishes. */
    private static List<HttpResponse<String>> underLoad(Disruption disruption) throws IOException {
        List<HttpResponse<String>> replies = new CopyOnWriteArrayList<>();
        var calling = new AtomicBoolean(true);
        String batch = startBatch(server, rows(80));
        try (var callers = Executors.newVirtualThreadPerTaskExecutor()) {
            for (RunningServer node : List.of(server, other)) {
                for (String preference : List.of("respond-async", "wait=15")) {
                    callers.execute(() -> {
                        while (calling.get()) {
                            replies.add(node.post(CASES, StoreContract.body(Invented.GERMAN), "Prefer", preference));
                            LockSupport.parkNanos(Duration.ofMillis(400).toNanos());
                        }
                    });
                }
            }
            try {
                await().atMost(PATIENCE)
                        .until(() -> server.json("/api/batches/" + batch)
                                        .get("finished")
                                        .asInt()
                                > 0);
                disruption.run();
            } finally {
                calling.set(false);
            }
        }
        assertThat(ended(batch).get("finished").asInt()).isEqualTo(80);
        assertThat(cluster.count("select max(version) from investigation where batch_id = '" + batch + "'"))
                .isEqualTo(1);
        for (HttpResponse<String> reply : replies) {
            if (reply.statusCode() != 503) {
                assertThat(firstReport(idOf(reply))).isEqualTo(other.report(idOf(reply)));
            }
        }
        return replies;
    }

    /** A workflow is named after its first job, so this finds that of a job which was due alone. */
    private static void assertRanThroughTheWorkflow(String job) {
        String queue = cluster.postgres
                .sql(TwoNodes.DATABASE)
                .withHandle(handle -> handle.select("select 'breakwater-' || id || '-jobs' from cluster")
                        .mapTo(String.class)
                        .one());
        List<HistoryEvent> events = await(job)
                .atMost(PATIENCE)
                .ignoreExceptions()
                .until(
                        () -> cluster.temporal.ask(
                                client -> client.fetchHistory(queue + "/" + job).getEvents()),
                        history -> history.getLast().hasWorkflowExecutionCompletedEventAttributes());

        assertThat(events.getFirst()
                        .getWorkflowExecutionStartedEventAttributes()
                        .getWorkflowType()
                        .getName())
                .isEqualTo("JobWorkflow");
        assertThat(events).noneMatch(HistoryEvent::hasActivityTaskFailedEventAttributes);
        assertThat(events.toString())
                .contains(job)
                .doesNotContain("MISTRAL", "FARIGOULE", "Customer", Invented.NAMESAKE_IN_LYON.number + "\\\"");
    }

    private static <T> List<T> onBothNodes(int callersEach, Function<RunningServer, T> call) {
        var turn = new AtomicInteger();
        return atOnce(2 * callersEach, () -> call.apply(turn.getAndIncrement() % 2 == 0 ? server : other));
    }

    private static boolean isIn(RunningServer node, String source, String state) {
        return node.source(source).get("state").asText().equals(state);
    }

    /** What counts is when the last look began, since a busy machine can be slow to answer it. */
    private static void withinASecond(BooleanSupplier heard) {
        Instant limit = Instant.now().plus(A_SECOND);
        for (Instant asked = Instant.now(); !heard.getAsBoolean(); asked = Instant.now()) {
            assertThat(asked)
                    .as("the time at which the news had still not arrived")
                    .isBefore(limit);
        }
    }

    private interface Disruption {
        void run() throws IOException;
    }
}
