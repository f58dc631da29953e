package dev.breakwater.app.batches;

import static java.util.stream.Collectors.joining;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.report.CaseState;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.cases.CaseList;
import dev.breakwater.app.cases.Trail;
import dev.breakwater.app.sheet.TableFormat;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A batch's results as a spreadsheet: one row for each of the file's, with its case as that stands now. */
@ApplicationScoped
public class BatchExport {
    private static final Set<Decision.Kind> OF_THE_CASE =
            Set.of(Decision.Kind.APPROVE, Decision.Kind.REJECT, Decision.Kind.REOPEN, Decision.Kind.REPLACE);

    /** A row, with the entry of its case's trail that put the case in its present state. */
    private record Line(Batches.Result result, @Nullable Decision decision) {
        Optional<CaseList.Entry> entry() {
            return Optional.ofNullable(result.investigation());
        }
    }

    private record Heading(String text, Function<Line, Optional<?>> cell) {}

    private final Batches batches;
    private final Trail trail;
    private final Wording wording;

    @Inject
    BatchExport(Batches batches, Trail trail, Wording wording) {
        this.batches = batches;
        this.trail = trail;
        this.wording = wording;
    }

    /** {@code inWords} is for people. Without it, a cell that holds only a state has the API's code for it. */
    public void write(Batch batch, TableFormat format, boolean inWords, OutputStream out) throws IOException {
        List<Heading> columns = columns();
        format.write(
                columns.stream().map(Heading::text).toList(),
                () -> batches.allResults(batch)
                        .map(result -> new Line(result, decision(result)))
                        .map(line -> columns.stream()
                                .map(column -> column.cell
                                        .apply(line)
                                        .map(value -> text(value, inWords))
                                        .orElse(""))
                                .toList())
                        .iterator(),
                out);
    }

    /** Programs may count columns, so new ones go at the end. None but the request's may be read as a batch's field. */
    private List<Heading> columns() {
        return List.of(
                ofRow("Row", Batch.Row::row),
                asked("Reference", Submission::reference),
                asked("Country", Submission::country),
                asked("Registration number", Submission::registrationNumber),
                asked("Name", Submission::name),
                asked("VAT number", Submission::vatNumber),
                asked("LEI", Submission::lei),
                asked("LinkedIn", Submission::linkedinUrl),
                new Heading("State", line -> Optional.of(line.result.state())),
                reported("Recommendation", Report::recommendation),
                reported("Complete", Report::complete),
                identified("Registered name", Company::name),
                reported("Company status", report -> report.company().status()),
                reported("Findings", report -> findings(report.findings())),
                reported("Dismissed hits", report -> findings(report.dismissed())),
                reported(
                        "Gaps",
                        report -> report.gaps().stream()
                                .map(gap -> wording.of(gap.check()) + ": " + wording.of(gap.reason()))
                                .collect(joining(" "))),
                new Heading(
                        "Decision",
                        line -> line.entry().map(entry -> entry.summary().decision())),
                ofRow("Error", row -> row.error() == null ? null : wording.of(row.error())),
                ofRow("Duplicate of row", Batch.Row::duplicateOf),
                ofRow("Case", Batch.Row::investigation),
                reported("Version", Report::version),
                reported("Sandbox", Report::sandbox),
                identified("Number in the register", Company::registrationNumber),
                identified("LEI of the company", Company::lei),
                decided("Decided by", Decision::by),
                decided("Decided at", Decision::at),
                decided("Decided on version", Decision::version),
                decided(
                        "Reason",
                        decision -> decision.kind() == Decision.Kind.REOPEN
                                ? wording.of(decision.reason())
                                : decision.reason()),
                decided("Acknowledgement", Decision::acknowledgement));
    }

    private @Nullable Decision decision(Batches.Result result) {
        CaseList.Entry entry = result.investigation();
        if (entry == null || entry.summary().decision() == CaseState.OPEN) {
            return null;
        }
        return trail.of(entry.summary().id()).reversed().stream()
                .filter(decision -> OF_THE_CASE.contains(decision.kind()))
                .findFirst()
                .orElse(null);
    }

    private String findings(List<Finding> findings) {
        return findings.stream()
                .map(finding -> wording.of(finding.withVerdict()))
                .collect(joining(" "));
    }

    private String text(Object value, boolean inWords) {
        return switch (value) {
            case Boolean yes -> yes ? "yes" : "no";
            case Enum<?> code when inWords -> wording.of(code);
            case Instant time when inWords -> wording.of(time);
            default -> value.toString();
        };
    }

    private static Heading ofRow(String text, Function<Batch.Row, @Nullable Object> field) {
        return new Heading(text, line -> Optional.ofNullable(field.apply(line.result.row())));
    }

    private static Heading asked(String text, Function<Submission, @Nullable Object> field) {
        return ofRow(text, row -> field.apply(row.request()));
    }

    private static Heading reported(String text, Function<Report, @Nullable Object> field) {
        return new Heading(
                text, line -> line.entry().map(CaseList.Entry::report).map(field));
    }

    /** Until a source has identified the company, a report only repeats what was asked. */
    private static Heading identified(String text, Function<Company, @Nullable Object> field) {
        return reported(text, report -> report.companyId() == null ? null : field.apply(report.company()));
    }

    private static Heading decided(String text, Function<Decision, @Nullable Object> field) {
        return new Heading(text, line -> Optional.ofNullable(line.decision).map(field));
    }
}
