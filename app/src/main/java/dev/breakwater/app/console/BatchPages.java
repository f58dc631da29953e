package dev.breakwater.app.console;

import dev.breakwater.app.access.Caller;
import dev.breakwater.app.batches.Batch;
import dev.breakwater.app.batches.BatchStore;
import dev.breakwater.app.batches.Batches;
import dev.breakwater.app.db.Page;
import dev.breakwater.app.http.Problem;
import dev.breakwater.app.http.QueryString;
import dev.breakwater.app.http.Upload;
import jakarta.annotation.security.RolesAllowed;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.SecurityContext;
import jakarta.ws.rs.core.UriInfo;
import java.io.InputStream;
import java.util.Optional;

/** Uploading a batch, and following it. The page sends the file twice: for its preview, and to start. */
@Path("/batches")
@Produces(Pages.HTML)
@RolesAllowed(Caller.ANALYST)
@ApplicationScoped
public class BatchPages {
    private final Pages pages;
    private final Batches batches;
    private final BatchStore store;

    /** A batch with one page of its rows. */
    public record View(Address address, Batch batch, Page<Batches.Result> rows) {}

    @Inject
    BatchPages(Pages pages, Batches batches, BatchStore store) {
        this.pages = pages;
        this.batches = batches;
        this.store = store;
    }

    /** Such as "Review 2 · No findings 40". */
    public static String recommendations(Batch batch) {
        return Format.line(batch.recommendations().entrySet().stream()
                .map(count -> Label.of(count.getKey()).text() + " " + Format.number(count.getValue()))
                .toArray(String[]::new));
    }

    @GET
    public String list(@Context UriInfo uri, @Context SecurityContext caller) {
        return pages.render("batches", caller, store.list(new QueryString(uri).window()));
    }

    @POST
    @Path("preview")
    public String preview(
            @Context UriInfo uri, @Context HttpHeaders request, @Context SecurityContext caller, InputStream body) {
        return pages.render("parts/preview", caller, new Upload(new QueryString(uri), request, body).preview());
    }

    @POST
    public Response start(
            @Context UriInfo uri, @Context HttpHeaders request, @Context SecurityContext caller, InputStream body) {
        Batch batch = new Upload(new QueryString(uri), request, body).start(batches, caller);
        return Pages.goTo("/batches/" + batch.id(), request).build();
    }

    @GET
    @Path("{id}")
    public String batch(@PathParam("id") String id, @Context UriInfo uri, @Context SecurityContext caller) {
        Batch batch = store.one(id).orElseThrow(() -> Problem.notFound("batch"));
        return pages.render(
                "batch", caller, new View(Address.of(uri), batch, new QueryString(uri).rowsOf(batch, batches)));
    }

    @POST
    @Path("{id}/cancel")
    public Response cancel(@PathParam("id") String id, @Context HttpHeaders request) {
        return goTo(batches.cancel(id), request);
    }

    @POST
    @Path("{id}/resume")
    public Response resume(@PathParam("id") String id, @Context HttpHeaders request) {
        return goTo(batches.resume(id), request);
    }

    private static Response goTo(Optional<Batch> batch, HttpHeaders request) {
        return Pages.goTo(
                        "/batches/"
                                + batch.orElseThrow(() -> Problem.notFound("batch"))
                                        .id(),
                        request)
                .build();
    }
}
