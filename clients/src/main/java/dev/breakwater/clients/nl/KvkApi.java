package dev.breakwater.clients.nl;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;

/** The KVK Handelsregister APIs. Profiles are billed, and searches are free. */
@RegisterRestClient(baseUri = "https://api.kvk.nl/api")
@Produces({"application/hal+json", "application/json"})
public interface KvkApi {

    @GET
    @Path("v1/basisprofielen/{number}")
    Response profile(@HeaderParam("apikey") String key, @PathParam("number") String number);

    @GET
    @Path("v2/zoeken")
    Response search(
            @HeaderParam("apikey") String key,
            @QueryParam("naam") String name,
            @QueryParam("inclusiefInactieveRegistraties") boolean withInactive,
            @QueryParam("resultatenPerPagina") int pageSize);
}
