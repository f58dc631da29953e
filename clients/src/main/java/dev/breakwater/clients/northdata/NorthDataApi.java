package dev.breakwater.clients.northdata;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;
import org.jspecify.annotations.Nullable;

/** North Data's data API. The key goes in a header, because the query parameter would end up in logs. */
@RegisterRestClient(baseUri = "https://www.northdata.com/_api")
public interface NorthDataApi {

    @GET
    @Path("company/v1/company")
    Response company(
            @HeaderParam("X-Api-Key") String key,
            @QueryParam("registerId") @Nullable String registerId,
            @QueryParam("registerCity") @Nullable String court,
            @QueryParam("name") @Nullable String name,
            @QueryParam("address") @Nullable String city,
            @QueryParam("history") boolean history,
            @QueryParam("events") boolean events,
            @QueryParam("representatives") boolean representatives,
            @QueryParam("owners") boolean owners,
            @QueryParam("language") String language);

    /** Matches the start of a name. Unlike the other searches, it is not billed for each result. */
    @GET
    @Path("search/v1/suggest")
    Response suggest(
            @HeaderParam("X-Api-Key") String key,
            @QueryParam("query") String name,
            @QueryParam("domain") String domain,
            @QueryParam("countries") String country,
            @QueryParam("limit") int limit);
}
