package dev.breakwater.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.http.Request;
import dev.breakwater.app.support.Json;
import java.net.URI;
import java.net.URLDecoder;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A request to one stand-in, and the means to write its reply. */
record Call(Request request) {

    /** The path below the source's base address. */
    String path() {
        return URI.create(request.getUrl()).getPath().replaceFirst("^/[^/]+", "");
    }

    String lastSegment() {
        return path().substring(path().lastIndexOf('/') + 1);
    }

    String query(String name) {
        return Stream.ofNullable(URI.create(request.getUrl()).getRawQuery())
                .flatMap(query -> Arrays.stream(query.split("&")))
                .map(pair -> pair.split("=", 2))
                .filter(pair ->
                        pair.length == 2 && URLDecoder.decode(pair[0], UTF_8).equals(name))
                .map(pair -> URLDecoder.decode(pair[1], UTF_8))
                .findFirst()
                .orElse("");
    }

    boolean lacksHeader(String name, String start) {
        return !request.containsHeader(name) || !request.getHeader(name).startsWith(start);
    }

    JsonNode body() {
        return Json.read(request.getBody(), JsonNode.class);
    }

    /** A JSON object from alternating names and values. */
    static Map<String, @Nullable Object> object(@Nullable Object... namesAndValues) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.put(String.valueOf(namesAndValues[i]), namesAndValues[i + 1]);
        }
        return object;
    }

    static ResponseDefinitionBuilder ok(Object json) {
        return reply(200, json);
    }

    static ResponseDefinitionBuilder reply(int status, Object json) {
        return WireMock.status(status)
                .withHeader("Content-Type", "application/json")
                .withBody(Json.write(json));
    }
}
