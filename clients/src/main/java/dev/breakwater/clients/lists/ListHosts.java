package dev.breakwater.clients.lists;

import dev.breakwater.api.source.Outcome;
import dev.breakwater.clients.http.NetworkFault;
import dev.breakwater.clients.http.RegionDown;
import dev.breakwater.clients.http.Rejection;
import dev.breakwater.clients.http.Reply;
import dev.breakwater.clients.http.RestClientSetup;
import dev.breakwater.clients.http.Route;
import dev.breakwater.clients.http.Trust;
import jakarta.ws.rs.ProcessingException;
import jakarta.ws.rs.client.Client;
import jakarta.ws.rs.client.ClientBuilder;
import jakarta.ws.rs.client.ClientRequestFilter;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Set;

/** The lists' publishers. Unlike any other call, a download follows redirects, and goes to a file. */
public final class ListHosts {
    private static final long LARGEST = 500L << 20;
    private static final int MOST_REDIRECTS = 20;
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

    private final Client http;

    ListHosts() {
        ClientBuilder builder = ClientBuilder.newBuilder()
                .property("jersey.config.client.disableAutoDiscovery", true)
                // Each step of a redirect needs a route of its own, or the proxy's password could follow it elsewhere.
                .property("jersey.config.client.followRedirects", false)
                .register((ClientRequestFilter) Route::choose, ClientRequestFilter.class);
        Trust.context().ifPresent(builder::sslContext);
        http = builder.build();
    }

    /** Returns the closed response. Every failure is this one list's. */
    Response download(URI url, Path file) {
        URI next = url;
        for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
            Response response = get(next, file);
            if (response.getStatus() == 200) {
                return response;
            }
            next = redirect(next, response);
        }
        throw new RegionDown("the download is redirected without end");
    }

    private Response get(URI url, Path file) {
        Route route = Route.open();
        try (route;
                Response response = http.target(url)
                        .request()
                        .header("User-Agent", RestClientSetup.USER_AGENT)
                        .get()) {
            int status = response.getStatus();
            if (status == 200) {
                save(response, file);
            } else if (!REDIRECTS.contains(status)) {
                throw NetworkFault.in(Reply.ofStatus(status), route)
                        .map(fault -> fault.failing(Rejection.Reach.REGION))
                        .orElseGet(() -> failure(status));
            }
            return response;
        } catch (ProcessingException unreachable) {
            throw NetworkFault.of(unreachable, route).failing(Rejection.Reach.REGION);
        }
    }

    private static void save(Response response, Path file) {
        try (InputStream body = response.readEntity(InputStream.class);
                var copy = FileChannel.open(file, StandardOpenOption.WRITE)) {
            copy.transferFrom(Channels.newChannel(body), 0, LARGEST);
        } catch (ProcessingException | IOException broken) {
            throw new RegionDown("the download failed or broke off");
        }
    }

    /** Never from https to http, where anyone on the way could change the list. */
    private static URI redirect(URI from, Response response) {
        try {
            String location = response.getHeaderString("Location");
            URI to = location == null ? null : from.resolve(location.replace(" ", "%20"));
            if (to != null
                    && ("https".equalsIgnoreCase(to.getScheme())
                            || from.getScheme().equalsIgnoreCase(to.getScheme()))) {
                return to;
            }
        } catch (IllegalArgumentException malformed) {
            // Refused below, like any other redirect that leads nowhere.
        }
        throw new RegionDown("a redirect that cannot be followed safely, HTTP " + response.getStatus());
    }

    private static RuntimeException failure(int status) {
        // Every download of a list is the same request, so after a 4xx each would be refused.
        return status / 100 == 4
                ? new Rejection(
                        Outcome.REFUSED,
                        "the download was refused, HTTP " + status,
                        Reply.ofStatus(status),
                        Rejection.Reach.REGION,
                        Duration.ZERO)
                : new RegionDown("HTTP " + status);
    }
}
