package dev.breakwater.sandbox;

import static dev.breakwater.sandbox.Call.object;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import dev.breakwater.api.name.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

final class NorthDataStandIn {
    private NorthDataStandIn() {}

    static ResponseDefinitionBuilder answer(Call call) {
        if (call.lacksHeader("X-Api-Key", "")) {
            return Call.reply(403, object());
        }
        if (call.path().equals("/search/v1/suggest")) {
            return Call.ok(object(
                    "results",
                    Invented.in(call.query("countries"))
                            .filter(company -> Words.key(company.legalName).startsWith(Words.key(call.query("query"))))
                            .map(company -> object("company", entry(company, false)))
                            .toList()));
        }
        return Arrays.stream(Invented.values())
                .filter(company -> registerId(company).equals(call.query("registerId")))
                .filter(company ->
                        company != Invented.GERMAN || company.city.equalsIgnoreCase(call.query("registerCity")))
                .findFirst()
                .map(company ->
                        Call.ok(entry(company, call.query("representatives").equals("true"))))
                .orElseGet(() -> Call.reply(404, object()));
    }

    private static String registerId(Invented company) {
        return Map.of(
                                "FR",
                                "Siren ",
                                "GB",
                                "Companies House ",
                                "CZ",
                                "ICO ",
                                "NO",
                                "BR ",
                                "FI",
                                "PRH ",
                                "PL",
                                "KRS",
                                "IE",
                                "CRO ",
                                "NL",
                                "KVK ")
                        .getOrDefault(company.country, "")
                + company.number;
    }

    private static Object entry(Invented company, boolean withPeople) {
        List<?> people = company.officers.stream()
                .map(person -> object(
                        "person",
                                object(
                                        "id",
                                        person.surname(),
                                        "name",
                                        object("firstName", person.given(), "lastName", person.surname()),
                                        "birthYear",
                                        person.birthYear()),
                        "roles",
                                List.of(object(
                                        "type", "Director", "name", "Director", "group", "Personal", "dir", "Target"))))
                .toList();
        return object(
                "id",
                company.name(),
                "name",
                object("name", company.legalName),
                "history",
                withPeople || company != Invented.BRITISH
                        ? null
                        : object(
                                "names",
                                List.of(object(
                                        "name", object("name", "INKHORN SUPPLIES LIMITED"), "date", "2015-06-10"))),
                "address",
                object("city", company.city, "country", company.country),
                "register",
                object(
                        "id",
                        registerId(company),
                        "country",
                        company.country,
                        "city",
                        company == Invented.GERMAN ? company.city : null),
                "status",
                switch (company.status()) {
                    case ACTIVE -> "active";
                    case DISSOLVED -> "terminated";
                    default -> "liquidation";
                },
                "relatedPersons",
                withPeople ? object("items", people) : null);
    }
}
