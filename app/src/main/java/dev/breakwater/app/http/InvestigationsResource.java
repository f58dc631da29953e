package dev.breakwater.app.http;

import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.access.Caller;
import dev.breakwater.app.cases.CaseList;
import dev.breakwater.app.cases.Investigations;
import dev.breakwater.app.support.Json;
import dev.breakwater.clients.guard.CircuitRegistry;
import jakarta.annotation.security.RolesAllowed;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

/** Starts and lists investigations. */
@Path("/api/investigations")
@Produces(MediaType.APPLICATION_JSON)
@RolesAllowed(Caller.ANALYST)
@ApplicationScoped
public class InvestigationsResource {
    private static final Pattern RESPOND_ASYNC = Pattern.compile("(?i)(?:^|,)\\s*respond-async\\s*(?:$|[,;])");

    private final Investigations investigations;
    private final CaseList list;
    private final CircuitRegistry circuits;

    @Context
    @SuppressWarnings("NullAway.Init") // Jersey fills it, for each request.
    UriInfo uri;

    @Inject
    InvestigationsResource(Investigations investigations, CaseList list, CircuitRegistry circuits) {
        this.investigations = investigations;
        this.list = list;
        this.circuits = circuits;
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
            description = "The report, which is on disk",
            content = @Content(schema = @Schema(implementation = Report.class)))
    @APIResponse(responseCode = "202", description = "The request is on disk, and the report is to come")
    @APIResponse(
            responseCode = "4XX",
            description = "Bad input; no source was called",
            content = @Content(mediaType = Problem.MEDIA_TYPE, schema = @Schema(implementation = Problem.class)))
    @APIResponse(responseCode = "503", description = "Nothing was saved; try again after Retry-After")
    public Response investigate(
            @Parameter(description = "A repeat with the same key returns the same investigation")
                    @HeaderParam(IdempotencyKey.HEADER)
                    @Nullable
                    String key,
            @Parameter(description = "respond-async, for a 202 at once") @HeaderParam("Prefer")
                    List<String> preferences,
            InputStream body) {

        boolean inBackground = preferences.stream().anyMatch(RESPOND_ASYNC.asPredicate());
        Investigations.Receipt receipt = investigations.start(
                InvestigationRequest.parse(JsonBody.read(body, Submission.class)),
                IdempotencyKey.checked(key),
                inBackground);
        return receipt.report()
                .map(report -> Response.status(Response.Status.CREATED).entity(report))
                .orElseGet(() -> CaseResource.notYet(receipt.id())
                        .header("Preference-Applied", inBackground ? "respond-async" : null))
                .header("Location", "/api/investigations/" + receipt.id())
                .build();
    }

    @GET
    @Operation(summary = "List investigations, newest first")
    @APIResponse(responseCode = "200", description = "items, and next if there are more")
    public byte[] list() {
        var query = new QueryString(uri);
        return Json.write(list.list(query.caseFilter(circuits), query.window()));
    }
}
