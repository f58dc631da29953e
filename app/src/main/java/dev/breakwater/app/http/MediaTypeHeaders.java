package dev.breakwater.app.http;

import dev.breakwater.api.identifier.InvalidInput;
import jakarta.ws.rs.ProcessingException;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.PreMatching;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.ext.Provider;

/** Names a media type header that cannot be read. Jersey would answer 400 with no body. */
@Provider
@PreMatching
public class MediaTypeHeaders implements ContainerRequestFilter {
    @Override
    public void filter(ContainerRequestContext request) {
        requireReadable(HttpHeaders.CONTENT_TYPE, request::getMediaType);
        requireReadable(HttpHeaders.ACCEPT, request::getAcceptableMediaTypes);
    }

    private static void requireReadable(String header, Runnable read) {
        try {
            read.run();
        } catch (ProcessingException malformed) {
            throw new InvalidInput(header, "The header must hold a media type, such as application/json.");
        }
    }
}
