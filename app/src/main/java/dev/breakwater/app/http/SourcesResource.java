package dev.breakwater.app.http;

import dev.breakwater.app.Json;
import dev.breakwater.clients.guard.Circuit;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.SourceStatus;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;

/** The outside services. */
@Path("/api/sources")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class SourcesResource {
    private final CircuitRegistry circuits;

    @Inject
    SourcesResource(CircuitRegistry circuits) {
        this.circuits = circuits;
    }

    @GET
    @Operation(summary = "Each source's breaker state and last error")
    @APIResponse(
            responseCode = "200",
            description = "The sources",
            content = @Content(schema = @Schema(type = SchemaType.ARRAY, implementation = SourceStatus.class)))
    public byte[] sources() {
        return Json.write(circuits.all().stream().map(Circuit::status).toList());
    }
}
