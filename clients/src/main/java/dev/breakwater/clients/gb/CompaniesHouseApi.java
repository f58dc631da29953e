package dev.breakwater.clients.gb;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;

/** The Companies House public data API. */
@RegisterRestClient(baseUri = "https://api.company-information.service.gov.uk")
public interface CompaniesHouseApi {

    @GET
    @Path("company/{number}")
    Response profile(@HeaderParam("Authorization") String authorization, @PathParam("number") String number);

    /** {@code list} is {@code officers} or {@code persons-with-significant-control}. */
    @GET
    @Path("company/{number}/{list}")
    Response page(
            @HeaderParam("Authorization") String authorization,
            @PathParam("number") String number,
            @PathParam("list") String list,
            @QueryParam("items_per_page") int pageSize,
            @QueryParam("start_index") int start);

    @GET
    @Path("search/companies")
    Response search(
            @HeaderParam("Authorization") String authorization,
            @QueryParam("q") String name,
            @QueryParam("items_per_page") int pageSize);
}
