package dev.breakwater.sandbox;

import static dev.breakwater.sandbox.Call.object;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.app.support.Json;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The three registers that publish companies, but not their officers. */
final class OfficerlessStandIns {
    private OfficerlessStandIns() {}

    static ResponseDefinitionBuilder finland(Call call) {
        List<?> found = Stream.concat(
                        Invented.numbered("FI", call.query("businessId")).stream(),
                        Invented.named("FI", call.query("name")))
                .map(company -> object(
                        "businessId",
                        object("value", company.number),
                        "status",
                        "2",
                        "tradeRegisterStatus",
                        "1",
                        "names",
                        List.of(
                                object("name", "Aputoiminimi Usva", "type", "3", "version", 1),
                                object("name", company.legalName, "type", "1", "version", 1)),
                        "companySituations",
                        company.status() == CompanyStatus.INSOLVENT ? List.of(object("type", "KONK")) : List.of()))
                .toList();
        return Call.ok(object("totalResults", found.size(), "companies", found));
    }

    static ResponseDefinitionBuilder ireland(Call call) {
        Function<String, JsonNode> parameter = name -> Json.read(
                call.query(name).isEmpty()
                        ? "{}".getBytes(UTF_8)
                        : call.query(name).getBytes(UTF_8),
                JsonNode.class);
        List<?> found = Stream.concat(
                        Invented.numbered(
                                "IE",
                                parameter.apply("filters").path("company_num").asText())
                                .stream(),
                        Invented.named(
                                "IE", parameter.apply("q").path("company_name").asText()))
                .map(company -> object(
                        "company_num",
                        Integer.valueOf(company.number),
                        "company_name",
                        company.legalName,
                        "company_address_4",
                        company.city,
                        "company_status",
                        company.status() == CompanyStatus.DISSOLVED ? "Dissolved" : "Normal "))
                .toList();
        return Call.ok(object("success", true, "result", object("records", found, "total", found.size())));
    }

    static ResponseDefinitionBuilder netherlands(Call call) {
        if (call.lacksHeader("apikey", "")) {
            return Call.reply(401, object());
        } else if (call.path().equals("/v2/zoeken")) {
            List<?> rows = Invented.named("NL", call.query("naam"))
                    .flatMap(company -> Stream.of(
                            object("kvkNummer", company.number, "naam", "Filiaal Noord", "type", "nevenvestiging"),
                            object("kvkNummer", company.number, "naam", company.legalName, "type", "rechtspersoon")))
                    .toList();
            return rows.isEmpty()
                    ? dutchNotFound("IPD5200")
                    : Call.ok(object("totaal", rows.size(), "resultaten", rows));
        }
        return Invented.numbered("NL", call.lastSegment())
                .map(company -> Call.ok(object(
                        "kvkNummer",
                        company.number,
                        "naam",
                        company.legalName,
                        "statutaireNaam",
                        company.legalName,
                        "materieleRegistratie",
                        object(
                                "datumAanvang",
                                "20040101",
                                "datumEinde",
                                company.status() == CompanyStatus.DISSOLVED ? "20250331" : null),
                        "_embedded",
                        object("eigenaar", object("adressen", List.of(object("plaats", company.city)))))))
                .orElseGet(() -> dutchNotFound("IPD0005"));
    }

    private static ResponseDefinitionBuilder dutchNotFound(String code) {
        return Call.reply(404, object("fout", List.of(object("code", code))));
    }
}
