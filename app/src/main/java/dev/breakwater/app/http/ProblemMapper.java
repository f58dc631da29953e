package dev.breakwater.app.http;

import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.app.access.BadToken;
import dev.breakwater.app.cases.KeyReused;
import dev.breakwater.app.cases.Refused;
import dev.breakwater.app.sheet.TooLarge;
import dev.breakwater.app.support.Conflict;
import dev.breakwater.app.support.Logs;
import dev.breakwater.app.support.StoreUnavailable;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import jakarta.ws.rs.ext.ExceptionMapper;
import jakarta.ws.rs.ext.Provider;
import java.util.logging.Logger;
import java.util.regex.Pattern;

/** Turns every failure into a problem document. */
@Provider
public class ProblemMapper implements ExceptionMapper<RuntimeException> {
    private static final Logger LOG = Logger.getLogger(ProblemMapper.class.getName());

    private static final Pattern SERVED_BY_HELIDON =
            Pattern.compile("(?:metrics|health|openapi|docs|swagger-ui|assets|htmx)(?:/.*)?");

    @Context
    @SuppressWarnings("NullAway.Init") // Jersey cannot pass it to the constructor of a CDI bean.
    UriInfo uri;

    @Override
    public Response toResponse(RuntimeException failure) {
        return switch (failure) {
            case InvalidInput invalid ->
                Problem.reply(Response.Status.BAD_REQUEST, String.valueOf(invalid.getMessage()), invalid.field())
                        .build();
            // Helidon offers a request to /metrics, /health and the static pages only after a 404 with no body.
            case NotFoundException elsewhere
            when SERVED_BY_HELIDON.matcher(uri.getPath()).matches() -> elsewhere.getResponse();
            case WebApplicationException refused -> explain(refused.getResponse());
            case StoreUnavailable unavailable ->
                Problem.reply(Response.Status.SERVICE_UNAVAILABLE, String.valueOf(unavailable.getMessage()), null)
                        .header("Retry-After", 10)
                        .build();
            case Refused busy ->
                Problem.reply(Response.Status.SERVICE_UNAVAILABLE, String.valueOf(busy.getMessage()), null)
                        .header("Retry-After", 1)
                        .build();
            case BadToken token ->
                Problem.unauthorized(String.valueOf(token.getMessage())).getResponse();
            case Conflict conflict ->
                Problem.reply(Response.Status.CONFLICT, String.valueOf(conflict.getMessage()), null)
                        .build();
            case TooLarge file ->
                Problem.reply(Response.Status.REQUEST_ENTITY_TOO_LARGE, String.valueOf(file.getMessage()), "file")
                        .build();
            case KeyReused reused ->
                Problem.reply(Problem.UNPROCESSABLE, String.valueOf(reused.getMessage()), IdempotencyKey.HEADER)
                        .build();
            default -> {
                LOG.severe(() -> "A request failed" + Logs.describe(failure));
                yield Problem.reply(
                                Response.Status.INTERNAL_SERVER_ERROR, "The server failed. Its log says where.", null)
                        .build();
            }
        };
    }

    private static Response explain(Response refusal) {
        String detail = switch (refusal.getStatus()) {
            case 404 -> "There is nothing at this address. /docs/ lists the calls.";
            case 405 -> "This address takes " + refusal.getHeaderString("Allow") + ".";
            case 406 -> "This address replies in no type that the Accept header allows.";
            case 415 -> "Send the body as JSON, with Content-Type: application/json.";
            default -> "The request cannot be served as it is. /docs/ describes the calls.";
        };
        return Problem.reply(refusal.getStatusInfo(), detail, null)
                .header("Allow", refusal.getHeaderString("Allow"))
                .build();
    }
}
