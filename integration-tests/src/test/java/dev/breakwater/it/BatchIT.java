package dev.breakwater.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.app.batches.Batch;
import dev.breakwater.app.sheet.BatchFile;
import dev.breakwater.app.support.Json;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Batches through the API and the command line. How files are read is tested beside that code. */
class BatchIT extends OnSandbox {
    private static final byte[] SUPPLIERS = """
            Fournisseurs

            Pays;SIREN;Raison sociale;Référence
            France;990 000 010;;=1+1
            France;990000011;Erroné;b
            France;990000036;Transit Boréal;c
            FR;990000010;;d
            """.replace("\n", "\r\n").getBytes(Charset.forName("windows-1252"));

    private static RunningServer server;

    @TempDir
    static Path folder;

    @BeforeAll
    static void start() throws IOException {
        server = RunningServer.on(SANDBOX, "data=" + folder.resolve("data"));
    }

    @AfterEach
    void leaveNothingToRetry() {
        server.eraseWaitingCases();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void aDryRunShowsEachRowAndStartsNothing() {
        int before = server.json("/api/batches").get("items").size();

        JsonNode rows = parsed(server.upload("/api/batches?dryRun=true", SUPPLIERS), 200)
                .get("rows");

        assertThat(rows.findValuesAsText("row")).containsExactly("4", "5", "6", "7");
        assertThat(rows.at("/1/error").asText()).contains("registrationNumber", "check digit");
        assertThat(rows.at("/2/request/name").asText()).isEqualTo("Transit Boréal");
        assertThat(rows.at("/3/duplicateOf").asInt()).isEqualTo(4);
        assertThat(server.json("/api/batches").get("items")).hasSize(before);
        assertThat(calls("/")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "xlsx"})
    void duplicatesRunOnceAndTheResultsHaveEveryRow(String format) {
        Batch batch = ended(begin(SUPPLIERS));

        assertThat(List.of(batch.rows(), batch.finished(), batch.errors(), batch.duplicates()))
                .containsExactly(4, 2, 1, 1);
        assertThat(calls("/registry-fr")).hasSize(2);
        byte[] file = server.send(
                        server.to("/api/batches/" + batch.id() + "/results?format=" + format),
                        HttpResponse.BodyHandlers.ofByteArray())
                .body();
        BatchFile results = BatchFile.read(file, BatchFile.Options.NONE);
        assertThat(column(results, "Recommendation")).containsExactly("NO_FINDINGS", "", "REVIEW", "NO_FINDINGS");
        assertThat(column(results, "Error").get(1)).contains("check digit");
        assertThat(column(results, "Name").get(1)).isEqualTo("Erroné");
        assertThat(column(results, "Reference").getLast()).isEqualTo("d");
        // A workbook is compressed, and its bytes can spell anything.
        if (format.equals("csv")) {
            assertThat(new String(file, UTF_8)).doesNotContainPattern("[,\\n]\"?=");
        }
    }

    @Test
    @Tag("slow")
    void aKilledServerFinishesItsBatchWithOneCaseForEachRow() throws IOException {
        slowDownTheRegister(400);
        String id = begin(unknownCompanies(150));
        await().pollInterval(Duration.ofMillis(20)).until(() -> batch(id).finished() > 0);
        assertThat(batch(id).waiting()).isPositive();

        server.close();
        SANDBOX.reset();
        start();

        assertThat(ended(id).finished()).isEqualTo(150);
        JsonNode cases =
                server.json("/api/investigations?limit=500&batch=" + id).get("items");
        assertThat(cases.findValuesAsText("registrationNumber")).hasSize(150).doesNotHaveDuplicates();
        assertThat(cases.findValuesAsText("version")).containsOnly("1");
    }

    @Test
    @Tag("slow")
    void aLargeBatchHoldsUpNoOtherWorkAndCanBeCancelled() {
        slowDownTheRegister(400);
        String large = begin(unknownCompanies(BatchFile.MOST_ROWS));

        Batch small = ended(begin("Country,Number\nGB,990001\n".getBytes(UTF_8)));
        parsed(server.post("/api/batches/" + large + "/cancel", ""), 200);

        Batch cancelled = ended(large);
        assertThat(small.finished()).isEqualTo(1);
        assertThat(cancelled.status()).isEqualTo(Batch.Status.CANCELLED);
        assertThat(cancelled.cancelled()).isGreaterThan(9000).isEqualTo(BatchFile.MOST_ROWS - cancelled.finished());
        assertThat(server.json("/api/batches/" + large + "/rows?after=10000")
                        .at("/items/0/state")
                        .asText())
                .isEqualTo("CANCELLED");
    }

    @Test
    @Tag("slow")
    void aCancelledBatchResumesWithOneCaseForEachRow() {
        slowDownTheRegister(1000);
        String id = begin(unknownCompanies(100));
        parsed(server.post("/api/batches/" + id + "/cancel", ""), 200);
        assertThat(ended(id).cancelled()).isPositive();
        slowDownTheRegister(0);

        atOnce(3, () -> parsed(server.post("/api/batches/" + id + "/resume", ""), 200));

        assertThat(ended(id).status()).isEqualTo(Batch.Status.DONE);
        assertThat(server.listed("limit=500&batch=" + id)).hasSize(100);
        assertThat(calls("/registry-fr")).hasSize(100);
    }

    @Test
    void aRepeatWithTheSameKeyStartsNothingAndAnotherFileIsRefused() {
        List<String> ids =
                atOnce(4, () -> parsed(withKey("k-1", SUPPLIERS), 202).get("id").asText());

        assertThat(ids).containsOnly(ended(ids.getFirst()).id());
        assertThat(calls("/registry-fr")).hasSize(2);
        assertThat(parsed(withKey("k-1", unknownCompanies(1)), 422).get("field").asText())
                .isEqualTo("Idempotency-Key");
    }

    @Test
    void aFileInDoubtRunsOnlyOnceItsColumnsAndEncodingAreStated() throws Exception {
        byte[] content = "Vendor;Text;Country\n100234;Muñoz Ltd;GB".getBytes(Charset.forName("windows-1252"));
        String file = Files.write(folder.resolve("doubt.csv"), content).toString();
        var port = Map.of("SERVER_PORT", String.valueOf(server.url.getPort()));

        assertThat(parsed(server.upload("/api/batches", content), 400)
                        .get("detail")
                        .asText())
                .contains("100234", "Reassign");
        assertThat(parsed(server.upload("/api/batches?columns=Text=name", content), 400)
                        .get("detail")
                        .asText())
                .contains("Muñoz", "Muńoz");
        var stopped = LauncherIT.launch(port, "batch", file, "--columns", "Text=name");
        assertThat(stopped.status()).isEqualTo(2);
        assertThat(stopped.err()).contains("charset", "windows-1252");
        assertThat(calls("/")).isEmpty();

        var run = LauncherIT.launch(
                port, "batch", file, "--columns", "Text=name", "--charset", "windows-1252", "--words");
        assertThat(run.out()).contains("\"100234\",\"GB\",\"\",\"Muñoz Ltd\"", "Finished");
        assertThat(run.err()).contains("Done: 1 of 1").doesNotContainPattern("REVIEW|INCOMPLETE");
    }

    @Test
    @Tag("slow")
    void rowsWaitForTheirTurnAtAPacedSourceAndAllComplete() throws IOException {
        try (var paced = RunningServer.on(SANDBOX, "sources.gleif.rate=30/s")) {
            String id = parsed(paced.upload("/api/batches", unknownCompanies(90)), 202)
                    .get("id")
                    .asText();
            await().atMost(Duration.ofSeconds(60))
                    .until(() ->
                            paced.json("/api/batches/" + id).get("finished").asInt() == 90);

            List<Long> times = calls("/gleif").stream()
                    .map(call -> call.getLoggedDate().toInstant().toEpochMilli())
                    .sorted()
                    .toList();
            assertThat(times).hasSize(90);
            assertThat(times.getLast() - times.getFirst())
                    .as("90 calls at 30 a second")
                    .isGreaterThan(2500);
            assertThat(paced.listed("affectedBy=gleif")).isEmpty();
        }
    }

    @Test
    void erasingACaseErasesItsRowsAndErasingABatchLeavesItsCases() {
        String id = ended(begin(SUPPLIERS)).id();
        String twice = server.json("/api/batches/" + id + "/rows")
                .at("/items/0/investigation/id")
                .asText();
        String other = server.json("/api/batches/" + id + "/rows")
                .at("/items/2/investigation/id")
                .asText();

        server.send(server.to("/api/investigations/" + twice).DELETE());
        assertThat(batch(id).erased()).isEqualTo(2);
        assertThat(server.get("/api/batches/" + id + "/results").body()).doesNotContain("990000010");

        assertThat(server.send(server.to("/api/batches/" + id).DELETE()).statusCode())
                .isEqualTo(204);
        assertThat(server.get("/api/batches/" + id).statusCode()).isEqualTo(404);
        assertThat(server.report(other).version()).isEqualTo(1);
    }

    @Test
    void aPickedCandidateTakesOverItsRowOnce() {
        String id = ended(begin("Country,Name\nFR,Atelier Mistral\nFR,ATELIER MISTRAL\n".getBytes(UTF_8)))
                .id();
        var pick = server.to("/cases/" + server.listed("batch=" + id).getFirst() + "/pick")
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString("version=1&candidate=0&name=one"));

        assertThat(List.of(server.send(pick).statusCode(), server.send(pick).statusCode()))
                .containsExactly(303, 409);

        assertThat(ended(id).recommendations()).containsExactly(Map.entry(Recommendation.NO_FINDINGS, 1));
        assertThat(server.json("/api/batches/" + id + "/rows").findValuesAsText("recommendation"))
                .containsExactly("NO_FINDINGS", "NO_FINDINGS");
    }

    @Test
    void aFileThatCannotBeTakenIsRefusedWithItsCause() {
        assertThat(parsed(server.upload("/api/batches", unknownCompanies(BatchFile.MOST_ROWS + 1)), 413)
                        .get("detail")
                        .asText())
                .contains("10,000");
        assertThat(parsed(server.upload("/api/batches", new byte[BatchFile.MOST_BYTES + 1]), 413)
                        .get("detail")
                        .asText())
                .contains("10 MB");
        assertThat(parsed(server.upload("/api/batches", new byte[0]), 400)
                        .get("field")
                        .asText())
                .isEqualTo("file");
        assertThat(parsed(server.upload("/api/batches?dryrun=true", SUPPLIERS), 400)
                        .get("detail")
                        .asText())
                .contains("dryRun");
        assertThat(calls("/")).isEmpty();
    }

    @Test
    void theCommandWritesTheResultsAndExitsWithTheWorst() throws Exception {
        Path file = Files.write(folder.resolve("in & out.csv"), SUPPLIERS);
        Path out = folder.resolve("results.xlsx");

        var run = LauncherIT.launch(
                Map.of("SERVER_PORT", String.valueOf(server.url.getPort())),
                "batch",
                file.toString(),
                "--out",
                out.toString());

        assertThat(run.status()).as(run.err()).isEqualTo(4);
        assertThat(run.err()).contains("Row 5", "check digit");
        assertThat(column(BatchFile.read(Files.readAllBytes(out), BatchFile.Options.NONE), "Recommendation"))
                .contains("REVIEW");
        assertThat(server.json("/api/batches").at("/items/0/name").asText()).isEqualTo("in & out.csv");
    }

    static void slowDownTheRegister(int millis) {
        reply("/registry-fr", json("{'results':[],'total_results':0}").withFixedDelay(millis));
    }

    static byte[] unknownCompanies(int rows) {
        return IntStream.range(0, rows)
                .mapToObj(row -> "FR," + unknownCompany(row))
                .collect(joining("\n", "Country,Registration number\n", ""))
                .getBytes(UTF_8);
    }

    private static String begin(byte[] file) {
        return parsed(server.upload("/api/batches", file), 202).get("id").asText();
    }

    private static HttpResponse<String> withKey(String key, byte[] file) {
        return server.send(server.to("/api/batches")
                .header("Idempotency-Key", key)
                .POST(HttpRequest.BodyPublishers.ofByteArray(file)));
    }

    private static Batch batch(String id) {
        return Json.read(Json.write(server.json("/api/batches/" + id)), Batch.class);
    }

    private static Batch ended(String id) {
        return await().atMost(Duration.ofSeconds(60))
                .until(() -> batch(id), batch -> batch.status() != Batch.Status.RUNNING);
    }

    static List<String> column(BatchFile table, String heading) {
        int index =
                table.columns().stream().map(BatchFile.Column::heading).toList().indexOf(heading);
        return table.rows().stream().map(row -> row.cells().get(index)).toList();
    }
}
