package dev.breakwater.app.http;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.report.CaseState;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.PartyFinding;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.access.Caller;
import dev.breakwater.app.cases.CaseList;
import dev.breakwater.app.cases.Trail;
import dev.breakwater.app.decisions.DecisionRequest;
import dev.breakwater.app.decisions.Decisions;
import dev.breakwater.app.support.Json;
import dev.breakwater.pipeline.judge.Approval;
import dev.breakwater.pipeline.judge.DecisionsInForce;
import dev.breakwater.pipeline.judge.Scene;
import jakarta.annotation.security.RolesAllowed;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.SecurityContext;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

/** A case's decisions. */
@Path("/api/investigations/{id}/decisions")
@Produces(MediaType.APPLICATION_JSON)
@RolesAllowed(Caller.ANALYST)
@ApplicationScoped
public class DecisionsResource {
    private final Decisions decisions;
    private final Trail trail;
    private final CaseList list;

    /**
     * What has been decided, and what is left.
     *
     * @param hits those of the newest version, each with its id and any verdict
     * @param otherFindings those that are about the company's record, which are decided in the same way
     * @param confirmedElsewhere other cases' confirmations of what may be the same hits
     * @param approval absent until there is a report
     */
    public record DecisionsReply(
            CaseState decision,
            int version,
            @Nullable Approval approval,
            List<Finding> hits,
            List<Finding> otherFindings,
            List<Decision> confirmedElsewhere,
            List<Decision> trail) {}

    @Inject
    DecisionsResource(Decisions decisions, Trail trail, CaseList list) {
        this.decisions = decisions;
        this.trail = trail;
        this.list = list;
    }

    @GET
    @Operation(summary = "The case's trail of decisions, its hits, and what blocks its approval")
    @APIResponse(
            responseCode = "200",
            description = "Where the case stands",
            content = @Content(schema = @Schema(implementation = DecisionsReply.class)))
    public byte[] decisions(@PathParam("id") String id) {
        CaseList.Entry found = list.entry(id).orElseThrow(() -> Problem.notFound("investigation"));
        Report report = found.report();
        if (report == null) {
            return Json.write(new DecisionsReply(
                    found.summary().decision(), 0, null, List.of(), List.of(), List.of(), List.of()));
        }
        Map<Boolean, List<Finding>> findings =
                report.allFindings().stream().collect(Collectors.partitioningBy(PartyFinding.class::isInstance));
        List<Finding> hits = requireNonNull(findings.get(true));
        DecisionsInForce inForce = trail.bearingOn(report);
        return Json.write(new DecisionsReply(
                found.summary().decision(),
                report.version(),
                Approval.of(report),
                hits,
                requireNonNull(findings.get(false)),
                hits.stream()
                        .flatMap(hit -> inForce.confirmedElsewhere(hit, new Scene(report)).stream())
                        .distinct()
                        .toList(),
                trail.of(id)));
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(summary = "Confirm or dismiss a finding, or approve or reject the case")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = DecisionRequest.class),
                            example =
                                    "{\"kind\": \"APPROVE\", \"version\": 1, \"reason\": \"No findings.\", \"name\": \"Your name\"}"))
    @APIResponse(
            responseCode = "201",
            description = "The entry in the trail, which is on disk",
            content = @Content(schema = @Schema(implementation = Decision.class)))
    @APIResponse(responseCode = "409", description = "The report has changed, or something blocks the approval")
    public Response decide(@PathParam("id") String id, @Context SecurityContext caller, InputStream body) {
        Decision decision = decisions
                .decide(
                        id,
                        JsonBody.read(body, DecisionRequest.class),
                        Caller.of(caller).name())
                .orElseThrow(() -> Problem.notFound("investigation"));
        return Response.status(Response.Status.CREATED)
                .entity(Json.write(decision))
                .build();
    }
}
