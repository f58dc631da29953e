package dev.breakwater.clients.tavily;

import com.fasterxml.jackson.annotation.JsonProperty;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;

/** Tavily's search API. */
@RegisterRestClient(baseUri = "https://api.tavily.com")
public interface TavilyApi {

    /** The documented default for {@code maxResults} varies, so it is always sent. Only {@code exactMatch} makes the
     * results hold what the query has in quotes. */
    record Search(
            String query,
            @JsonProperty("exact_match") boolean exactMatch,
            String topic,
            @JsonProperty("search_depth") String depth,
            @JsonProperty("max_results") int maxResults) {}

    @POST
    @Path("search")
    Response search(@HeaderParam("Authorization") String authorization, Search search);
}
