package dev.breakwater.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Holds replies to a server's own {@code /openapi}. A field that it does not describe is a fault too. */
record ApiDescription(JsonNode document) {
    JsonNode schema(String name) {
        return document.at("/components/schemas/" + name);
    }

    void assertDescribes(String schema, JsonNode value) {
        assertThat(faults(schema(schema), value, schema)).isEmpty();
    }

    private List<String> faults(JsonNode schema, JsonNode value, String path) {
        if (schema.has("$ref")) {
            return faults(document.at(schema.get("$ref").asText().substring(1)), value, path);
        } else if (schema.has("oneOf")) {
            long fits = items(schema.get("oneOf"))
                    .filter(choice -> faults(choice, value, path).isEmpty())
                    .count();
            return fits == 1 ? List.of() : List.of(path + " fits " + fits + " choices");
        } else if (!hasType(value, schema.path("type").asText())
                || (schema.has("enum") && items(schema.get("enum")).noneMatch(value::equals))) {
            return List.of(path + " is " + value + ", and is described as " + schema);
        }
        List<String> faults = new ArrayList<>();
        for (JsonNode required : schema.path("required")) {
            if (!value.has(required.asText())) {
                faults.add(path + " lacks " + required);
            }
        }
        if (value.isArray()) {
            value.forEach(item -> faults.addAll(faults(schema.path("items"), item, path + "[]")));
        }
        value.fieldNames()
                .forEachRemaining(name -> faults.addAll(faults(
                        schema.has("properties")
                                ? schema.get("properties").path(name)
                                : schema.path("additionalProperties"),
                        value.get(name),
                        path + "." + name)));
        return faults;
    }

    private static Stream<JsonNode> items(JsonNode array) {
        return StreamSupport.stream(array.spliterator(), false);
    }

    private static boolean hasType(JsonNode value, String type) {
        return switch (type) {
            case "object" -> value.isObject();
            case "array" -> value.isArray();
            case "string" -> value.isTextual();
            case "integer" -> value.isIntegralNumber();
            case "number" -> value.isNumber();
            case "boolean" -> value.isBoolean();
            default -> false;
        };
    }
}
