package dev.breakwater.it;

import static dev.breakwater.it.RunningServer.NO_LISTS;
import static dev.breakwater.it.RunningServer.NO_OVERDUE_CALLS;
import static dev.breakwater.it.RunningServer.NO_RETRIES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.cases.Case;
import dev.breakwater.app.cases.CaseStore;
import dev.breakwater.app.cases.Trail;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.db.Move;
import dev.breakwater.app.jobs.Job;
import dev.breakwater.app.jobs.JobStore;
import dev.breakwater.app.settings.ClusterSettings;
import dev.breakwater.app.settings.Settings;
import dev.breakwater.app.support.Ids;
import dev.breakwater.app.support.Json;
import dev.breakwater.app.support.Logs;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.ConfigProvider;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** The store on PostgreSQL, moved there from SQLite. Until the last test, Temporal refuses the node. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("slow")
class PostgresStoreIT extends StoreContract {
    private static final String MOVED = "moved";

    @TempDir
    static Path data;

    private static LocalPostgres postgres;
    private static GuardedTemporal temporal;
    private static ClusterSettings.DatabaseAccess target;
    private static Map<String, String> repliesBeforeTheMove;
    private static LauncherIT.Run refusedWhileInUse;
    private static LauncherIT.Run move;

    @BeforeAll
    static void moveAStoreAndStart(@TempDir Path certificates) throws Exception {
        Logs.configure();
        postgres = new LocalPostgres();
        target = postgres.newDatabase(MOVED);
        temporal = new GuardedTemporal(certificates);
        try (var alone = RunningServer.on(
                SANDBOX,
                NO_RETRIES,
                NO_OVERDUE_CALLS,
                "data=" + data,
                "sources.registry-no.breaker.failures=1",
                "webhook.url=" + SANDBOX.url() + "/nowhere",
                "webhook.secret=whsec_" + Base64.getEncoder().encodeToString(new byte[32]))) {
            repliesBeforeTheMove = fillEveryTable(alone)
                    .collect(Collectors.toMap(
                            path -> path, path -> alone.json(path).toString()));
            refusedWhileInUse = moveByCommand();
        }
        move = moveByCommand();
        server = RunningServer.on(
                SANDBOX,
                Stream.of(
                                postgres.settings(MOVED),
                                temporal.settings(),
                                Stream.of(NO_RETRIES, NO_OVERDUE_CALLS, NO_LISTS, "sources.*.breaker.failures=1000"))
                        .flatMap(some -> some)
                        .toArray(String[]::new));
    }

    @AfterAll
    static void stop() {
        try (var last = postgres;
                var second = temporal;
                var first = server) {
            assertThat(server == null ? "" : server.log())
                    .doesNotContain(LocalPostgres.PASSWORD, GuardedTemporal.API_KEY);
        }
    }

    @Test
    @Order(1)
    void aMoveCarriesEveryTableAndEverythingReadsAsBefore() {
        assertThat(refusedWhileInUse.err()).contains("Another server is using the data folder");
        assertThat(move.status()).as(move.err()).isZero();
        assertThat(move.out().lines().filter(line -> line.matches("\\w+ +\\d+")))
                .hasSizeGreaterThanOrEqualTo(15)
                .noneMatch(line -> line.endsWith(" 0"));
        repliesBeforeTheMove.forEach(
                (path, reply) -> assertThat(server.json(path).toString()).isEqualTo(reply));
        assertThat(server.source("registry-ie").at("/hold/reason").asText()).isEqualTo("Stale");
    }

    @Test
    void aMoveRefusesADatabaseThatIsInUseOrNotEmptyOrOfTheOtherKind(@TempDir Path folder) {
        assertThatThrownBy(() -> Move.run(data, true, target)).hasMessageContaining("A node is using");
        assertThatThrownBy(() -> Move.run(data, false, target)).hasMessageContaining("There is no store to move");

        var twice = postgres.newDatabase("twice");
        Move.run(data, true, twice);
        assertThatThrownBy(() -> Move.run(data, true, twice)).hasMessageContaining("is not empty");

        Database.open(folder, false).close();
        assertThatThrownBy(() -> Move.run(folder, false, twice)).hasMessageContaining("holds sandbox reports");
    }

    @Test
    void aMoveThatDoesNotReadBackTheSameLeavesNothing(@TempDir Path folder) {
        var lossy = postgres.newDatabase("lossy");
        Database.join(lossy, folder, true).close();
        postgres.sql("lossy").useHandle(admin -> {
            admin.execute(
                    "create function spoil() returns trigger language plpgsql as 'begin new.decided_by = upper(new.decided_by); return new; end'");
            admin.execute("create trigger spoil before insert on decision for each row execute function spoil()");
        });

        await().untilAsserted(() -> assertThatThrownBy(() -> Move.run(data, true, lossy))
                .hasMessageContaining("The table decision did not read back"));
        assertThat(postgres.count("lossy", "select count(*) from investigation"))
                .isZero();
    }

    @Test
    void aWrongPasswordStopsTheStartWithOneLineThatDoesNotShowIt() throws Exception {
        LauncherIT.Run start = LauncherIT.launch(
                Map.of(
                        "BREAKWATER_DATABASE_URL",
                                postgres.url(MOVED) + "?user=" + LocalPostgres.USER + "&password=mistyped",
                        "BREAKWATER_TEMPORAL_TARGET", "127.0.0.1:" + Programs.freePort()),
                "serve");

        assertThat(start.err())
                .contains("breakwater.database.url", "password authentication failed")
                .doesNotContain("mistyped")
                .hasLineCount(1);
    }

    @Test
    void aCommitWhoseReplyIsLostIsReportedAsSavedAndADeadlockIsRunAgain(@TempDir Path folder) {
        try (var database = Database.join(postgres.newDatabase("broken"), folder, true);
                Handle admin = postgres.sql("broken").open()) {
            var cases = new CaseStore(database, new Trail(database), Settings.read(ConfigProvider.getConfig()));
            Supplier<CompletableFuture<Boolean>> accept = () -> CompletableFuture.supplyAsync(
                    () -> cases.accept(Case.unsaved(
                            Ids.at(Instant.now()),
                            Json.read(body(Invented.PEP).getBytes(UTF_8), Submission.class),
                            null)),
                    Thread::startVirtualThread);
            String waiting = "from pg_stat_activity where datname = 'broken' and ";

            // A standby that never confirms holds the reply back, once the commit is on disk.
            admin.execute("alter system set synchronous_standby_names = 'absent'");
            admin.execute("select pg_reload_conf(), pg_sleep(0.3)");
            CompletableFuture<Boolean> cutOff = accept.get();
            await().until(() -> postgres.count(
                            "broken", "select count(pg_terminate_backend(pid)) " + waiting + "wait_event = 'SyncRep'")
                    == 1);
            admin.execute("alter system reset synchronous_standby_names");
            admin.execute("select pg_reload_conf()");
            assertThat(cutOff.join()).isTrue();

            admin.execute("set deadlock_timeout = '1min'");
            CompletableFuture<Boolean> victim = admin.inTransaction(rival -> {
                rival.execute("lock table receipt");
                CompletableFuture<Boolean> blocked = accept.get();
                await().pollInterval(Duration.ofMillis(10))
                        .until(() -> postgres.count("broken", "select count(*) " + waiting + "wait_event_type = 'Lock'")
                                == 1);
                rival.execute("lock table investigation");
                return blocked;
            });
            assertThat(victim.join()).isTrue();
            assertThat(new JobStore(database).due(Job.Kind.FIRST_PASS, "", Job.ANY_TIME, 10))
                    .hasSize(2);
        }
    }

    @Test
    void idsSortByTimeWhateverTheDatabasesLanguage() {
        assertThat(postgres.count(MOVED, "select count(*) where 'aa' > 'ab'")).isOne();
        assertThat(
                        postgres.count(
                                MOVED,
                                "select count(*) from (select id from investigation limit 1) one where left(id, 0) || 'aa' < 'ab'"))
                .isOne();
    }

    @Test
    void aBackupIsLeftToPostgresqlsOwnTools() {
        assertThat(server.post("/api/backup", "").body()).contains("\"status\":409", "pg_dump");
    }

    @Test
    @Order(Order.DEFAULT + 1)
    void acceptedWorkRunsOnceTemporalTakesTheKeyOverTls() {
        String id = RunnerContract.accept(server, Invented.PEP);
        assertThat(server.log()).containsOnlyOnce("It refuses this node's credentials");
        assertThat(server.samples("breakwater_temporal_down")).containsExactly(1.0);

        temporal.learnTheKey();

        await().atMost(Duration.ofSeconds(30))
                .until(() -> server.get(CASES + "/" + id).statusCode() == 200);
        assertThat(server.samples("breakwater_temporal_down")).containsExactly(0.0);
    }

    /** Returns the addresses at which all of it can be read. */
    private static Stream<String> fillEveryTable(RunningServer alone) {
        String batch = RunnerContract.startBatch(alone, "FR,990000010,\nFR,990000010,\nFR,123,\n");
        Report hit = alone.investigate(Invented.SANCTIONED_DIRECTOR);
        assertThat(decide(
                        alone,
                        hit.id(),
                        "'kind':'DISMISS','hit':'" + hit.findings().getFirst().id() + "'"))
                .isEqualTo(201);
        SANDBOX.set("registry-no", Mode.FAIL);
        alone.investigate("{'country':'NO','name':'Blåbær'}");
        alone.post(
                "/api/sources/registry-ie/hold",
                "{\"reason\":\"Stale\",\"until\":\"%s\"}"
                        .formatted(Instant.now().plusSeconds(600)));
        await().until(() ->
                alone.json("/api/batches/" + batch).get("status").asText().equals("DONE"));
        return Stream.concat(
                Stream.of(
                        CASES,
                        "/api/batches",
                        "/api/batches/" + batch + "/rows",
                        "/api/outages",
                        "/api/sources/actions"),
                alone.listed("").stream()
                        .flatMap(id -> Stream.of("", "/versions/1", "/evidence", "/healing", "/decisions")
                                .map(part -> CASES + "/" + id + part)));
    }

    private static LauncherIT.Run moveByCommand() throws IOException, InterruptedException {
        return LauncherIT.launch(
                Map.of(
                        "BREAKWATER_DATA",
                        data.toString(),
                        "BREAKWATER_DATABASE_URL",
                        target.url(),
                        "BREAKWATER_DATABASE_USER",
                        LocalPostgres.USER,
                        "BREAKWATER_DATABASE_PASSWORD",
                        LocalPostgres.PASSWORD),
                "move-to-postgresql");
    }
}
