package dev.breakwater.clients.cz;

import com.fasterxml.jackson.annotation.JsonProperty;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;

/** ARES, which gathers the Czech public registers. It takes only numbers that are padded to eight digits. */
@RegisterRestClient(baseUri = "https://ares.gov.cz/ekonomicke-subjekty-v-be/rest")
public interface AresApi {

    /** A search by name. */
    record Search(
            @JsonProperty("obchodniJmeno") String name,
            int start,
            @JsonProperty("pocet") int pageSize) {}

    @GET
    @Path("ekonomicke-subjekty/{ico}")
    Response summary(@PathParam("ico") String ico);

    /** The entry in the public register, with its whole history. */
    @GET
    @Path("ekonomicke-subjekty-vr/{ico}")
    Response entry(@PathParam("ico") String ico);

    @POST
    @Path("ekonomicke-subjekty/vyhledat")
    Response search(Search search);
}
