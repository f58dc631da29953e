package dev.breakwater.clients.ie;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;
import org.jspecify.annotations.Nullable;

/** The CRO's daily snapshot, on a CKAN portal. {@code filters} and {@code q} are JSON objects. */
@RegisterRestClient(baseUri = "https://opendata.cro.ie")
public interface CroApi {

    @GET
    @Path("api/3/action/datastore_search")
    Response search(
            @QueryParam("resource_id") String resource,
            @QueryParam("filters") @Nullable String filters,
            @QueryParam("q") @Nullable String words,
            @QueryParam("limit") int limit);
}
