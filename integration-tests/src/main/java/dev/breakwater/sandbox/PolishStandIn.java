package dev.breakwater.sandbox;

import static dev.breakwater.sandbox.Call.object;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.client.WireMock;
import dev.breakwater.api.fact.CompanyStatus;
import java.util.List;

final class PolishStandIn {
    private PolishStandIn() {}

    static ResponseDefinitionBuilder answer(Call call) {
        Invented company = Invented.numbered("PL", call.lastSegment())
                .filter(known -> call.query("rejestr").equals("P"))
                .orElse(null);
        if (company == null) {
            return Call.reply(404, object("title", "Not Found", "status", 404));
        } else if (call.path().startsWith("/OdpisPelny")) {
            return Call.ok(object(
                    "odpis",
                    object(
                            "naglowekP",
                                    object(
                                            "numerKRS",
                                            company.number,
                                            "wpis",
                                            List.of(object(
                                                    "opis",
                                                    "WYKREŚLENIE Z KRAJOWEGO REJESTRU SĄDOWEGO",
                                                    "dataWpisu",
                                                    "31.03.2025"))),
                            "dane",
                                    object(
                                            "dzial1",
                                            object(
                                                    "danePodmiotu",
                                                    object("nazwa", List.of(object("nazwa", company.legalName))))))));
        } else if (company.status() == CompanyStatus.DISSOLVED) {
            return WireMock.noContent();
        }
        List<?> board = company.officers.stream()
                .map(person -> object(
                        "nazwisko",
                        object("nazwiskoICzlon", mask(person.surname())),
                        "imiona",
                        object("imie", mask(person.given())),
                        "identyfikator",
                        object("pesel", "7**********"),
                        "funkcjaWOrganie",
                        "PREZES ZARZĄDU"))
                .toList();
        return Call.ok(object(
                "odpis",
                object(
                        "naglowekA",
                        object("numerKRS", company.number),
                        "dane",
                        object(
                                "dzial1",
                                        object(
                                                "danePodmiotu",
                                                object("nazwa", company.legalName),
                                                "siedzibaIAdres",
                                                object("adres", object("miejscowosc", company.city))),
                                "dzial2",
                                        object(
                                                "reprezentacja",
                                                object(
                                                        "sklad",
                                                        board,
                                                        "sposobReprezentacji",
                                                        "SAMODZIELNIE, PESEL 70010100000")),
                                "dzial6", object()))));
    }

    private static String mask(String name) {
        return name.charAt(0) + "*".repeat(name.length() - 1);
    }
}
