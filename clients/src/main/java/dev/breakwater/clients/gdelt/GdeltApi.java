package dev.breakwater.clients.gdelt;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;

/** GDELT's DOC 2.0 API. */
@RegisterRestClient(baseUri = "https://api.gdeltproject.org")
public interface GdeltApi {

    @GET
    @Path("api/v2/doc/doc")
    Response search(
            @QueryParam("query") String query,
            @QueryParam("mode") String mode,
            @QueryParam("format") String format,
            @QueryParam("maxrecords") int limit,
            @QueryParam("sort") String order,
            @QueryParam("timespan") String reach);
}
