package dev.breakwater.app.http;

import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.ScreeningResult;
import dev.breakwater.api.report.Submission;
import dev.breakwater.api.source.Sources;
import dev.breakwater.app.access.Caller;
import dev.breakwater.app.cases.Admission;
import dev.breakwater.app.cases.ReportStore;
import dev.breakwater.app.settings.Settings;
import dev.breakwater.app.support.Json;
import dev.breakwater.app.support.Logs;
import dev.breakwater.pipeline.Investigator;
import dev.breakwater.pipeline.ask.Policy;
import jakarta.annotation.security.RolesAllowed;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.io.InputStream;
import java.time.Clock;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

/** Screening without an investigation. Nothing is stored. */
@Path("/api/screenings")
@Produces(MediaType.APPLICATION_JSON)
@RolesAllowed(Caller.ANALYST)
@ApplicationScoped
public class ScreeningsResource {
    private static final int MOST_SUBJECTS = 1000;

    private final Investigator investigator;
    private final Admission admission;
    private final Policy policy;

    /** The names to screen. */
    public record Names(@Nullable List<Submission.@Nullable DeclaredParty> subjects) {}

    /** One result for each name, in order. */
    public record Results(boolean sandbox, List<ScreeningResult> results) {}

    @Inject
    ScreeningsResource(Sources sources, Settings settings, Admission admission, ReportStore reports, Clock clock) {
        this.investigator = new Investigator(sources, reports, clock);
        this.policy = settings.policy();
        this.admission = admission;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Screen up to 1,000 names for sanctions and political exposure")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = Names.class),
                            example =
                                    "{\"subjects\": [{\"kind\": \"PERSON\", \"name\": \"Radomir Velkhanov\", \"birthDate\": \"1964\"}]}"))
    @APIResponse(
            responseCode = "200",
            description = "The results",
            content = @Content(schema = @Schema(implementation = Results.class)))
    public byte[] screen(InputStream body) {
        var given = JsonBody.read(body, Names.class).subjects;
        if (given == null || given.isEmpty()) {
            throw new InvalidInput("subjects", "Give at least one subject.");
        }
        List<Subject> subjects = InvestigationRequest.parties("subjects", given, MOST_SUBJECTS).stream()
                .map(Subject::of)
                .toList();
        return Json.write(new Results(
                policy.sandbox(),
                admission.admit(() -> investigator.screen(subjects, policy, Logs.threadsOf("screening")))));
    }
}
