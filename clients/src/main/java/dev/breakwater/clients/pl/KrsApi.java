package dev.breakwater.clients.pl;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;

/** The open KRS API. {@code register} is P for businesses, and S for associations and foundations. */
@RegisterRestClient(baseUri = "https://api-krs.ms.gov.pl/api/krs")
public interface KrsApi {

    @GET
    @Path("OdpisAktualny/{krs}")
    Response current(
            @PathParam("krs") String krs, @QueryParam("rejestr") String register, @QueryParam("format") String format);

    @GET
    @Path("OdpisPelny/{krs}")
    Response history(
            @PathParam("krs") String krs, @QueryParam("rejestr") String register, @QueryParam("format") String format);
}
