package dev.breakwater.app.http;

import dev.breakwater.api.report.Report;
import dev.breakwater.app.access.Caller;
import dev.breakwater.app.cases.CaseExport;
import dev.breakwater.app.cases.CaseList;
import dev.breakwater.app.cases.CaseStore;
import dev.breakwater.app.cases.EvidenceStore;
import dev.breakwater.app.cases.Investigations;
import dev.breakwater.app.cases.ReportStore;
import dev.breakwater.app.formats.Version;
import dev.breakwater.app.support.Json;
import dev.breakwater.pipeline.heal.Healing;
import dev.breakwater.pipeline.heal.PendingRetry;
import jakarta.annotation.security.RolesAllowed;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;

/** One investigation: its versions, its evidence, and what can be done with it. */
@Path("/api/investigations/{id}")
@Produces(MediaType.APPLICATION_JSON)
@RolesAllowed(Caller.ANALYST)
@ApplicationScoped
public class CaseResource {
    private static final String AS_WRITTEN =
            "A version never changes, so one that an earlier release wrote keeps that release's shape.";

    private final Investigations investigations;
    private final CaseList list;
    private final CaseStore cases;
    private final ReportStore reports;
    private final EvidenceStore evidence;

    private final CaseExport export;

    /** What a case is waiting for. Unlike a report, this changes. */
    public record HealingStatus(Healing healing, List<PendingRetry> waits) {}

    @Inject
    CaseResource(
            Investigations investigations,
            CaseList list,
            CaseStore cases,
            EvidenceStore evidence,
            ReportStore reports,
            CaseExport export) {
        this.investigations = investigations;
        this.list = list;
        this.cases = cases;
        this.evidence = evidence;
        this.reports = reports;
        this.export = export;
    }

    @GET
    @Operation(summary = "The newest report", description = AS_WRITTEN)
    @APIResponse(
            responseCode = "200",
            description = "The report",
            content = @Content(schema = @Schema(implementation = Report.class)))
    @APIResponse(responseCode = "202", description = "The first report is still to come")
    public Response newest(@PathParam("id") String id) {
        int version = find(id).version();
        return (version == 0 ? notYet(id) : Response.ok(version(id, version))).build();
    }

    @GET
    @Path("versions/{version}")
    @Operation(summary = "One version, as it was written", description = AS_WRITTEN)
    @APIResponse(
            responseCode = "200",
            description = "The report",
            content = @Content(schema = @Schema(implementation = Report.class)))
    public byte[] version(@PathParam("id") String id, @PathParam("version") int version) {
        return reports.asWritten(id, version).orElseThrow(() -> Problem.notFound("investigation or version"));
    }

    @GET
    @Path("healing")
    @Operation(summary = "Which sources the case waits for, and until when")
    @APIResponse(
            responseCode = "200",
            description = "The waits",
            content = @Content(schema = @Schema(implementation = HealingStatus.class)))
    public byte[] healing(@PathParam("id") String id) {
        CaseList.Summary summary = find(id);
        return Json.write(new HealingStatus(summary.healing(), cases.retries(summary)));
    }

    @GET
    @Path("evidence")
    @Operation(summary = "The replies that the reports rest on")
    @APIResponse(
            responseCode = "200",
            description = "Each reply's request, time and SHA-256",
            content = @Content(schema = @Schema(type = SchemaType.ARRAY, implementation = EvidenceStore.Exhibit.class)))
    public byte[] evidence(@PathParam("id") String id) {
        return Json.write(evidence.list(find(id).id()));
    }

    @GET
    @Path("evidence/{sha256}")
    @Produces(MediaType.WILDCARD)
    @Operation(summary = "Download one reply, byte for byte")
    public Response reply(@PathParam("id") String id, @PathParam("sha256") String sha256) {
        byte[] body = evidence.body(id, sha256).orElseThrow(() -> Problem.notFound("investigation or evidence"));
        return Downloads.of(body, MediaType.APPLICATION_OCTET_STREAM, sha256 + ".bin")
                .build();
    }

    @GET
    @Path("export")
    @Produces(MediaType.WILDCARD)
    @Operation(summary = "Download the case as a ZIP")
    public Response export(@PathParam("id") String id) {
        CaseList.Summary summary = find(id);
        return Downloads.of(
                        (StreamingOutput) out -> export.write(summary, out),
                        "application/zip",
                        "investigation-" + summary.id() + ".zip")
                .build();
    }

    @POST
    @Path("rerun")
    @Operation(summary = "Ask every source again, and add a version")
    @APIResponse(
            responseCode = "201",
            description = "The new version",
            content = @Content(schema = @Schema(implementation = Report.class)))
    public Response rerun(@PathParam("id") String id) {
        Version version = investigations.rerun(id).orElseThrow(() -> Problem.notFound("investigation"));
        return Response.status(Response.Status.CREATED)
                .entity(version.json())
                .header(
                        "Location",
                        "/api/investigations/%s/versions/%d"
                                .formatted(id, version.report().version()))
                .build();
    }

    @DELETE
    @RolesAllowed(Caller.OPERATOR)
    @Operation(summary = "Erase the case, with its versions and evidence")
    public void erase(@PathParam("id") String id) {
        if (!investigations.erase(id)) {
            throw Problem.notFound("investigation");
        }
    }

    static Response.ResponseBuilder notYet(String id) {
        return Response.accepted(Json.write(Map.of("id", id, "status", "ACCEPTED")))
                .header("Retry-After", 1);
    }

    private CaseList.Summary find(String id) {
        return list.one(id).orElseThrow(() -> Problem.notFound("investigation"));
    }
}
