package dev.breakwater.app.http;

import static java.util.Objects.requireNonNullElse;

import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.app.access.Caller;
import dev.breakwater.app.sources.ActionLog;
import dev.breakwater.app.sources.SourceControls;
import dev.breakwater.app.sources.SourceTrials;
import dev.breakwater.app.support.Json;
import dev.breakwater.clients.guard.Circuit;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.SourceStatus;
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
import jakarta.ws.rs.core.SecurityContext;
import jakarta.ws.rs.core.UriInfo;
import java.io.InputStream;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.function.Consumer;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

/** The outside services, and the operators' controls over them. */
@Path("/api/sources")
@Produces(MediaType.APPLICATION_JSON)
@RolesAllowed({Caller.ANALYST, Caller.OPERATOR})
@ApplicationScoped
public class SourcesResource {

    private final CircuitRegistry circuits;
    private final SourceControls controls;
    private final ActionLog actions;
    private final SourceTrials trials;

    @Context
    @SuppressWarnings("NullAway.Init") // Jersey fills it, for each request.
    UriInfo uri;

    /** Why a source is held, and until which time, such as 2027-01-31T09:00:00Z. */
    public record HoldOrder(
            @Nullable String reason, @Nullable String until) {}

    @Inject
    SourcesResource(CircuitRegistry circuits, SourceControls controls, ActionLog actions, SourceTrials trials) {
        this.trials = trials;
        this.circuits = circuits;
        this.controls = controls;
        this.actions = actions;
    }

    @GET
    @Operation(
            summary = "Each source's breaker state and last error",
            description = "A VIES member state is listed once there is something to say about it.")
    @APIResponse(
            responseCode = "200",
            description = "The sources",
            content = @Content(schema = @Schema(type = SchemaType.ARRAY, implementation = SourceStatus.class)))
    public byte[] sources() {
        return Json.write(controls.worthShowing().stream().map(Circuit::status).toList());
    }

    @POST
    @RolesAllowed(Caller.OPERATOR)
    @Path("{id}/hold")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            summary = "Hold a source's breaker open",
            description = "409 if it would end before the hold that is in force.")
    @RequestBody(
            required = true,
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = HoldOrder.class)))
    public byte[] hold(@PathParam("id") String id, @Context SecurityContext caller, InputStream body) {
        return act(id, circuit -> {
            HoldOrder order = JsonBody.read(body, HoldOrder.class);
            controls.hold(
                    circuit, order.reason, time(order.until), Caller.of(caller).name());
        });
    }

    @POST
    @RolesAllowed(Caller.OPERATOR)
    @Path("{id}/release")
    @Operation(summary = "End a hold")
    public byte[] release(@PathParam("id") String id, @Context SecurityContext caller) {
        return act(
                id, circuit -> controls.release(circuit, null, Caller.of(caller).name()));
    }

    @POST
    @RolesAllowed(Caller.OPERATOR)
    @Path("{id}/reset")
    @Operation(summary = "Close a source's breaker, and end its cool-down")
    public byte[] reset(@PathParam("id") String id, @Context SecurityContext caller) {
        return act(id, circuit -> controls.reset(circuit, Caller.of(caller).name()));
    }

    @POST
    @RolesAllowed(Caller.OPERATOR)
    @Path("trials")
    @Operation(summary = "Ask each enabled source one question, which paid sources bill")
    @APIResponse(
            responseCode = "200",
            description = "How each call went",
            content = @Content(schema = @Schema(type = SchemaType.ARRAY, implementation = SourceTrials.Trial.class)))
    public byte[] trials() {
        return Json.write(trials.run());
    }

    @GET
    @Path("actions")
    @Operation(summary = "Every hold, release and reset, newest first")
    @APIResponse(responseCode = "200", description = "items, and next if there are more")
    public byte[] actions() {
        var query = new QueryString(uri);
        return Json.write(actions.list(query.source("source", circuits), query.window()));
    }

    private byte[] act(String id, Consumer<Circuit<?>> action) {
        Circuit<?> circuit = circuits.named(id).orElseThrow(() -> Problem.notFound("source"));
        action.accept(circuit);
        return Json.write(circuit.status());
    }

    private static Instant time(@Nullable String text) {
        try {
            return OffsetDateTime.parse(requireNonNullElse(text, "").strip()).toInstant();
        } catch (DateTimeParseException unreadable) {
            throw new InvalidInput("until", "Give the end as a time such as 2027-01-31T09:00:00Z.");
        }
    }
}
