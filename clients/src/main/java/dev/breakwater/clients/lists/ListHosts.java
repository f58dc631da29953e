package dev.breakwater.clients.lists;

import dev.breakwater.api.source.Outcome;
import dev.breakwater.clients.http.RegionDown;
import dev.breakwater.clients.http.Rejection;
import dev.breakwater.clients.http.Reply;
import dev.breakwater.clients.http.RestClientSetup;
import jakarta.ws.rs.ProcessingException;
import jakarta.ws.rs.client.Client;
import jakarta.ws.rs.client.ClientBuilder;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;

/** The lists' publishers. Unlike any other call, a download follows redirects, and goes to a file. */
public final class ListHosts {
    private static final long LARGEST = 500L << 20;

    private final Client http = ClientBuilder.newBuilder()
            .property("jersey.config.client.disableAutoDiscovery", true)
            .build();

    /** Returns the closed response. Every failure is this one list's. */
    Response download(URI url, Path file) {
        try (Response response = http.target(url)
                .request()
                .header("User-Agent", RestClientSetup.USER_AGENT)
                .get()) {
            int status = response.getStatus();
            if (status / 100 == 4) {
                // Every download of a list is the same request, so each would be refused.
                throw new Rejection(
                        Outcome.REFUSED,
                        "the download was refused, HTTP " + status,
                        Reply.ofStatus(status),
                        Rejection.Reach.REGION,
                        Duration.ZERO);
            } else if (status != 200) {
                throw new RegionDown("HTTP " + status);
            }
            try (InputStream body = response.readEntity(InputStream.class);
                    var copy = FileChannel.open(file, StandardOpenOption.WRITE)) {
                copy.transferFrom(Channels.newChannel(body), 0, LARGEST);
            }
            return response;
        } catch (ProcessingException | IOException broken) {
            throw new RegionDown("the download failed or broke off");
        }
    }
}
