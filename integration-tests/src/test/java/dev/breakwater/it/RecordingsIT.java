package dev.breakwater.it;

import static dev.breakwater.api.source.Outcome.ANSWERED;
import static dev.breakwater.api.source.Outcome.BAD_REPLY;
import static dev.breakwater.api.source.Outcome.CREDENTIALS;
import static dev.breakwater.api.source.Outcome.NOT_FOUND;
import static dev.breakwater.api.source.Outcome.PENDING;
import static dev.breakwater.api.source.Outcome.REFUSED;
import static dev.breakwater.api.source.Outcome.THROTTLED;
import static dev.breakwater.api.source.Outcome.UNAVAILABLE;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.client.WireMock;
import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.LeiRecord;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Parent;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Profile;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.fact.Screening;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.fact.VatRecord;
import dev.breakwater.api.identifier.CompanyId;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.Lei;
import dev.breakwater.api.identifier.LinkedinUrl;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Submission;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.LeiIndex;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.app.support.Logs;
import dev.breakwater.pipeline.CaseFile;
import dev.breakwater.pipeline.Investigator;
import dev.breakwater.pipeline.ask.Observations;
import dev.breakwater.pipeline.ask.Policy;
import dev.breakwater.pipeline.check.EarlierReports;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The French and UK registers, and the services that cover every country. */
@EnabledIfSystemProperty(named = "recordings", matches = ".+")
@TestMethodOrder(MethodOrderer.MethodName.class)
class RecordingsIT extends Recordings {

    private static final Country FRANCE = new Country("FR");
    private static final Country BRITAIN = new Country("GB");
    private static final Lei APPLE_ENERGY = new Lei("549300YX4S1LLSMK2627");
    private static final Subject ZACHAROV =
            new Subject(Party.Kind.PERSON, List.of("Aleksandr Zacharov"), null, null, null, null);

    @Test
    void frenchRegister() {
        assertThat(describe(french("siren-active", "780129987")))
                .isEqualTo("RENAULT SAS 780129987 ACTIVE, 15 officers");
        assertThat(describe(french("siren-active-with-vat", "552032534")))
                .isEqualTo("DANONE 552032534 ACTIVE, 11 officers");
        assertThat(value(french("siren-active-with-vat", "552032534")).company().vatNumber())
                .isEqualTo("FR27552032534");
        assertThat(describe(french("siren-ceased", "839517323")))
                .isEqualTo("RED NEEDLES 839517323 DISSOLVED, 0 officers");
        assertThat(value(french("siren-ceased", "839517323")).notes().getFirst())
                .contains("2021-10-11");
        assertThat(describe(french("siret-lookup", "487444697")))
                .isEqualTo("ESSOR ENERGIES (SOLARSUD) 487444697 ACTIVE, 2 officers");
        assertThat(describe(french("siren-non-diffusible", "300025764")))
                .isEqualTo("null 300025764 ACTIVE, 0 officers");
        assertThat(value(french("siren-non-diffusible", "300025764")).toString())
                .contains("withheld=1")
                .doesNotContain("DIFFUSIBLE");
        assertThat(describe(french("siren-duplicate-officer", "302474648")))
                .isEqualTo("NATURALIA FRANCE 302474648 ACTIVE, 3 officers");
        assertThat(partiesOf("FR", "302474648")).hasSize(2);
        assertThat(french("siren-empty-shell", "123456789").outcome()).isEqualTo(BAD_REPLY);
        assertThat(french("not-found", "837295260").outcome()).isEqualTo(NOT_FOUND);
        assertThat(french("error-no-parameter", "837295260").outcome()).isEqualTo(REFUSED);

        play("/registry-fr", "fr-recherche-entreprises/search.json");
        Matches matches = value(directory("registry-fr").search(FRANCE, "Renault"));
        assertThat(matches.companies())
                .hasSize(5)
                .first()
                .extracting(Company::registrationNumber)
                .isEqualTo("982770919");
        assertThat(matches.truncated()).isTrue();
    }

    @Test
    void companiesHouse() {
        assertThat(describe(british("profile-active", "00445790"))).startsWith("TESCO PLC 00445790 ACTIVE");
        assertThat(describe(british("profile-dissolved", "07281919")))
                .startsWith("DIRECT SKIPS UK LTD 07281919 DISSOLVED");
        assertThat(value(british("profile-dissolved", "07281919")).notes().getFirst())
                .contains("2016-01-05");
        assertThat(describe(british("profile-liquidation", "03782379")))
                .startsWith("CARILLION PLC 03782379 LIQUIDATION");
        assertThat(british("not-found-2020", "99999999").outcome()).isEqualTo(NOT_FOUND);
        assertThat(british("not-found-2026", "99999999").outcome()).isEqualTo(NOT_FOUND);

        assertThat(page("officers-dissolved-company-page1", "OFFICERS 0")).satisfies(page -> {
            assertThat(page.officers()).isEmpty();
            assertThat(page.moreParts()).containsExactly("OFFICERS 5");
        });
        assertThat(page("psc-ceased-and-corporate", "OWNERS 0").owners())
                .extracting(Party::name)
                .containsExactly("Yorkshire Air Ambulance Ltd");
        assertThat(page("psc-foreign-corporate", "OWNERS 0").owners())
                .singleElement()
                .asString()
                .contains("Alphabet, Inc.", "75-100%", "country=null", "=5786925");
        assertThat(page("officers-current-and-resigned", "OFFICERS 0").officers())
                .flatExtracting(Party::roles)
                .containsExactly("secretary", "director", "director");
        SANDBOX.reset();
        play("/registry-gb/company/00990001/officers", "uk-companies-house/officers-current-and-resigned.json");
        assertThat(partiesOf("GB", "00990001"))
                .filteredOn(party -> party.kind() == Party.Kind.PERSON)
                .hasSize(2);

        play("/registry-gb", "uk-companies-house/search.json");
        Matches matches = value(directory("registry-gb").search(BRITAIN, "Tesco"));
        assertThat(matches.companies()).hasSize(5).first().asString().contains("TESCO PLC", "00445790", "ACTIVE");
        assertThat(matches.truncated()).isTrue();
    }

    @Test
    void gleif() {
        LeiIndex gleif = sources.leiIndex();
        assertThat(lei("record-issued-no-parent", "851WYGNLUQLFZBSYGB56")).satisfies(record -> {
            assertThat(record.toString()).contains("COMMERZBANK Aktiengesellschaft", "ACTIVE", "ISSUED", "HRB 32000");
            assertThat(record.parents()).extracting(LeiRecord.ParentLink::named).containsExactly(false, false);
        });
        assertThat(lei("record-with-parents", APPLE_ENERGY.value())).satisfies(record -> {
            assertThat(record.toString()).contains("APPLE ENERGY LLC", "6021863");
            assertThat(record.parents()).extracting(LeiRecord.ParentLink::named).containsExactly(true, true);
        });
        assertThat(lei("record-lapsed", "549300LBI3LRIZ2V8V66"))
                .asString()
                .contains("UK EQUITY FUND (OFFSHORE)", "ACTIVE", "LAPSED", "registrationNumber=null");

        play("/gleif", "gleif/direct-parent.json");
        assertThat(value(gleif.parent(APPLE_ENERGY, new LeiRecord.ParentLink("direct", true)))
                        .company())
                .asString()
                .contains("Apple Inc.", "HWUPKR0MPOU8FGXBT394");
        play("/gleif", "gleif/direct-parent-reporting-exception.json");
        assertThat(value(gleif.parent(APPLE_ENERGY, new LeiRecord.ParentLink("direct", false))))
                .isEqualTo(new Parent(null, "NON_PUBLIC"));
        play("/gleif", "gleif/404-no-parent.json");
        assertThat(value(gleif.parent(APPLE_ENERGY, new LeiRecord.ParentLink("ultimate", true))))
                .isEqualTo(new Parent(null, null));
        play("/gleif", "gleif/404-unknown-lei.json");
        assertThat(gleif.byLei(APPLE_ENERGY).outcome()).isEqualTo(NOT_FOUND);
        play("/gleif", "gleif/list-empty.json");
        assertThat(gleif.byName(BRITAIN, "Nobody").outcome()).isEqualTo(NOT_FOUND);
        play("/gleif", "gleif/list-by-lei-filter.json");
        assertThat(value(gleif.byName(BRITAIN, "Amazon")).records())
                .extracting(record -> record.company().name())
                .hasSize(11)
                .startsWith("Amazon Digital UK Limited")
                .contains("SHELL PLC", "PUMA SE");
    }

    @ParameterizedTest
    @CsvSource({
        "post-valid-be, ANSWERED", "post-ms-max-concurrent-req, THROTTLED", "post-ms-unavailable, UNAVAILABLE",
        "post-invalid-input-gb, REFUSED", "post-invalid-xi, NOT_FOUND", "post-invalid-fr-dashes, NOT_FOUND"
    })
    void vies(String file, Outcome outcome) {
        play("/vies", "vies/" + file + ".json");

        Attempt<VatRecord> attempt = sources.vatRegisters().get("BE").verify("0417497106");

        assertThat(attempt.outcome()).isEqualTo(outcome);
        attempt.value().ifPresent(holder -> assertThat(holder.names()).containsExactly("NV Anheuser-Busch InBev"));
    }

    @Test
    void northData() {
        var query = CompanyQuery.of(RegistrationNumber.parse(new Country("DE"), "HRB 103038 Hamburg"));
        play("/northdata", "northdata/company.json");
        assertThat(describe(directory("northdata").record(query)))
                .startsWith("1000mikes AG HRB 103038 Hamburg LIQUIDATION");

        play(
                "/northdata",
                "northdata/roles-fragment.json",
                roles ->
                        "{\"name\":{\"name\":\"X\"},\"register\":{\"id\":\"HRB 103038\"},\"relatedPersons\":{\"items\":[%s]}}"
                                .formatted(roles.replaceFirst(
                                        "\\{", "{\"person\":{\"name\":{\"lastName\":\"Holder\"}},")));
        assertThat(value(directory("northdata").rosterPart(query, "parties")).owners())
                .flatExtracting(Party::roles)
                .containsExactly("Shareholder");
    }

    @Test
    void openSanctions() {
        play(
                "/opensanctions",
                "opensanctions/match-empty.json",
                reply -> reply.replace("mmsi", "name").replace("273456789", ZACHAROV.name()));
        assertThat(screen().value()).contains(new Screening(List.of(), null));
        play("/opensanctions", "opensanctions/match-empty-nothing-screened.json");
        assertThat(screen().outcome()).isEqualTo(BAD_REPLY);
        play("/opensanctions", "opensanctions/401-no-key.json");
        assertThat(screen().outcome()).isEqualTo(CREDENTIALS);
        play("/opensanctions", "opensanctions/match-hit-sdk-fixture.json", reply -> reply.replace("\"q\"", "\"q1\""));
        assertThat(value(screen()).hits())
                .singleElement()
                .asString()
                .contains("NK-aU5ybkbRFJucf8YMwsJvDw", "score=0.92", "risks=[SANCTIONED]");

        assertThat(matched("entity-company-sanctioned"))
                .singleElement()
                .asString()
                .contains("Limited Liability Company Aeroscan", "SANCTIONED");
        assertThat(matched("entity-person-sanctioned"))
                .singleElement()
                .asString()
                .contains("Alexander Vyacheslavovich ZAKHAROV", "SANCTIONED");
        assertThat(matched("entity-company-sanction-linked"))
                .flatExtracting(Hit::risks)
                .containsExactly(Hit.Risk.WATCHLISTED);
        assertThat(matched("entity-company-no-topics")).isEmpty();
    }

    @Test
    void tavily() {
        assertThat(value(search(0, "tavily/search-basic.json")).articles())
                .hasSize(5)
                .first()
                .extracting(Articles.Article::title)
                .isEqualTo("Pydantic AI: Agent Framework");
        assertThat(value(search(0, "tavily/search-include-domains.json")).articles())
                .hasSize(2)
                .first()
                .extracting(Articles.Article::url)
                .isEqualTo("https://arxiv.org/abs/2601.03329");
        assertThat(search(0, "tavily/401-unauthorized.json").outcome()).isEqualTo(CREDENTIALS);
        assertThat(search(0, "tavily/500-server-error.json").outcome()).isEqualTo(UNAVAILABLE);
        assertThat(search(0, "tavily/429-rate-limit.json").outcome()).isEqualTo(THROTTLED);
        assertThat(search(0, "tavily/432-plan-limit.json").result())
                .asString()
                .contains("THROTTLED", "quota is spent, HTTP 432");
        assertThat(search(0, "tavily/433-paygo-limit.json").result())
                .asString()
                .contains("THROTTLED", "quota is spent, HTTP 433");
    }

    @Test
    void brightData() {
        assertThat(value(search(1, "brightdata/serp-google-parsed.json")).articles())
                .hasSize(4)
                .first()
                .extracting(Articles.Article::url)
                .isEqualTo("https://ollama.com/");
        var rejected = WireMock.ok();
        read("brightdata/serp-query-rejected.headers.txt")
                .lines()
                .map(line -> line.split(": ", 2))
                .forEach(header -> rejected.withHeader(header[0], header[1]));
        reply("/brightdata", rejected);
        assertThat(sources.media().get(1).search("x", List.of("y"), FRANCE).outcome())
                .isEqualTo(THROTTLED);

        assertThat(value(job("progress-ready", "snapshot-linkedin-company")))
                .isEqualTo(new Profile(
                        "Kraft Heinz",
                        "https://www.careers.kraftheinz.com/",
                        "Chicago, IL",
                        "2015",
                        "10,001+ employees",
                        25254));
        assertThat(calls("/brightdata/datasets/v3/snapshot/sd_mu3j5zf4i64vu5aoj"))
                .hasSize(1);
        assertThat(job("progress-ready-dead-page", "snapshot-dead-page").outcome())
                .isEqualTo(NOT_FOUND);
        assertThat(job("progress-ready", "snapshot-dead-page").outcome()).isEqualTo(NOT_FOUND);
        play("/brightdata", "brightdata/401-missing-credentials.txt");
        assertThat(sources.profiles().profile(new LinkedinUrl("x")).outcome()).isEqualTo(CREDENTIALS);

        SANDBOX.reset();
        assertThat(job("progress-running", "snapshot-linkedin-company").outcome())
                .isEqualTo(PENDING);
        assertThat(job("progress-ready", "snapshot-202-not-ready").outcome()).isEqualTo(PENDING);
        assertThat(job("progress-ready", "snapshot-linkedin-company").outcome()).isEqualTo(ANSWERED);
        assertThat(calls("/brightdata/datasets/v3/trigger"))
                .as("a running job is not started again")
                .hasSize(1);
    }

    /** Runs last, by its name. */
    @Test
    void withThatEveryRecordingOfOurServicesIsPlayed() {
        assertAllPlayed(8, "gleif/fuzzy.*|vies/(?:get-|check-status).*|northdata/(?:billing.*|company.xml)");
    }

    private static Attempt<CompanyRecord> french(String file, String siren) {
        play("/registry-fr", "fr-recherche-entreprises/" + file + ".json");
        return directory("registry-fr").record(CompanyQuery.of(new RegistrationNumber(FRANCE, siren, null)));
    }

    private static Attempt<CompanyRecord> british(String file, String number) {
        play("/registry-gb", "uk-companies-house/" + file + ".json");
        return directory("registry-gb").record(CompanyQuery.of(new RegistrationNumber(BRITAIN, number, null)));
    }

    private static Roster page(String file, String part) {
        play("/registry-gb", "uk-companies-house/" + file + ".json");
        return value(directory("registry-gb")
                .rosterPart(CompanyQuery.of(new RegistrationNumber(BRITAIN, "00000006", null)), part));
    }

    private static List<Party> partiesOf(String country, String number) {
        var request = InvestigationRequest.parse(new Submission(country, number, null, null, null, null, null, null));
        var noOtherCases = new EarlierReports() {
            @Override
            public Optional<Report> answering(CheckId check, CompanyId company, Instant notBefore) {
                return Optional.empty();
            }

            @Override
            public List<Report> otherCasesOf(CompanyId company, String exceptCase) {
                return List.of();
            }
        };
        return new Investigator(sources, noOtherCases, Clock.systemUTC())
                .investigate(
                        new CaseFile(request, Observations.NONE, null, Set.of()),
                        Policy.DEFAULT,
                        Logs.threadsOf("test"),
                        (id, check) -> {})
                .draft()
                .parties();
    }

    private static LeiRecord lei(String file, String lei) {
        play("/gleif", "gleif/" + file + ".json");
        return value(sources.leiIndex().byLei(new Lei(lei))).records().getFirst();
    }

    private static Attempt<Screening> screen() {
        return sources.screeningServices().getFirst().screen(List.of(ZACHAROV)).then(List::getFirst);
    }

    /** A match result is an entity with a score. */
    private static List<Hit> matched(String entity) {
        play(
                "/opensanctions",
                "opensanctions/" + entity + ".json",
                body -> "{\"responses\":{\"q1\":{\"results\":[%s],\"query\":{\"properties\":{\"name\":[\"%s\"]}}}}}"
                        .formatted(body.replaceFirst("\\{", "{\"score\":0.9,\"match\":true,"), ZACHAROV.name()));
        return value(screen()).hits();
    }

    private static Attempt<Articles> search(int tier, String file) {
        play("/" + folder(file), file);
        return sources.media().get(tier).search("name", List.of("term"), FRANCE);
    }

    private static Attempt<Profile> job(String progress, String snapshot) {
        play("/brightdata/datasets/v3/trigger", "brightdata/trigger.json");
        play("/brightdata/datasets/v3/progress", "brightdata/" + progress + ".json");
        play("/brightdata/datasets/v3/snapshot", "brightdata/" + snapshot + ".json");
        return sources.profiles().profile(new LinkedinUrl("kraft"));
    }
}
