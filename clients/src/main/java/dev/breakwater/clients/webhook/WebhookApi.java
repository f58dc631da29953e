package dev.breakwater.clients.webhook;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;

/** The receiver, with the headers of the Standard Webhooks specification. */
@RegisterRestClient(baseUri = "http://webhook.invalid")
public interface WebhookApi {

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    Response deliver(
            @HeaderParam("webhook-id") String id,
            @HeaderParam("webhook-timestamp") long timestamp,
            @HeaderParam("webhook-signature") String signature,
            String body);
}
