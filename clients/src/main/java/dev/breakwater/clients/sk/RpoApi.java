package dev.breakwater.clients.sk;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;

/** RPO, a nightly copy of the Slovak registers. An entity's id is internal, and comes from a search. */
@RegisterRestClient(baseUri = "https://api.statistics.sk/rpo/v1")
public interface RpoApi {

    @GET
    @Path("search")
    Response byNumber(@QueryParam("identifier") String ico);

    @GET
    @Path("search")
    Response byName(@QueryParam("fullName") String name);

    @GET
    @Path("entity/{id}")
    Response entity(@PathParam("id") long id, @QueryParam("showHistoricalData") boolean withHistory);
}
