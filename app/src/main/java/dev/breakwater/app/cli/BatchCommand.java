package dev.breakwater.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.batches.Batch;
import dev.breakwater.app.console.BatchPages;
import dev.breakwater.app.console.Format;
import dev.breakwater.app.console.Label;
import dev.breakwater.app.http.BatchesResource;
import dev.breakwater.app.sheet.BatchFile;
import dev.breakwater.app.support.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Runs a batch, with progress on standard error and the results on standard output or in a file. */
@Command(
        name = "batch",
        description = "Investigates every company in a CSV or XLSX file.",
        exitCodeListHeading = "Exit status, the highest that applies:%n",
        exitCodeList = {
            "0:every row is NO_FINDINGS",
            "1:the batch could not be run, or was cancelled",
            "2:the file or one of its rows cannot be read",
            "3:INCOMPLETE",
            "4:REVIEW",
            "5:STOP"
        })
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
public final class BatchCommand implements Callable<Integer> {
    private static final Duration POLL = Duration.ofMillis(200);
    private static final Duration BETWEEN_NOTICES = Duration.ofSeconds(5);

    @Parameters(paramLabel = "FILE", description = "One company a row, under a row of headings.")
    Path file;

    @Option(names = "--dry-run", description = "Shows how each row is read, and investigates nothing.")
    boolean dryRun;

    @Option(names = "--out", paramLabel = "FILE", description = "A new .csv or .xlsx file for the results.")
    @Nullable
    Path out;

    @Option(names = "--country", description = "The country of rows that give none.")
    String country = "";

    @Option(names = "--charset", description = "The encoding of a CSV file, such as windows-1250.")
    String charset = "";

    @Option(names = "--sheet", description = "The sheet to read, if several hold companies.")
    String sheet = "";

    @Option(
            names = "--columns",
            description = "What columns hold, by heading or letter: Vendor=reference,B=name,Code=ignore.")
    String columns = "";

    @Option(
            names = "--words",
            description = "Writes the results' states as the console words them, in place of the API's codes.")
    boolean words;

    @Mixin
    SettingOptions settings;

    @Spec
    CommandLine.Model.CommandSpec spec;

    @Override
    public Integer call() throws InterruptedException, IOException {
        byte[] content = content();
        NewFile results = out == null || dryRun ? null : new NewFile(out);
        PrintWriter notices = spec.commandLine().getErr();
        settings.apply();
        try (var server = new ServerConnection(notices)) {
            String upload = "/api/batches?name=%s&country=%s&charset=%s&sheet=%s&columns=%s"
                    .formatted(Stream.of(String.valueOf(file.getFileName()), country, charset, sheet, columns)
                            .map(value -> URLEncoder.encode(value, UTF_8))
                            .toArray());
            var preview = Json.read(server.upload(upload + "&dryRun=true", content), BatchesResource.Preview.class);
            if (dryRun) {
                notices.println(ReportText.printable(columns(preview)));
            }
            preview.notes().forEach(note -> notices.println(ReportText.printable(note)));
            preview.rows().stream()
                    .filter(row -> dryRun || row.error() != null)
                    .forEach(row -> (dryRun ? spec.commandLine().getOut() : notices).println(line(row)));
            if (dryRun) {
                return preview.rows().stream().anyMatch(row -> row.error() != null) ? CommandLine.ExitCode.USAGE : 0;
            }
            Batch batch = follow(server, Json.read(server.upload(upload, content), Batch.class), notices);
            String format = String.valueOf(out).toLowerCase(Locale.ROOT).endsWith(".xlsx") ? "xlsx" : "csv";
            InputStream table = server.download(
                    "GET", "/api/batches/" + batch.id() + "/results?format=" + format + "&words=" + words);
            if (results == null) {
                table.transferTo(System.out);
                System.out.flush();
            } else {
                results.save(table);
            }
            return exitStatus(batch);
        }
    }

    private byte[] content() {
        try (InputStream bytes = Files.newInputStream(file)) {
            return bytes.readNBytes(BatchFile.MOST_BYTES + 1);
        } catch (IOException unreadable) {
            throw new InvalidInput(
                    "FILE",
                    "%s cannot be read: %s"
                            .formatted(file, unreadable.getClass().getSimpleName()));
        }
    }

    private static Batch follow(ServerConnection server, Batch started, PrintWriter notices)
            throws InterruptedException {
        notices.println("Batch %s has begun: %d companies, %d duplicates, %d rows with errors."
                .formatted(started.id(), started.cases(), started.duplicates(), started.errors()));
        Batch batch = started;
        for (int polls = 1; batch.status() == Batch.Status.RUNNING; polls++) {
            Thread.sleep(POLL);
            batch = Json.read(server.get("/api/batches/" + batch.id()), Batch.class);
            if (polls % BETWEEN_NOTICES.dividedBy(POLL) == 0) {
                notices.println("%d of %d".formatted(batch.finished(), batch.cases()));
            }
        }
        notices.println(Format.line(
                "%s: %d of %d".formatted(Label.of(batch.status()).text(), batch.finished(), batch.cases()),
                BatchPages.recommendations(batch)));
        if (batch.healing() > 0) {
            notices.println("Waiting for a source: %d. Such cases are finished while a server runs."
                    .formatted(batch.healing()));
        }
        return batch;
    }

    private static String columns(BatchesResource.Preview preview) {
        return preview.columns().stream()
                .filter(column -> column.field() != null)
                .map(column -> "%s \"%s\" is the %s"
                        .formatted(column.letter(), column.heading(), Format.field(requireNonNull(column.field()))))
                .collect(joining(", ", "Columns: ", "."));
    }

    private static String line(BatchesResource.PreviewRow row) {
        Submission request = row.request();
        Stream<@Nullable String> parts = request == null
                ? Stream.of(Format.fields(requireNonNull(row.error())))
                : Stream.of(
                        request.country(),
                        request.registrationNumber(),
                        request.name(),
                        request.vatNumber(),
                        request.lei(),
                        request.linkedinUrl(),
                        request.reference(),
                        row.duplicateOf() == null ? null : "same as row " + row.duplicateOf());
        return ReportText.printable("Row %d: %s"
                .formatted(
                        row.row(),
                        Stream.concat(parts.filter(Objects::nonNull), row.notes().stream())
                                .collect(joining(" | "))));
    }

    private static int exitStatus(Batch batch) {
        int unread = batch.errors() > 0 ? CommandLine.ExitCode.USAGE : 0;
        int notRun = batch.cancelled() + batch.erased() > 0 ? CommandLine.ExitCode.SOFTWARE : 0;
        return batch.recommendations().keySet().stream()
                .map(InvestigateCommand::exitStatus)
                .reduce(Math.max(unread, notRun), Math::max);
    }
}
