package dev.breakwater.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.support.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Investigates one company, and prints its report. */
@Command(
        name = "investigate",
        description = "Investigates one company.",
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {
            "0:NO_FINDINGS",
            "1:the investigation could not be run",
            "2:bad input",
            "3:INCOMPLETE",
            "4:REVIEW",
            "5:STOP"
        })
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
public final class InvestigateCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "COUNTRY", description = "A two-letter code, such as FR.")
    String country;

    @Parameters(index = "1..*", paramLabel = "NUMBER", description = "The registration number, with or without spaces.")
    List<String> number = new ArrayList<>();

    @Option(names = "--name", description = "The company's name.")
    @Nullable
    String name;

    @Option(names = "--vat", description = "Its VAT number.")
    @Nullable
    String vat;

    @Option(names = "--lei", description = "Its LEI.")
    @Nullable
    String lei;

    @Option(names = "--linkedin", paramLabel = "URL", description = "Its page on LinkedIn.")
    @Nullable
    String linkedin;

    @Option(names = "--reference", description = "Your own reference for the case.")
    @Nullable
    String reference;

    @Option(names = "--json", description = "Prints the report as JSON.")
    boolean json;

    @Mixin
    SettingOptions settings;

    @Spec
    CommandLine.Model.CommandSpec spec;

    @Override
    public Integer call() throws InterruptedException {
        var submission = new Submission(country, String.join(" ", number), name, vat, lei, reference, linkedin, null);
        // Checked here as well, so that a typing error does not wait for a server to start.
        InvestigationRequest.parse(submission);
        settings.apply();
        try (var server = new ServerConnection(spec.commandLine().getErr())) {
            byte[] reply = server.post("/api/investigations", submission);
            Report report = Json.read(reply, Report.class);
            spec.commandLine().getOut().println(json ? new String(reply, UTF_8) : ReportText.of(report));
            return exitStatus(report.recommendation());
        }
    }

    static int exitStatus(Recommendation recommendation) {
        return switch (recommendation) {
            case NO_FINDINGS -> 0;
            case INCOMPLETE -> 3;
            case REVIEW -> 4;
            case STOP -> 5;
        };
    }
}
