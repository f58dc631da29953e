package dev.breakwater.clients.vies;

import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;

/** The official VIES REST interface. */
@RegisterRestClient(baseUri = "https://ec.europa.eu/taxation_customs/vies/rest-api")
public interface ViesApi {

    /** The number goes without its prefix: with it, a good number comes back invalid. */
    record Question(String countryCode, String vatNumber) {}

    @POST
    @Path("check-vat-number")
    Response check(Question question);
}
