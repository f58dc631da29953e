package dev.breakwater.app.http;

import dev.breakwater.app.access.Caller;
import dev.breakwater.app.sources.OutageStore;
import dev.breakwater.app.support.Json;
import dev.breakwater.clients.guard.CircuitRegistry;
import jakarta.annotation.security.RolesAllowed;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;

/** Outages. */
@Path("/api/outages")
@Produces(MediaType.APPLICATION_JSON)
@RolesAllowed({Caller.ANALYST, Caller.OPERATOR})
@ApplicationScoped
public class OutagesResource {
    private final OutageStore outages;
    private final CircuitRegistry circuits;

    @Context
    @SuppressWarnings("NullAway.Init") // Jersey fills it, for each request.
    UriInfo uri;

    @Inject
    OutagesResource(OutageStore outages, CircuitRegistry circuits) {
        this.outages = outages;
        this.circuits = circuits;
    }

    @GET
    @Operation(summary = "List outages, newest first, each with the investigations that it touched")
    @APIResponse(responseCode = "200", description = "items, and next if there are more")
    public byte[] list() {
        var query = new QueryString(uri);
        return Json.write(outages.list(query.source("source", circuits), query.window()));
    }
}
