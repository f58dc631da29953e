package dev.breakwater.clients.fr;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;

/** A search index over the French registers. Nine digits act as an exact filter; there is no other look-up. */
@RegisterRestClient(baseUri = "https://recherche-entreprises.api.gouv.fr")
public interface FrenchRegisterApi {

    @GET
    @Path("search")
    Response search(@QueryParam("q") String query, @QueryParam("per_page") int perPage);
}
