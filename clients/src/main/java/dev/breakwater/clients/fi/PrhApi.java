package dev.breakwater.clients.fi;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;

/** PRH's open data. A look-up by number is a search too, so a 404 never means "no such company". */
@RegisterRestClient(baseUri = "https://avoindata.prh.fi/opendata-ytj-api/v3")
public interface PrhApi {

    @GET
    @Path("companies")
    Response byNumber(@QueryParam("businessId") String hyphenated);

    @GET
    @Path("companies")
    Response byName(@QueryParam("name") String name);
}
