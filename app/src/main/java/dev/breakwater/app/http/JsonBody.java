package dev.breakwater.app.http;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamReadException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.app.support.Json;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** Reads a request's body, and names the field when it cannot. */
final class JsonBody {
    private static final int LARGEST = 1024 * 1024;
    private static final String BODY = "body";

    private JsonBody() {}

    static <T> T read(InputStream body, Class<T> type) {
        try {
            byte[] json = body.readNBytes(LARGEST + 1);
            if (json.length > LARGEST) {
                throw Problem.of(Response.Status.REQUEST_ENTITY_TOO_LARGE, "The body is over the limit of 1 MB.", BODY);
            }
            return Optional.ofNullable(Json.MAPPER.readValue(json, type)).orElseThrow(JsonBody::notAnObject);
        } catch (UnrecognizedPropertyException unknown) {
            // A misspelt vatNumber would otherwise skip its check in silence.
            String fields = unknown.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .collect(joining(", "));
            throw new InvalidInput(path(unknown), "There is no such field. The fields are " + fields + ".");
        } catch (JsonMappingException misfit) {
            if (misfit.getCause() instanceof StreamReadException malformed) {
                throw malformed(malformed);
            }
            throw misfit.getPath().isEmpty()
                    ? notAnObject()
                    : new InvalidInput(path(misfit), "The value is of the wrong JSON type.");
        } catch (JsonProcessingException malformed) {
            throw malformed(malformed);
        } catch (IOException unreadable) {
            throw new InvalidInput(BODY, "The body could not be read as JSON text.");
        }
    }

    private static InvalidInput notAnObject() {
        return new InvalidInput(BODY, "The body must be one JSON object.");
    }

    private static InvalidInput malformed(JsonProcessingException fault) {
        JsonLocation at = requireNonNullElse(fault.getLocation(), JsonLocation.NA);
        String cause = fault.getOriginalMessage().replaceFirst("(?s) ?\\((?:start marker|for ).*", "");
        return new InvalidInput(
                BODY,
                "The JSON is malformed at line %d, column %d: %s.".formatted(at.getLineNr(), at.getColumnNr(), cause));
    }

    private static String path(JsonMappingException fault) {
        return fault.getPath().stream()
                .map(step -> step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                .collect(joining())
                .replaceFirst("^\\.", "");
    }
}
