package dev.breakwater.app.http;

import static java.util.Objects.requireNonNullElse;

import dev.breakwater.api.report.Submission;
import dev.breakwater.app.access.Caller;
import dev.breakwater.app.batches.Batch;
import dev.breakwater.app.batches.BatchExport;
import dev.breakwater.app.batches.BatchStore;
import dev.breakwater.app.batches.Batches;
import dev.breakwater.app.cases.CaseList;
import dev.breakwater.app.db.Page;
import dev.breakwater.app.sheet.BatchFile;
import dev.breakwater.app.sheet.TableFormat;
import dev.breakwater.app.support.Json;
import jakarta.annotation.security.RolesAllowed;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.SecurityContext;
import jakarta.ws.rs.core.StreamingOutput;
import jakarta.ws.rs.core.UriInfo;
import java.io.InputStream;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

/** Batches: many companies from one spreadsheet. */
@Path("/api/batches")
@Produces(MediaType.APPLICATION_JSON)
@RolesAllowed(Caller.ANALYST)
@ApplicationScoped
public class BatchesResource {
    private final Batches batches;
    private final BatchStore store;
    private final BatchExport export;

    /** How a file is read. */
    public record Preview(List<BatchFile.Column> columns, List<String> notes, List<PreviewRow> rows) {}

    /** It has a {@code request}, or an {@code error} with its {@code field}. */
    public record PreviewRow(
            int row,
            @Nullable Submission request,
            @Nullable String error,
            @Nullable String field,
            @Nullable Integer duplicateOf,
            List<String> notes) {}

    /** One row of a batch, with its case once that has begun. */
    public record ResultRow(
            int row,
            Batches.State state,
            Submission request,
            @Nullable String error,
            @Nullable String field,
            @Nullable Integer duplicateOf,
            CaseList.@Nullable Summary investigation) {}

    @Inject
    BatchesResource(Batches batches, BatchStore store, BatchExport export) {
        this.batches = batches;
        this.store = store;
        this.export = export;
    }

    @POST
    @Operation(summary = "Start a batch from a CSV or XLSX file, or with dryRun see how it would be read")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_OCTET_STREAM,
                            schema = @Schema(type = SchemaType.STRING, format = "binary")))
    @APIResponse(
            responseCode = "200",
            description = "With dryRun, the rows as understood; nothing is stored",
            content = @Content(schema = @Schema(implementation = Preview.class)))
    @APIResponse(
            responseCode = "202",
            description = "The batch, which is on disk",
            content = @Content(schema = @Schema(implementation = Batch.class)))
    public Response start(
            @Context UriInfo uri, @Context HttpHeaders headers, @Context SecurityContext caller, InputStream body) {
        var query = new QueryString(uri);
        boolean dryRun = Boolean.TRUE.equals(query.flag("dryRun"));
        var upload = new Upload(query, headers, body);
        if (dryRun) {
            BatchFile file = upload.read();
            return Response.ok(Json.write(new Preview(
                            file.columns(),
                            file.notes(),
                            file.rows().stream().map(BatchesResource::shown).toList())))
                    .build();
        }
        Batch batch = upload.start(batches, caller);
        return Response.accepted(Json.write(batch))
                .header("Location", "/api/batches/" + batch.id())
                .build();
    }

    @GET
    @Operation(summary = "List batches, newest first")
    @APIResponse(responseCode = "200", description = "items, and next if there are more")
    public byte[] list(@Context UriInfo uri) {
        return Json.write(store.list(new QueryString(uri).window()));
    }

    @GET
    @Path("{id}")
    @Operation(summary = "How far a batch has come")
    @APIResponse(
            responseCode = "200",
            description = "The batch",
            content = @Content(schema = @Schema(implementation = Batch.class)))
    public byte[] progress(@PathParam("id") String id) {
        return Json.write(find(id));
    }

    @GET
    @Path("{id}/rows")
    @Operation(summary = "The rows in the file's order, each with its case or its error")
    @APIResponse(responseCode = "200", description = "items, and next if there are more")
    public byte[] rows(@PathParam("id") String id, @Context UriInfo uri) {
        Page<Batches.Result> page = new QueryString(uri).rowsOf(find(id), batches);
        return Json.write(
                new Page<>(page.items().stream().map(BatchesResource::shown).toList(), page.next()));
    }

    @GET
    @Path("{id}/results")
    @Produces(MediaType.WILDCARD)
    @Operation(summary = "Download the results as they stand now, as CSV or XLSX")
    public Response results(@PathParam("id") String id, @Context UriInfo uri) {
        var query = new QueryString(uri);
        TableFormat format = requireNonNullElse(query.choice("format", TableFormat.class), TableFormat.CSV);
        boolean inWords = Boolean.TRUE.equals(query.flag("words"));
        query.refuseUnknown();
        Batch batch = find(id);
        return Downloads.of(
                        (StreamingOutput) out -> export.write(batch, format, inWords, out),
                        format.mediaType(),
                        "batch-" + batch.id() + "." + format.extension())
                .build();
    }

    @POST
    @Path("{id}/cancel")
    @Operation(summary = "Start no further row; cases that have begun are finished")
    @APIResponse(
            responseCode = "200",
            description = "The batch",
            content = @Content(schema = @Schema(implementation = Batch.class)))
    public byte[] cancel(@PathParam("id") String id) {
        return Json.write(batches.cancel(id).orElseThrow(() -> Problem.notFound("batch")));
    }

    @POST
    @Path("{id}/resume")
    @Operation(summary = "Run the rows that were cancelled")
    @APIResponse(
            responseCode = "200",
            description = "The batch",
            content = @Content(schema = @Schema(implementation = Batch.class)))
    public byte[] resume(@PathParam("id") String id) {
        return Json.write(batches.resume(id).orElseThrow(() -> Problem.notFound("batch")));
    }

    @DELETE
    @Path("{id}")
    @RolesAllowed(Caller.OPERATOR)
    @Operation(summary = "Erase the batch and its rows; its cases stay")
    public void erase(@PathParam("id") String id) {
        if (!store.erase(id)) {
            throw Problem.notFound("batch");
        }
    }

    private Batch find(String id) {
        return store.one(id).orElseThrow(() -> Problem.notFound("batch"));
    }

    private static PreviewRow shown(BatchFile.Row row) {
        BatchFile.RowError error = row.error();
        return new PreviewRow(
                row.row(),
                row.request(),
                error == null ? null : error.field() + ": " + error.message(),
                error == null ? null : error.field(),
                row.duplicateOf(),
                row.notes());
    }

    private static ResultRow shown(Batches.Result result) {
        BatchFile.RowError error = result.row().error();
        return new ResultRow(
                result.row().row(),
                result.state(),
                result.row().request(),
                error == null ? null : error.field() + ": " + error.message(),
                error == null ? null : error.field(),
                result.row().duplicateOf(),
                result.investigation() == null ? null : result.investigation().summary());
    }
}
