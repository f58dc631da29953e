package dev.breakwater.it;

import static dev.breakwater.api.source.Outcome.NOT_FOUND;
import static dev.breakwater.api.source.Outcome.REFUSED;
import static dev.breakwater.api.source.Outcome.THROTTLED;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.client.WireMock;
import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Directory;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The open registers of continental Europe and Ireland, and GDELT. */
@EnabledIfSystemProperty(named = "recordings", matches = ".+")
@TestMethodOrder(MethodOrderer.MethodName.class)
class OpenRegisterRecordingsIT extends Recordings {

    @Test
    void czechia() {
        assertThat(value(record("CZ", "26185610", "subjekty/", "cz-ares/subject-active.json"))
                        .company())
                .asString()
                .contains("AGROFERT, a.s.", "=26185610", "ACTIVE", "CZ26185610");
        assertThat(describe(record("CZ", "45193258", "subjekty/", "cz-ares/subject-insolvent.json")))
                .startsWith("Liberty Ostrava a.s. 45193258 INSOLVENT");
        CompanyRecord bankrupt = value(record("CZ", "45193258", "-vr/", "cz-ares/vr-as-bankrupt.json"));
        assertThat(bankrupt.company()).asString().contains("INSOLVENT", "ArcelorMittal Ostrava a.s.");
        assertThat(roles(bankrupt.roster().officers()))
                .filteredOn(role -> role.contains("představenstva"))
                .hasSize(3);
        assertThat(bankrupt.roster().owners()).extracting(Party::name).containsExactly("LIBERTY OSTRAVA LIMITED");

        Roster owned = part("CZ", "27435148", "cz-ares/vr-sro-corporate-owner.json");
        assertThat(owned.officers()).hasSize(6);
        assertThat(owned.otherNames()).contains("Vodňanské kuře, s.r.o.");
        assertThat(owned.owners()).singleElement().asString().contains("AGROFERT, a.s.", "26185610", "100%");
        Roster older = part("CZ", "25063677", "cz-ares/vr-sro-2024-shape.json");
        assertThat(roles(older.officers())).containsExactlyInAnyOrder("jednatel", "Prokura");
        assertThat(older.owners()).singleElement().asString().contains("K & E SPRL", "registrationNumber=null", "100%");

        assertThat(record("CZ", "25596641", "", "cz-ares/not-found.json").outcome())
                .isEqualTo(NOT_FOUND);
        assertThat(record("CZ", "1603094", "", "cz-ares/error-unpadded-ico.json")
                        .outcome())
                .isEqualTo(REFUSED);
        assertThat(search("CZ", "cz-ares/error-too-many-results.json").outcome())
                .isEqualTo(REFUSED);
        assertThat(search("CZ", "cz-ares/error-malformed-json.json").outcome()).isEqualTo(REFUSED);
        Matches matches = value(search("CZ", "cz-ares/search.json"));
        assertThat(matches.truncated()).isTrue();
        assertThat(matches.companies())
                .hasSize(5)
                .first()
                .extracting(Company::registrationNumber)
                .isEqualTo("05433266");
        assertThat(matches.companies())
                .filteredOn(company -> company.status() == CompanyStatus.LIQUIDATION)
                .hasSize(2);
    }

    @Test
    void norway() {
        assertThat(describe(record("NO", "923609016", "", "no-brreg/entity-active.json")))
                .startsWith("EQUINOR ASA 923609016 ACTIVE");
        assertThat(describe(record("NO", "915330193", "", "no-brreg/entity-bankrupt.json")))
                .startsWith("1VASK AS 915330193 INSOLVENT");
        assertThat(describe(record("NO", "931744682", "", "no-brreg/entity-compulsory-dissolution.json")))
                .startsWith("1779 HOLDING AS 931744682 LIQUIDATION");
        assertThat(describe(record("NO", "989566733", "", "no-brreg/entity-deleted.json")))
                .startsWith("ROLS AS 989566733 DISSOLVED");

        List<String> board =
                roles(part("NO", "923609016", "no-brreg/roles-active.json").officers());
        assertThat(board).hasSize(15).filteredOn("Varamedlem"::equals).hasSize(3);
        assertThat(roles(part("NO", "934955404", "no-brreg/roles-resigned-older-shape.json")
                        .officers()))
                .containsExactly("Bostyrer");
        assertThat(roles(part("NO", "915330193", "no-brreg/roles-bankrupt-newer-shape.json")
                        .officers()))
                .containsExactlyInAnyOrder("Daglig leder", "Styrets leder", "Bostyrer");
        assertThat(roles(part("NO", "923609016", "no-brreg/roles-corporate-partners.json")
                        .officers()))
                .hasSize(2)
                .allMatch(role -> role.endsWith("(50%)"));

        assertThat(value(search("NO", "no-brreg/search-page1.json"))).satisfies(matches -> {
            assertThat(matches.truncated()).isTrue();
            assertThat(matches.companies()).hasSize(2).first().asString().contains("SESAM AS", "976030788");
        });
        assertThat(search("NO", "no-brreg/search-empty.json").outcome()).isEqualTo(NOT_FOUND);
    }

    @Test
    void finland() {
        assertThat(describe(record("FI", "0112038-9", "", "fi-prh/company-active.json")))
                .startsWith("Nokia Oyj 0112038-9 ACTIVE");
        assertThat(describe(record("FI", "0357299-5", "", "fi-prh/company-ceased.json")))
                .startsWith("Arkkitehtityö Mallikäs Oy 0357299-5 DISSOLVED");
        assertThat(record("FI", "0357299-5", "", "fi-prh/not-found.json").outcome())
                .isEqualTo(NOT_FOUND);
        assertThat(value(search("FI", "fi-prh/search.json")).companies())
                .hasSize(3)
                .first()
                .asString()
                .contains("Supercell Oy", "2336509-6");
    }

    @Test
    void poland() {
        Attempt<CompanyRecord> active = record("PL", "6865", "", "pl-krs/current-active.json");
        assertThat(describe(active)).isEqualTo("CD PROJEKT SPÓŁKA AKCYJNA 0000006865 ACTIVE, 0 officers");
        assertThat(value(active).roster().masked().size())
                .as("7 on the board, 2 procurators, and the supervisors")
                .isGreaterThanOrEqualTo(9);
        assertThat(describe(record("PL", "304735", "", "pl-krs/current-bankrupt.json")))
                .isEqualTo("GETIN NOBLE BANK SPÓŁKA AKCYJNA W UPADŁOŚCI 0000304735 INSOLVENT, 0 officers");
        assertThat(record("PL", "6865", "", "pl-krs/error-bad-request.json").outcome())
                .isEqualTo(REFUSED);
        assertThat(record("PL", "198645", "", "pl-krs/not-found.json").outcome())
                .isEqualTo(NOT_FOUND);
        assertThat(describe(record("PL", "198645", "rejestr=S", "pl-krs/current-register-s.json")))
                .startsWith("CARITAS POLSKA 0000198645 ACTIVE");

        reply("/registry-pl/OdpisAktualny", WireMock.noContent());
        Attempt<CompanyRecord> struckOff = record("PL", "680630", "OdpisPelny", "pl-krs/full-struck-off.json");
        assertThat(describe(struckOff))
                .isEqualTo(
                        "IDOK SPÓŁKA Z OGRANICZONĄ ODPOWIEDZIALNOŚCIĄ W LIKWIDACJI 0000680630 DISSOLVED, 0 officers");
        assertThat(value(struckOff).notes().getFirst()).contains("06.08.2026");
    }

    @Test
    void slovakia() {
        assertThat(value(search("SK", "sk-rpo/search-by-ico.json")).companies())
                .singleElement()
                .asString()
                .contains("name=Slovak Telekom, a.s.", "35763469");
        assertThat(record("SK", "35763469", "search", "sk-rpo/search-by-ico.json")
                        .failure())
                .isPresent();
        assertThat(calls("/registry-sk/entity/1013242")).hasSize(1);

        play("/registry-sk/search", "sk-rpo/search-by-ico.json", body -> body.replace("35763469", "46914544"));
        Attempt<CompanyRecord> entity = record("SK", "46914544", "entity", "sk-rpo/entity-liquidation.json");
        assertThat(describe(entity)).isEqualTo("FYTCHEM s. r. o. v likvidácii 46914544 LIQUIDATION, 2 officers");
        assertThat(value(entity).roster().owners()).hasSize(1);
    }

    @Test
    void ireland() {
        assertThat(describe(record("IE", "104547", "", "ie-cro/company-active.json")))
                .startsWith("RYANAIR DESIGNATED ACTIVITY COMPANY 104547 ACTIVE");
        assertThat(describe(record("IE", "047441", "", "ie-cro/company-liquidation-stayed.json")))
                .startsWith("HALTONE INTERNATIONAL LIMITED 47441 LIQUIDATION");
    }

    @Test
    void netherlands() {
        assertThat(describe(record("NL", "69599084", "", "nl-kvk/basisprofiel-sole-trader.json")))
                .startsWith("Test EMZ Dagobert 69599084 ACTIVE");
        assertThat(value(record("NL", "90000749", "", "nl-kvk/basisprofiel-no-branch.json"))
                        .company())
                .asString()
                .contains("Global Conron", "ACTIVE", "Dordrecht");
        assertThat(record("NL", "12345678", "", "nl-kvk/basisprofiel-not-found.json")
                        .outcome())
                .isEqualTo(NOT_FOUND);
        assertThat(record("NL", "12345678", "", "nl-kvk/error-invalid-branch-number.json")
                        .outcome())
                .isEqualTo(REFUSED);
        assertThat(value(search("NL", "nl-kvk/zoeken-by-number.json")).companies())
                .extracting(Company::name)
                .containsExactly("Test EMZ Dagobert");
        assertThat(value(search("NL", "nl-kvk/zoeken-by-rsin.json")).companies())
                .singleElement()
                .asString()
                .contains("Grand Joyflex B.V.", "90001354");
        assertThat(search("NL", "nl-kvk/zoeken-no-results.json").outcome()).isEqualTo(NOT_FOUND);
    }

    @Test
    void gdelt() {
        assertThat(value(news("artlist.json")).articles())
                .hasSize(2)
                .first()
                .asString()
                .contains("https://fortune.com/", "20261016T143000Z");
        assertThat(value(news("empty.json")).articles()).isEmpty();
        assertThat(news("rate-limit.txt").outcome()).isEqualTo(THROTTLED);
        assertThat(List.of("keyword-too-short", "query-too-short-or-long", "bad-parentheses", "or-without-parentheses"))
                .allMatch(file -> news(file + ".txt").outcome() == REFUSED);
    }

    /** Runs last, by its name. */
    @Test
    void withThatEveryRecordingOfTheseServicesIsPlayed() {
        assertAllPlayed(8, "nl-kvk/opendata.*");
    }

    private static Attempt<CompanyRecord> record(String country, String number, String addressPart, String file) {
        play("/" + register(country).id() + "/.*" + addressPart, file);
        return register(country).record(query(country, number));
    }

    private static Roster part(String country, String number, String file) {
        play("/" + register(country).id(), file);
        return value(register(country).rosterPart(query(country, number), number));
    }

    private static Attempt<Matches> search(String country, String file) {
        play("/" + register(country).id() + (country.equals("SK") ? "/search" : ""), file);
        return register(country).search(new Country(country), "Name");
    }

    private static Attempt<Articles> news(String file) {
        play("/gdelt", "gdelt/" + file);
        return sources.media().getLast().search("name", List.of("term"), new Country("FR"));
    }

    private static Directory register(String country) {
        return directory("registry-" + country.toLowerCase(Locale.ROOT));
    }

    private static CompanyQuery query(String country, String number) {
        return CompanyQuery.of(RegistrationNumber.parse(new Country(country), number));
    }

    private static List<String> roles(List<Party> parties) {
        return parties.stream().flatMap(party -> party.roles().stream()).toList();
    }
}
