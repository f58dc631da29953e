package dev.breakwater.it;

import static dev.breakwater.it.RunningServer.NO_LISTS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.report.Report;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The store on SQLite. */
class StoreIT extends StoreContract {
    @TempDir
    static Path data;

    @BeforeAll
    static void start() throws IOException {
        // The contract expects one call for each piece of evidence, and a search of the lists makes none.
        server = RunningServer.on(SANDBOX, NO_LISTS, "data=" + data, "sources.*.breaker.failures=1000");
    }

    @AfterEach
    void leaveNothingToRetry() {
        server.eraseWaitingCases();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource({
        "Forwarded, for=192.0.2.1",
        "X-Forwarded-For, 192.0.2.1",
        "X-Real-IP, 192.0.2.1",
        "Via, 1.1 proxy",
        "Origin, http://elsewhere.example"
    })
    void withNoSignInAForwardedOrForeignRequestIsRefused(String header, String value) {
        for (String path : List.of("/cases", "/api/investigations")) {
            assertThat(server.send(server.to(path).header(header, value)).statusCode())
                    .isEqualTo(403);
        }
    }

    @Test
    void erasingACaseLeavesNoTraceInTheFiles() throws IOException {
        SANDBOX.set("vies", Mode.FAIL);
        String kept = server.investigate(Invented.CLEAN).id();
        String id = server.investigate(
                        "{'country':'FR','registrationNumber':'990000010','reference':'Zebulon','parties':[{'name':'Zebulon Erasable'}]}")
                .id();
        assertThat(filesAsText()).contains("Zebulon");

        assertThat(server.send(server.to(CASES + "/" + id).DELETE()).statusCode())
                .isEqualTo(204);

        assertThat(filesAsText().contains("Zebulon")).isFalse();
        assertThat(server.get(CASES + "/" + id).statusCode()).isEqualTo(404);
        assertThat(server.json(CASES + "/" + kept + "/evidence")).isNotEmpty();
    }

    @Test
    @Tag("slow")
    void aBackupOpensAsAStoreOfItsOwn(@TempDir Path restored) throws Exception {
        Report report = server.investigate(Invented.BRITISH);

        LauncherIT.Run backup = LauncherIT.launch(
                Map.of("SERVER_PORT", String.valueOf(server.url.getPort())),
                "backup",
                restored.resolve("sandbox.db").toString());

        assertThat(backup.status()).as(backup.err()).isZero();
        try (var second = RunningServer.on(SANDBOX, "data=" + restored)) {
            assertThat(second.report(report.id())).isEqualTo(report);
        }
    }

    @Test
    void aSecondServerOnTheSameFolderIsRefused() throws Exception {
        LauncherIT.Run second = LauncherIT.launch(Map.of("BREAKWATER_DATA", data.toString()), "serve");

        assertThat(second.status()).isEqualTo(1);
        assertThat(second.err())
                .contains("Another server is using the data folder")
                .hasLineCount(1);
    }

    @Test
    void aPageFromAnotherSiteCannotReachTheStore() throws IOException {
        assertThat(server.post("/api/backup", "", "Origin", "https://elsewhere.example")
                        .statusCode())
                .isEqualTo(403);
        try (var socket = new Socket(server.url.getHost(), server.url.getPort())) {
            socket.getOutputStream()
                    .write("GET /api/investigations HTTP/1.1\r\nHost: rebound.example\r\nConnection: close\r\n\r\n"
                            .getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 403");
        }
    }

    private static String filesAsText() throws IOException {
        var all = new ByteArrayOutputStream();
        try (Stream<Path> files = Files.walk(data)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, all);
            }
        }
        return all.toString(UTF_8);
    }

    @Test
    @Tag("slow")
    void theUpgradeIndexesDuplicateRowsAndRespellsCompanyKeys(@TempDir Path old) throws IOException {
        Jdbi store = new ReleasedStore(2).unpackInto(old);
        store.useHandle(handle -> handle.execute(
                "update batch_row set request = ? where duplicate_of is not null",
                "{\"country\":\"FR\",\"reference\":\"Plant North\"}".getBytes(UTF_8)));
        List<String> shared = store.withHandle(
                handle -> handle.select("select investigation_id from batch_row where duplicate_of is not null")
                        .mapTo(String.class)
                        .list());

        store.useHandle(handle -> handle.execute(
                "update report_version set company_key = 'LU rcsb99001' where company_key = 'GB 00990001'"));

        try (var upgraded = RunningServer.on(SANDBOX, NO_LISTS, "data=" + old)) {
            List<String> keys = store.withHandle(handle -> handle.select("select company_key from report_version")
                    .mapTo(String.class)
                    .list());
            assertThat(keys)
                    .contains("LU b99001", "FR 990000028", "DE hrb990003hamburg")
                    .doesNotContain("LU rcsb99001");
            assertThat(upgraded.listed("search=north")).hasSize(1).isEqualTo(shared);
            assertThat(upgraded.listed("reference=Plant+North")).isEqualTo(shared);
        }
    }
}
