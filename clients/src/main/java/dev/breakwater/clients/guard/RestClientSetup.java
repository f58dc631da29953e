package dev.breakwater.clients.guard;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.client.ClientRequestContext;
import jakarta.ws.rs.client.ClientRequestFilter;
import jakarta.ws.rs.client.ClientResponseContext;
import jakarta.ws.rs.client.ClientResponseFilter;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import java.io.IOException;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Arrays;
import org.eclipse.microprofile.rest.client.RestClientBuilder;
import org.eclipse.microprofile.rest.client.spi.RestClientListener;
import org.jspecify.annotations.Nullable;

/** Sets up every REST client alike. */
public final class RestClientSetup implements RestClientListener {
    public static final String USER_AGENT = "Breakwater (company due diligence)";

    /** A header of our own, added to each reply, that holds its request for the evidence. */
    static final String SENT = "Breakwater-Sent";

    static {
        // The JDK would keep only five idle connections to a host, and silently send a billed POST twice.
        System.getProperties().putIfAbsent("http.maxConnections", "512");
        System.getProperties().putIfAbsent("sun.net.http.retryPost", "false");
    }

    @Override
    public void onNewClient(Class<?> api, RestClientBuilder builder) {
        builder.followRedirects(false)
                // The default mapper leaks the connection, and its exception for a 404 would open the breaker.
                .property("microprofile.rest.client.disable.default.mapper", true)
                // Discovered filters cost time on each call, and one of them passes the caller's identity on.
                .property("jersey.config.client.disableAutoDiscovery", true)
                .property("jersey.config.client.disableMetainfServicesLookup", true)
                .register(new Exchange())
                .register(new LiteralQueryValues());
    }

    /** Writes the request's body, and notes the request on its reply. */
    private static final class Exchange implements ClientRequestFilter, ClientResponseFilter {
        @Override
        public void filter(ClientRequestContext request) throws IOException {
            request.getHeaders().putSingle("User-Agent", USER_AGENT);
            if (request.hasEntity() && !(request.getEntity() instanceof String)) {
                request.setEntity(
                        WireJson.write(request.getEntity()), new Annotation[0], MediaType.APPLICATION_JSON_TYPE);
            }
        }

        @Override
        public void filter(ClientRequestContext request, ClientResponseContext response) {
            String line = request.getMethod() + " " + request.getUri();
            response.getHeaders().putSingle(SENT, request.hasEntity() ? line + "\n" + request.getEntity() : line);
        }
    }

    /** JAX-RS reads braces in a query value as a template and leaves "%26" as it is, so values are encoded first. */
    private static final class LiteralQueryValues implements ParamConverterProvider, ParamConverter<String> {
        @Override
        @SuppressWarnings("unchecked")
        public <T> @Nullable ParamConverter<T> getConverter(Class<T> type, Type genericType, Annotation[] annotations) {
            return type == String.class && Arrays.stream(annotations).anyMatch(QueryParam.class::isInstance)
                    ? (ParamConverter<T>) this
                    : null;
        }

        @Override
        public @Nullable String toString(@Nullable String value) {
            return value == null ? null : URLEncoder.encode(value, UTF_8).replace("+", "%20");
        }

        @Override
        public String fromString(String value) {
            return URLDecoder.decode(value, UTF_8);
        }
    }
}
