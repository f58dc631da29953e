package dev.breakwater.it;

import static dev.breakwater.it.BatchIT.column;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.breakwater.app.sheet.BatchFile;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A list that LibreOffice saved is uploaded, and its results are opened, saved and uploaded again. */
@Tag("slow")
class LibreOfficeIT extends OnSandbox {
    private static final String SUPPLIERS = """
            Country,Registration number,Name,VAT number,Reference
            France,990000036,Transit Boréal SAS,,S-1
            GB,00990001,,,S-2
            FR,,"Lefèvre, Frères & ""Fils""\",,-3 a
            DE,,,DE990000031,S-4
            FR,990000011,Erroné,,S-5
            """;
    /** Commas, double quotes and UTF-8. */
    private static final String OPEN_CSV = "--infilter=CSV:44,34,76";

    private static Path office;
    private static RunningServer server;

    @TempDir
    static Path folder;

    @BeforeAll
    static void start() throws IOException {
        String skipped = "the round trip through LibreOffice is skipped";
        office = Programs.find("soffice", Stream.empty(), skipped).orElseGet(() -> abort(skipped));
        server = RunningServer.on(SANDBOX);
    }

    @AfterAll
    static void stop() {
        if (server != null) {
            server.close();
        }
    }

    /** A CSV filter's options are the separator, the quote and the encoding: 76 is UTF-8, and 1 is windows-1252. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            xlsx | xlsx
            csv  | csv:Text - txt - csv (StarCalc):44,34,76
            csv  | csv:Text - txt - csv (StarCalc):59,34,1
            """)
    void filesPassThroughUploadResultsAndUploadAgain(String format, String filter) throws IOException {
        Path first =
                results(saved(Files.writeString(folder.resolve("suppliers.csv"), SUPPLIERS), format, filter), format);
        BatchFile before = BatchFile.read(Files.readAllBytes(first), BatchFile.Options.NONE);
        Path second = results(saved(first, format, filter), format);
        BatchFile after = BatchFile.read(Files.readAllBytes(second), BatchFile.Options.NONE);

        assertThat(column(before, "Registration number")).containsExactly("990000036", "00990001", "", "", "990000011");
        assertThat(column(before, "Name"))
                .containsExactly("Transit Boréal SAS", "", "Lefèvre, Frères & \"Fils\"", "", "Erroné");
        assertThat(column(before, "State")).containsExactly("Finished", "Finished", "Finished", "Finished", "Not read");
        for (String heading : List.of(
                "Country", "Registration number", "Name", "VAT number", "Reference", "Recommendation", "Error")) {
            assertThat(column(after, heading)).as(heading).isEqualTo(column(before, heading));
        }
    }

    private static byte[] saved(Path file, String format, String filter) throws IOException {
        Path out = Files.createTempDirectory(folder, "saved");
        List<String> command = new ArrayList<>(List.of(
                office.toString(),
                "--headless",
                "-env:UserInstallation=" + folder.resolve("profile").toUri()));
        if (file.toString().endsWith(".csv")) {
            command.add(OPEN_CSV);
        }
        command.addAll(List.of("--convert-to", filter, "--outdir", out.toString(), file.toString()));
        Programs.run(folder, command);
        return Files.readAllBytes(out.resolve(file.getFileName().toString().replaceFirst("\\w+$", format)));
    }

    private static Path results(byte[] file, String format) throws IOException {
        String batch = "/api/batches/"
                + parsed(server.upload("/api/batches", file), 202).get("id").asText();
        await().atMost(Duration.ofSeconds(60))
                .until(() -> server.json(batch).get("status").asText().equals("DONE"));
        return server.send(
                        server.to(batch + "/results?words=true&format=" + format),
                        HttpResponse.BodyHandlers.ofFile(Files.createTempFile(folder, "results", "." + format)))
                .body();
    }
}
