package dev.breakwater.sandbox;

import static dev.breakwater.sandbox.Call.object;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.util.List;

final class GleifStandIn {
    private GleifStandIn() {}

    static ResponseDefinitionBuilder answer(Call call) {
        if (call.path().equals("/lei-records")) {
            List<String> numbers =
                    List.of(call.query("filter[entity.registeredAs]").split(","));
            return Call.ok(object(
                    "links",
                    object(),
                    "data",
                    Invented.in(call.query("filter[entity.legalAddress.country]"))
                            .filter(company -> company.lei().isPresent())
                            .filter(company -> numbers.contains(company.number)
                                    || company.isFoundBy(call.query("filter[entity.legalName]")))
                            .map(GleifStandIn::entry)
                            .toList()));
        }
        for (Invented company : Invented.values()) {
            String record = "/lei-records/" + company.lei().orElse("none");
            if (call.path().equals(record)) {
                return Call.ok(object("data", entry(company)));
            } else if (call.path().equals(record + "/direct-parent") && company == Invented.CLEAN) {
                return Call.ok(object(
                        "data", entry(Invented.PARENT_LEI, Invented.PARENT_NAME, "FR", "Paris", "990 000 101", false)));
            } else if (call.path().startsWith(record) && call.path().endsWith("-reporting-exception")) {
                return Call.ok(object(
                        "data",
                        object("type", "reporting-exceptions", "attributes", object("reason", "NATURAL_PERSONS"))));
            }
        }
        return Call.reply(404, object("errors", List.of(object("status", "404", "title", "Not Found"))));
    }

    private static Object entry(Invented company) {
        return entry(
                company.lei().orElseThrow(),
                company.legalName,
                company.country,
                company.city,
                company.number,
                company == Invented.CLEAN);
    }

    private static Object entry(
            String lei, String name, String country, String city, String number, boolean hasParent) {
        Object entity = object(
                "legalName",
                object("name", name),
                "otherNames",
                List.of(),
                "registeredAs",
                number,
                "status",
                "ACTIVE",
                "registeredAt",
                object("id", country.equals("FR") ? "RA000189" : "RA000259"),
                "legalAddress",
                object("addressLines", List.of("1 Quai des Fables"), "city", city, "country", country));
        return object(
                "type",
                "lei-records",
                "id",
                lei,
                "attributes",
                object("lei", lei, "entity", entity, "registration", object("status", "ISSUED")),
                "relationships",
                object(
                        "direct-parent",
                        link(lei, "direct", hasParent),
                        "ultimate-parent",
                        link(lei, "ultimate", false)));
    }

    private static Object link(String lei, String level, boolean named) {
        String path = "/lei-records/" + lei + "/" + level + "-parent";
        return object(
                "links",
                named ? object("lei-record", path) : object("reporting-exception", path + "-reporting-exception"));
    }
}
