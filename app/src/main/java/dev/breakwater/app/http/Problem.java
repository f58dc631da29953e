package dev.breakwater.app.http;

import dev.breakwater.app.support.Json;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import org.jspecify.annotations.Nullable;

/**
 * An RFC 9457 problem document.
 *
 * @param field the input at fault, as a path such as {@code parties[2].name}
 */
public record Problem(
        String type,
        String title,
        int status,
        String detail,
        @Nullable String field) {
    public static final String MEDIA_TYPE = "application/problem+json";

    static final Response.StatusType UNPROCESSABLE =
            Response.status(422, "Unprocessable Content").build().getStatusInfo();

    static WebApplicationException unauthorized(String why) {
        return new WebApplicationException(reply(Response.Status.UNAUTHORIZED, why, null)
                .header("WWW-Authenticate", "Bearer")
                .build());
    }

    public static WebApplicationException notFound(String what) {
        return of(Response.Status.NOT_FOUND, "There is no such " + what + ".", null);
    }

    static Response.ResponseBuilder reply(Response.StatusType status, String detail, @Nullable String field) {
        var problem = new Problem(
                "about:blank",
                status.getReasonPhrase(),
                status.getStatusCode(),
                field == null ? detail : field + ": " + detail,
                field);
        return Response.status(status).type(MEDIA_TYPE).entity(Json.write(problem));
    }

    public static WebApplicationException of(Response.StatusType status, String detail, @Nullable String field) {
        return new WebApplicationException(reply(status, detail, field).build());
    }
}
