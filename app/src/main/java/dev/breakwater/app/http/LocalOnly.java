package dev.breakwater.app.http;

import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.Provider;
import java.util.regex.Pattern;

/** With no sign-in, a web page in the analyst's browser must not reach the API, under its own host name or ours. */
@Provider
public class LocalOnly implements ContainerRequestFilter {
    private static final Pattern LOOPBACK =
            Pattern.compile("(?i)(?:localhost|127(?:\\.\\d{1,3}){3}|\\[(?:::|0:0:0:0:0:0:0:)1])(?::\\d+)?");

    @Override
    public void filter(ContainerRequestContext request) {
        String host = String.valueOf(request.getHeaderString("Host"));
        String origin = request.getHeaderString("Origin");
        if (!LOOPBACK.matcher(host).matches()) {
            throw Problem.of(
                    Response.Status.FORBIDDEN, "The server answers only as localhost or a loopback address.", "Host");
        } else if (origin != null && !origin.equalsIgnoreCase("http://" + host)) {
            throw Problem.of(Response.Status.FORBIDDEN, "Pages from other sites may not call this server.", "Origin");
        }
    }
}
