package dev.breakwater.clients.brightdata;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;

/** Bright Data's search proxy and its dataset jobs. */
@RegisterRestClient(baseUri = "https://api.brightdata.com")
public interface BrightDataApi {

    /** A page for the proxy to fetch. */
    record Fetch(String zone, String url, String format) {}

    /** The pages for a job to read. */
    record Job(List<Map<String, String>> input) {}

    @POST
    @Path("request")
    Response fetch(@HeaderParam("Authorization") String authorization, Fetch fetch);

    /** Without {@code includeErrors}, a page that failed vanishes from the result. */
    @POST
    @Path("datasets/v3/trigger")
    Response trigger(
            @HeaderParam("Authorization") String authorization,
            @QueryParam("dataset_id") String dataset,
            @QueryParam("include_errors") boolean includeErrors,
            Job job);

    @GET
    @Path("datasets/v3/progress/{id}")
    Response progress(@HeaderParam("Authorization") String authorization, @PathParam("id") String snapshot);

    @GET
    @Path("datasets/v3/snapshot/{id}")
    Response snapshot(
            @HeaderParam("Authorization") String authorization,
            @PathParam("id") String snapshot,
            @QueryParam("format") String format);
}
