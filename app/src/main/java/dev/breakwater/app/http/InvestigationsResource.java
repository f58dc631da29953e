package dev.breakwater.app.http;

import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.Json;
import dev.breakwater.app.cases.Investigations;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;

/** Investigations. */
@Path("/api/investigations")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class InvestigationsResource {
    private final Investigations investigations;

    @Inject
    InvestigationsResource(Investigations investigations) {
        this.investigations = investigations;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Investigate a company", description = "Answers within 15 s, whatever is down.")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = Submission.class),
                            example = "{\"country\": \"FR\", \"registrationNumber\": \"990 000 010\"}"))
    @APIResponse(
            responseCode = "201",
            description = "The report",
            content = @Content(schema = @Schema(implementation = Report.class)))
    @APIResponse(
            responseCode = "4XX",
            description = "Bad input; no source was called",
            content = @Content(mediaType = Problem.MEDIA_TYPE, schema = @Schema(implementation = Problem.class)))
    public Response investigate(InputStream body) {
        Report report = investigations.run(InvestigationRequest.parse(JsonBody.read(body, Submission.class)));
        return Response.status(Response.Status.CREATED)
                .entity(Json.write(report))
                .build();
    }
}
