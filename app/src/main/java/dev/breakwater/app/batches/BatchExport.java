package dev.breakwater.app.batches;

import static java.util.stream.Collectors.joining;

import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.sheet.TableFormat;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A batch's results as a spreadsheet: one row for each of the file's, with its case as that stands now. */
@ApplicationScoped
public class BatchExport {
    private record Heading(String text, Function<Batches.Result, @Nullable Object> cell) {}

    private static final List<Heading> COLUMNS = List.of(
            new Heading("Row", result -> result.row().row()),
            asked("Reference", Submission::reference),
            asked("Country", Submission::country),
            asked("Registration number", Submission::registrationNumber),
            asked("Name", Submission::name),
            asked("VAT number", Submission::vatNumber),
            asked("LEI", Submission::lei),
            asked("LinkedIn", Submission::linkedinUrl),
            new Heading("State", Batches.Result::state),
            reported("Recommendation", Report::recommendation),
            reported("Complete", report -> report.complete() ? "yes" : "no"),
            reported(
                    "Registered name",
                    report -> report.check(CheckId.IDENTITY).map(Check::source).isEmpty()
                            ? null
                            : report.company().name()),
            reported("Company status", report -> report.company().status()),
            reported(
                    "Findings",
                    report ->
                            report.findings().stream().map(Finding::withVerdict).collect(joining(" "))),
            reported(
                    "Dismissed hits",
                    report -> report.dismissed().stream()
                            .map(Finding::withVerdict)
                            .collect(joining(" "))),
            reported(
                    "Gaps",
                    report -> report.gaps().stream()
                            .map(gap -> gap.check() + ": " + gap.reason())
                            .collect(joining(" "))),
            new Heading(
                    "Decision",
                    result -> result.investigation() == null
                            ? null
                            : result.investigation().summary().decision()),
            new Heading(
                    "Error",
                    result -> result.row().error() == null
                            ? null
                            : result.row().error().message()),
            new Heading("Duplicate of row", result -> result.row().duplicateOf()),
            new Heading("Case", result -> result.row().investigation()),
            reported("Version", Report::version),
            reported("Sandbox", report -> report.sandbox() ? "yes" : "no"));

    private final Batches batches;

    @Inject
    BatchExport(Batches batches) {
        this.batches = batches;
    }

    public void write(Batch batch, TableFormat format, OutputStream out) throws IOException {
        format.write(
                COLUMNS.stream().map(Heading::text).toList(),
                () -> batches.allResults(batch).map(BatchExport::cells).iterator(),
                out);
    }

    private static List<String> cells(Batches.Result result) {
        return COLUMNS.stream()
                .map(column -> Objects.toString(column.cell.apply(result), ""))
                .toList();
    }

    private static Heading asked(String text, Function<Submission, @Nullable Object> field) {
        return new Heading(text, result -> field.apply(result.row().request()));
    }

    private static Heading reported(String text, Function<Report, @Nullable Object> field) {
        return new Heading(text, result -> {
            Report report = result.investigation() == null
                    ? null
                    : result.investigation().report();
            return report == null ? null : field.apply(report);
        });
    }
}
