package dev.breakwater.sandbox;

import static dev.breakwater.sandbox.Call.object;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import dev.breakwater.api.fact.CompanyStatus;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

final class SlovakStandIn {
    private SlovakStandIn() {}

    static ResponseDefinitionBuilder answer(Call call) {
        if (call.path().equals("/search")) {
            return Call.ok(object(
                    "results",
                    Stream.concat(
                                    Invented.numbered("SK", call.query("identifier")).stream(),
                                    Invented.named("SK", call.query("fullName")))
                            .map(SlovakStandIn::row)
                            .toList()));
        }
        return Invented.numbered("SK", call.lastSegment().substring(1))
                .map(company -> Call.ok(entity(company)))
                .orElseGet(() -> Call.reply(404, object()));
    }

    private static Map<String, @Nullable Object> row(Invented company) {
        return object(
                "id",
                Long.valueOf("1" + company.number),
                "identifiers",
                List.of(object("value", company.number)),
                "fullNames",
                List.of(
                        object("value", "Dávna Dielňa s. r. o.", "validTo", "2015-01-01"),
                        object("value", company.legalName)),
                "addresses",
                List.of(object("municipality", object("value", company.city))));
    }

    private static Object entity(Invented company) {
        Map<String, @Nullable Object> entity = row(company);
        entity.put(
                "legalStatuses",
                company.status() == CompanyStatus.LIQUIDATION
                        ? List.of(object("value", object("code", "2")))
                        : List.of());
        entity.put(
                "statutoryBodies",
                company.officers.stream()
                        .map(person -> object(
                                "stakeholderType",
                                object("value", "Konateľ", "code", "3"),
                                "personName",
                                object(
                                        "givenNames",
                                        List.of(person.given()),
                                        "familyNames",
                                        List.of(person.surname()))))
                        .toList());
        return entity;
    }
}
