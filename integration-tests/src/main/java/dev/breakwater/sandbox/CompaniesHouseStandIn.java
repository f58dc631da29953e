package dev.breakwater.sandbox;

import static dev.breakwater.sandbox.Call.object;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

final class CompaniesHouseStandIn {
    private CompaniesHouseStandIn() {}

    static ResponseDefinitionBuilder answer(Call call) {
        if (call.lacksHeader("Authorization", "Basic ")) {
            return Call.reply(401, object("error", "Invalid Authorization", "type", "ch:service"));
        }
        if (call.path().equals("/search/companies")) {
            return page(
                    call,
                    Invented.named("GB", call.query("q"))
                            .map(company -> object(
                                    "title",
                                    company.legalName,
                                    "company_number",
                                    company.number,
                                    "company_status",
                                    "active",
                                    "address",
                                    address(company)))
                            .toList());
        }
        for (Invented company : Invented.in("GB").toList()) {
            String profile = "/company/" + company.number;
            if (call.path().equals(profile)) {
                return Call.ok(object(
                        "company_name",
                        company.legalName,
                        "company_number",
                        company.number,
                        "company_status",
                        "active",
                        "type",
                        "ltd",
                        "registered_office_address",
                        address(company),
                        "previous_company_names",
                        company == Invented.BRITISH ? List.of(object("name", "INKHORN SUPPLIES LIMITED")) : null));
            } else if (call.path().equals(profile + "/officers")) {
                return page(call, officers(company));
            } else if (call.path().equals(profile + "/persons-with-significant-control")) {
                return page(call, company == Invented.BRITISH ? List.of(owner()) : List.of());
            }
        }
        return Call.reply(
                404, object("timestamp", "2026-01-01T00:00:00", "message", "404 NOT_FOUND", "request_id", "sandbox"));
    }

    private static Object address(Invented company) {
        return object("address_line_1", "1 Fable Row", "locality", company.city, "postal_code", "ZZ1 1ZZ");
    }

    private static List<?> officers(Invented company) {
        return Stream.concat(
                        company.officers.stream()
                                .map(person -> object(
                                        "name",
                                        person.surname().toUpperCase(Locale.ROOT) + ", " + person.given(),
                                        "officer_role",
                                        "director",
                                        "date_of_birth",
                                        object(
                                                "year",
                                                person.birthYear(),
                                                "month",
                                                Integer.valueOf(
                                                        person.birthMonth().substring(5))))),
                        Stream.of(object(
                                "name", "BYGONEWELL, Maud", "officer_role", "secretary", "resigned_on", "2019-06-30")))
                .toList();
    }

    private static Object owner() {
        return object(
                "name",
                "Harbourlight Nominees Ltd",
                "kind",
                "corporate-entity-person-with-significant-control",
                "natures_of_control",
                List.of("ownership-of-shares-75-to-100-percent"),
                "identification",
                object("registration_number", "990009", "country_registered", "England"));
    }

    private static ResponseDefinitionBuilder page(Call call, List<?> all) {
        int start = Integer.parseInt("0" + call.query("start_index"));
        int size = Math.min(100, Integer.parseInt("0" + call.query("items_per_page")));
        return Call.ok(object(
                "items",
                all.stream().skip(start).limit(size).toList(),
                "start_index",
                start,
                "items_per_page",
                size,
                "total_results",
                all.size()));
    }
}
