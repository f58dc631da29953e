package dev.breakwater.clients.no;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;

/** The Brønnøysund Register Centre's open API. */
@RegisterRestClient(baseUri = "https://data.brreg.no/enhetsregisteret/api")
public interface BrregApi {

    @GET
    @Path("enheter/{number}")
    Response entity(@PathParam("number") String number);

    @GET
    @Path("underenheter/{number}")
    Response subUnit(@PathParam("number") String number);

    @GET
    @Path("enheter/{number}/roller")
    Response roles(@PathParam("number") String number);

    @GET
    @Path("enheter")
    Response search(
            @QueryParam("navn") String name,
            @QueryParam("navnMetodeForSoek") String method,
            @QueryParam("size") int pageSize);
}
