package dev.breakwater.sandbox;

import static dev.breakwater.sandbox.Call.object;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.client.WireMock;
import dev.breakwater.api.fact.CompanyStatus;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

final class NorwegianStandIn {
    private static final String SUB_UNIT = "999000029";

    private NorwegianStandIn() {}

    static ResponseDefinitionBuilder answer(Call call) {
        if (call.path().equals("/enheter")) {
            List<?> found = Invented.named("NO", call.query("navn"))
                    .map(NorwegianStandIn::entity)
                    .toList();
            Map<String, @Nullable Object> page = object("page", object("totalElements", found.size()));
            if (!found.isEmpty()) {
                page.put("_embedded", object("enheter", found));
            }
            return Call.ok(page);
        } else if (call.path().equals("/underenheter/" + SUB_UNIT)) {
            return Call.ok(object("organisasjonsnummer", SUB_UNIT, "overordnetEnhet", Invented.NORWEGIAN.number));
        }
        return Invented.numbered("NO", call.path().replaceAll("^/enheter/|/roller$", ""))
                .map(company -> Call.ok(call.path().endsWith("/roller") ? roles(company) : entity(company)))
                .orElseGet(WireMock::notFound);
    }

    private static Object entity(Invented company) {
        return object(
                "organisasjonsnummer",
                company.number,
                "navn",
                company.legalName,
                "forretningsadresse",
                object("poststed", company.city),
                "respons_klasse",
                "Enhet",
                "konkurs",
                company.status() == CompanyStatus.INSOLVENT,
                "underAvvikling",
                false,
                "underTvangsavviklingEllerTvangsopplosning",
                false);
    }

    private static Object roles(Invented company) {
        List<?> board = company.officers.stream()
                .map(person -> object(
                        "type",
                        object("kode", "LEDE", "beskrivelse", "Styrets leder"),
                        "avregistrert",
                        false,
                        "person",
                        object(
                                "fodselsdato",
                                person.birthMonth() + "-01",
                                "navn",
                                object("fornavn", person.given(), "etternavn", person.surname()))))
                .toList();
        Object auditor =
                object("type", object("kode", "REVI"), "enhet", object("navn", List.of("EVENTYR REVISJON AS")));
        return object("rollegrupper", List.of(object("roller", board), object("roller", List.of(auditor))));
    }
}
