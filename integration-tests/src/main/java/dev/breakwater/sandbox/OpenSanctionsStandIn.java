package dev.breakwater.sandbox;

import static dev.breakwater.sandbox.Call.object;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import dev.breakwater.api.name.Words;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

final class OpenSanctionsStandIn {
    private static final Map<String, Object> LISTED = Map.ofEntries(
            listed("Person", Invented.Person.SANCTIONED.name(), "sanction", "birthDate", "1964-05-17"),
            listed("Person", Invented.Person.POLITICIAN.name(), "role.pep", "birthDate", "1961-10-02"),
            listed(
                    "Company",
                    Invented.SANCTIONED.legalName,
                    "sanction",
                    "registrationNumber",
                    Invented.SANCTIONED.number));

    private OpenSanctionsStandIn() {}

    static ResponseDefinitionBuilder answer(Call call) {
        Map<String, Object> responses = new LinkedHashMap<>();
        for (var query : call.body().path("queries").properties()) {
            Set<Object> results = new LinkedHashSet<>();
            query.getValue()
                    .path("properties")
                    .path("name")
                    .forEach(name -> Stream.ofNullable(LISTED.get(Words.key(name.asText())))
                            .forEach(results::add));
            responses.put(
                    query.getKey(),
                    object(
                            "status",
                            200,
                            "results",
                            results,
                            "total",
                            object("value", results.size(), "relation", "eq"),
                            "query",
                            query.getValue()));
        }
        return Call.ok(object("responses", responses, "limit", 25));
    }

    private static Map.Entry<String, Object> listed(
            String schema, String name, String topic, String property, String value) {
        return Map.entry(
                Words.key(name),
                object(
                        "id",
                        "sandbox-" + Words.key(name),
                        "caption",
                        name,
                        "schema",
                        schema,
                        "score",
                        0.96,
                        "match",
                        true,
                        "target",
                        true,
                        "datasets",
                        List.of("sandbox_list"),
                        "properties",
                        object(
                                "name",
                                List.of(name),
                                "topics",
                                List.of(topic),
                                "country",
                                List.of("fr"),
                                property,
                                List.of(value))));
    }
}
