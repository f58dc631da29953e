package dev.breakwater.app.http;

import static java.util.Objects.requireNonNullElse;

import dev.breakwater.app.access.Caller;
import dev.breakwater.app.sources.Coverage;
import dev.breakwater.app.support.Json;
import jakarta.annotation.security.RolesAllowed;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

/** What can be checked where. */
@Path("/api/coverage")
@Produces(MediaType.APPLICATION_JSON)
@RolesAllowed({Caller.ANALYST, Caller.OPERATOR})
@ApplicationScoped
public class CoverageResource {
    private final Coverage coverage;

    @Inject
    CoverageResource(Coverage coverage) {
        this.coverage = coverage;
    }

    @GET
    @Operation(summary = "What can be checked in each country, or in one, with the present keys")
    @APIResponse(
            responseCode = "200",
            description = "The sources and the countries",
            content = @Content(schema = @Schema(implementation = Coverage.Overview.class)))
    public byte[] coverage(@QueryParam("country") @Nullable String country) {
        return Json.write(coverage.of(requireNonNullElse(country, "")));
    }
}
