package dev.breakwater.sandbox;

import static dev.breakwater.sandbox.Call.object;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import dev.breakwater.api.fact.CompanyStatus;
import java.util.List;
import java.util.stream.Stream;

final class CzechStandIn {
    private CzechStandIn() {}

    static ResponseDefinitionBuilder answer(Call call) {
        if (call.path().endsWith("/vyhledat")) {
            List<?> found = Invented.named(
                            "CZ", call.body().path("obchodniJmeno").asText())
                    .map(CzechStandIn::summary)
                    .toList();
            return Call.ok(object("pocetCelkem", found.size(), "ekonomickeSubjekty", found));
        }
        return Invented.numbered("CZ", call.lastSegment())
                .map(company -> Call.ok(call.path().contains("-vr/") ? entry(company) : summary(company)))
                .orElseGet(() -> Call.reply(404, object("kod", "NENALEZENO", "subKod", "VYSTUP_SUBJEKT_NENALEZEN")));
    }

    private static Object summary(Invented company) {
        return object(
                "ico",
                company.number,
                "obchodniJmeno",
                company.legalName,
                "sidlo",
                object("nazevObce", company.city),
                "seznamRegistraci",
                object(
                        "stavZdrojeVr",
                        "AKTIVNI",
                        "stavZdrojeIr",
                        company.status() == CompanyStatus.INSOLVENT ? "AKTIVNI" : "NEEXISTUJICI"));
    }

    private static Object entry(Invented company) {
        List<?> members = Stream.concat(
                        company.officers.stream()
                                .map(person -> object(
                                        "clenstvi",
                                        object("funkce", object("nazev", "jednatel")),
                                        "fyzickaOsoba",
                                        object(
                                                "jmeno",
                                                person.given(),
                                                "prijmeni",
                                                person.surname(),
                                                "datumNarozeni",
                                                person.birthMonth() + "-01"))),
                        Stream.of(object(
                                "datumVymazu",
                                "2019-06-30",
                                "fyzickaOsoba",
                                object("jmeno", "Bývalý", "prijmeni", "Jednatel"))))
                .toList();
        return object(
                "icoId",
                company.number,
                "zaznamy",
                List.of(object(
                        "primarniZaznam",
                        true,
                        "stavSubjektu",
                        "AKTIVNI",
                        "obchodniJmeno",
                        List.of(
                                object("hodnota", company.legalName),
                                object("hodnota", "Starý Mlýnek s.r.o.", "datumVymazu", "2012-01-01")),
                        "statutarniOrgany",
                        List.of(object("typOrganu", "STATUTARNI_ORGAN", "clenoveOrganu", members)),
                        "insolvence",
                        company.status() == CompanyStatus.INSOLVENT
                                ? List.of(object("datumZapisu", "2025-02-03"))
                                : null)));
    }
}
