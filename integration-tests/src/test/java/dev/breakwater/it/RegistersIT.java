package dev.breakwater.it;

import static dev.breakwater.api.report.CheckId.IDENTITY;
import static dev.breakwater.api.report.CheckId.MEDIA;
import static dev.breakwater.api.report.CheckId.PARTIES;
import static dev.breakwater.api.report.CheckId.SANCTIONS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.WireMock;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Report;
import dev.breakwater.sandbox.Invented;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The requests that each register needs, and what a user with no paid key gets. Mappers are tested beside their code. */
class RegistersIT extends OnSandbox {
    private static RunningServer server;

    @BeforeAll
    static void start() throws IOException {
        server = RunningServer.on(SANDBOX, "sources.*.breaker.failures=10000");
    }

    @AfterEach
    void leaveNothingToRetry() {
        server.eraseWaitingCases();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @EnumSource(names = "(CZECH|NORWEGIAN|FINNISH|POLISH|SLOVAK|IRISH|DUTCH).*", mode = EnumSource.Mode.MATCH_ALL)
    void eachCompanyIsFoundInItsRegisterByNumberAndByName(Invented company) {
        for (String request : List.of(
                RunningServer.request(company),
                "{'country':'%s','name':'%s'}".formatted(company.country, company.legalName))) {
            Report report = server.investigate(request);

            assertThat(report.checks().get(IDENTITY).source())
                    .isEqualTo("registry-" + company.country.toLowerCase(Locale.ROOT));
            assertThat(List.of(
                            report.company().name(),
                            report.company().registrationNumber(),
                            report.company().status()))
                    .containsExactly(company.legalName, company.number, company.status());
            assertThat(report.parties())
                    .extracting(Party::name)
                    .containsExactlyElementsOf(
                            company.status() == CompanyStatus.DISSOLVED
                                    ? List.of()
                                    : company.officers.stream()
                                            .map(Invented.Person::name)
                                            .toList());
            assertThat(report.gaps()).isEmpty();
            assertThat(report.findings().isEmpty()).isEqualTo(company.status() == CompanyStatus.ACTIVE);
        }
    }

    @ParameterizedTest
    @CsvSource({"CZ, 1", "NO, 999000037", "FI, 9900003-4", "PL, KRS 1", "SK, 1", "IE, 1", "NL, 99999999"})
    void aNumberThatTheRegisterDoesNotKnowIsFlagged(String country, String number) {
        Report report = server.investigate("{'country':'%s','registrationNumber':'%s'}".formatted(country, number));

        assertThat(report.findings()).extracting(Finding::kind).containsExactly(Finding.Kind.NOT_REGISTERED);
    }

    @Test
    void aDutch404ForARecordThatIsBeingWorkedOnGoesToTheNextTier() {
        reply("/registry-nl", json("{'fout':[{'code':'IPD1002'}]}").withStatus(404));

        assertThat(attempts(server.investigate(Invented.DUTCH), IDENTITY))
                .containsExactly("registry-nl BAD_REPLY", "northdata ANSWERED");
    }

    @Test
    void aNorwegianSubUnitLeadsToItsCompanyAndEveryStepIsEvidence() {
        Report report = server.investigate("{'country':'NO','registrationNumber':'NO 999 000 029 MVA'}");

        assertThat(report.company().registrationNumber()).isEqualTo(Invented.NORWEGIAN.number);
        assertThat(report.complete()).isTrue();
        assertThat(server.json("/api/investigations/" + report.id() + "/evidence")
                        .findValuesAsText("source"))
                .filteredOn("registry-no"::equals)
                .hasSize(4);
    }

    @Test
    void aCzechCompanyIsIdentifiedWhileItsEntryIsDownAndItsOfficersComeFromTheNextTier() {
        reply("/registry-cz/ekonomicke-subjekty-vr", WireMock.serverError());

        Report report = server.investigate(Invented.CZECH_BANKRUPT);

        assertThat(report.company().status()).isEqualTo(CompanyStatus.INSOLVENT);
        assertThat(List.of(IDENTITY, PARTIES))
                .extracting(check -> report.checks().get(check).source())
                .containsExactly("registry-cz", "northdata");
    }

    @Test
    void aMaskedPersonIsAGapUntilAnotherSourceNamesSomeoneWithThoseInitials() {
        reply("/northdata/.*owners=true", json("""
                {'name':{'name':'X'},'register':{'id':'KRS%s'},'relatedPersons':{'items':[{'person':{'name':{'firstName':'Someone','lastName':'Else'}},
                 'roles':[{'type':'Director','name':'Director','group':'Personal'}]}]}}""".formatted(Invented.POLISH.number)));

        Report report = server.investigate(Invented.POLISH);

        assertThat(status(report, SANCTIONS)).isEqualTo(Check.Status.NOT_ASSESSED);
        assertThat(report.toString() + bodiesSentTo("/opensanctions")).doesNotContain("**");
    }

    @Test
    void anLeiIsFoundByTheCompanyNumberThatItWasValidatedAs() {
        reply("/gleif/.*validatedAs", json("""
                {'data':[{'attributes':{'lei':'%s','entity':{'legalName':{'name':'%s'},'legalAddress':{'country':'GB'},'status':'ACTIVE'},
                 'registration':{'status':'ISSUED','validatedAt':{'id':'RA000585'},'validatedAs':'%s'}}}]}""".formatted(
                        Invented.GERMAN.lei().orElseThrow(), Invented.BRITISH.legalName, Invented.BRITISH.number)));

        assertThat(status(server.investigate(Invented.BRITISH), CheckId.LEI)).isEqualTo(Check.Status.PASSED);
    }

    @ParameterizedTest
    @CsvSource({"PEP, 1", "NORWEGIAN, 1", "CZECH, 1", "GERMAN, 1", "IRISH, 2"})
    void gleifIsAskedAgainOnlyWhereThatCanFindMore(Invented company, int searches) {
        server.investigate(company);

        assertThat(calls("/gleif/lei-records\\?")).hasSizeLessThanOrEqualTo(searches);
        assertThat(calls("/gleif/.*validatedAs")).hasSize(searches - 1);
    }

    @ParameterizedTest
    @CsvSource({"200, BAD_REPLY, 1", "404, REFUSED, 2"})
    void aBilledJobIsStartedAgainOnlyWhenItIsGone(int status, String outcome, int jobs) {
        String request = "{'country':'FR','registrationNumber':'%s','linkedinUrl':'%s'}"
                .formatted(Invented.CLEAN.number, Invented.CLEAN.linkedinUrl());
        reply("/brightdata/datasets/v3/progress", WireMock.status(status).withBody("<html>Sorry</html>"));
        assertThat(attempts(server.investigate(request), CheckId.PROFILE)).containsExactly("brightdata " + outcome);
        reply("/brightdata/datasets/v3/progress", json("{'status':'ready'}"));

        assertThat(attempts(server.investigate(request), CheckId.PROFILE)).containsExactly("brightdata ANSWERED");
        assertThat(calls("/brightdata/datasets/v3/trigger")).hasSize(jobs);
    }

    @Test
    void noPolishPersonalNumberReachesAReportItsEvidenceOrAnotherService() {
        Report report = server.investigate(Invented.POLISH);

        String extract = server.get("/api/investigations/" + report.id() + "/evidence/"
                        + report.checks().get(IDENTITY).attempts().getFirst().evidence())
                .body();
        assertThat(report + bodiesSentTo("/") + extract).contains("PESEL ***").doesNotContain("7001010000");
    }

    @Test
    @Tag("slow")
    void withNoKeyEachGapNamesTheKeyThatWouldCloseItAsCoverageForetold() throws IOException {
        try (var keyless = RunningServer.withRealSettings(SANDBOX)) {
            for (Invented company : List.of(
                    Invented.CZECH,
                    Invented.NORWEGIAN,
                    Invented.FINNISH,
                    Invented.POLISH,
                    Invented.SLOVAK,
                    Invented.IRISH,
                    Invented.DUTCH,
                    Invented.GERMAN)) {
                JsonNode foretold =
                        keyless.json("/api/coverage?country=" + company.country).at("/countries/0/checks");
                Report report = keyless.investigate(company);

                boolean hasOfficers = foretold.at("/parties/level").asText().equals("FULL");
                assertThat(hasOfficers)
                        .isEqualTo(Set.of("CZ", "NO", "SK").contains(company.country))
                        .isEqualTo(report.complete());
                if (!hasOfficers) {
                    assertThat(List.of(
                                    report.checks().get(PARTIES).reason(),
                                    foretold.at("/parties/missing").toString()))
                            .allMatch(text -> text.contains("breakwater.sources.northdata.key"));
                }
            }
            Report adverse = keyless.investigate(Invented.ADVERSE_MEDIA);
            assertThat(adverse.findings()).extracting(Finding::source).containsExactly("gdelt");
            assertThat(adverse.checks().get(MEDIA).notes().getFirst()).contains("three months");
            assertThat(keyless.json("/api/coverage").get("countries").size()).isGreaterThan(240);
            assertThat(keyless.json("/api/coverage").findParents("testedAgainst"))
                    .filteredOn(source -> source.get("testedAgainst").asText().equals("SPECIFICATION"))
                    .extracting(source -> source.get("id").asText())
                    .containsExactly("northdata");
        }
    }
}
