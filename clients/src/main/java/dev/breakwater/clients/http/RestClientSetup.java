package dev.breakwater.clients.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.client.ClientRequestContext;
import jakarta.ws.rs.client.ClientRequestFilter;
import jakarta.ws.rs.client.ClientResponseContext;
import jakarta.ws.rs.client.ClientResponseFilter;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.Objects;
import org.eclipse.microprofile.rest.client.RestClientBuilder;
import org.eclipse.microprofile.rest.client.spi.RestClientListener;
import org.jspecify.annotations.Nullable;

/** Sets up every REST client alike. */
public final class RestClientSetup implements RestClientListener {
    public static final String USER_AGENT = "Breakwater (company due diligence)";

    /** A header of our own, added to each reply, that holds its request for the evidence. */
    static final String SENT = "Breakwater-Sent";

    @Override
    public void onNewClient(Class<?> api, RestClientBuilder builder) {
        builder.followRedirects(false)
                // The default mapper leaks the connection, and its exception for a 404 would open the breaker.
                .property("microprofile.rest.client.disable.default.mapper", true)
                // Discovered filters cost time on each call, and one of them passes the caller's identity on.
                .property("jersey.config.client.disableAutoDiscovery", true)
                .property("jersey.config.client.disableMetainfServicesLookup", true)
                .register(new Exchange())
                .register(new LiteralValues());
        Trust.context().ifPresent(builder::sslContext);
    }

    /** Writes the request's body, and notes the request on its reply. */
    private static final class Exchange implements ClientRequestFilter, ClientResponseFilter {
        @Override
        public void filter(ClientRequestContext request) {
            Route.choose(request);
            request.getHeaders().putSingle("User-Agent", USER_AGENT);
            if (request.getEntity() instanceof String text) {
                request.setEntity(text.getBytes(UTF_8));
            } else if (request.hasEntity()) {
                request.setEntity(
                        WireJson.bytes(request.getEntity()), new Annotation[0], MediaType.APPLICATION_JSON_TYPE);
            }
        }

        @Override
        public void filter(ClientRequestContext request, ClientResponseContext response) {
            String line = request.getMethod() + " " + request.getUri();
            response.getHeaders()
                    .putSingle(
                            SENT,
                            request.getEntity() instanceof byte[] body ? line + "\n" + new String(body, UTF_8) : line);
        }
    }

    /**
     * JAX-RS reads braces in a query value as a template and leaves "%26" as it is, so those are encoded first. Other
     * values are only taken here because Jersey would search for their converter, by reflection, on every call.
     */
    private static final class LiteralValues implements ParamConverterProvider {
        @Override
        public <T> @Nullable ParamConverter<T> getConverter(Class<T> type, Type genericType, Annotation[] annotations) {
            return type == String.class || type.isPrimitive()
                    ? new Literal<>(Arrays.stream(annotations).anyMatch(QueryParam.class::isInstance))
                    : null;
        }
    }

    private record Literal<T>(boolean inQuery) implements ParamConverter<T> {
        @Override
        public @Nullable String toString(@Nullable T value) {
            String text = Objects.toString(value, null);
            return text != null && inQuery ? URLEncoder.encode(text, UTF_8).replace("+", "%20") : text;
        }

        @Override
        public T fromString(String value) {
            throw new UnsupportedOperationException("A client only writes values");
        }
    }
}
