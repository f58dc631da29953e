package dev.breakwater.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breakwater.api.identifier.InvalidInput;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Pattern;

/** Refuses a body that the call would drop, since its sender would believe that it had an effect. */
@Provider
@ApplicationScoped
public class UnreadBodies implements ContainerRequestFilter {
    private static final int LONGEST_NOTHING = 64;
    /** What clients send when they have nothing to say. */
    private static final Pattern NOTHING = Pattern.compile("\\s*(?:\\{\\s*}|null)?\\s*");

    @Context
    @SuppressWarnings("NullAway.Init") // Jersey fills it, for each request.
    ResourceInfo route;

    @Override
    public void filter(ContainerRequestContext request) throws IOException {
        if (!request.getMethod().equals("GET")
                && request.getUriInfo().getPath().startsWith("api/")
                && !List.of(route.getResourceMethod().getParameterTypes()).contains(InputStream.class)) {
            byte[] start = request.getEntityStream().readNBytes(LONGEST_NOTHING + 1);
            if (start.length > LONGEST_NOTHING
                    || !NOTHING.matcher(new String(start, UTF_8)).matches()) {
                throw new InvalidInput("body", "This call takes no body, so nothing was done.");
            }
        }
    }
}
