package dev.breakwater.clients.opensanctions;

import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;
import org.jspecify.annotations.Nullable;

/** The matching API, which a self-hosted yente shares. */
@RegisterRestClient(baseUri = "https://api.opensanctions.org")
public interface OpenSanctionsApi {

    /** Queries under keys of our choosing. */
    record Batch(Map<String, Query> queries) {}

    /** A FollowTheMoney entity. The server drops a property that it does not know, without complaint. */
    record Query(String schema, Map<String, List<String>> properties) {}

    @POST
    @Path("match/default")
    Response match(
            @HeaderParam("Authorization") @Nullable String authorization,
            @QueryParam("algorithm") String algorithm,
            @QueryParam("limit") int limit,
            Batch batch);
}
