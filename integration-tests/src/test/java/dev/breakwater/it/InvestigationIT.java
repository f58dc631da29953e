package dev.breakwater.it;

import static dev.breakwater.api.report.Check.Status.FLAGGED;
import static dev.breakwater.api.report.Check.Status.NOT_APPLICABLE;
import static dev.breakwater.api.report.Check.Status.NOT_ASSESSED;
import static dev.breakwater.api.report.Check.Status.PASSED;
import static dev.breakwater.api.report.CheckId.IDENTITY;
import static dev.breakwater.api.report.CheckId.LEI;
import static dev.breakwater.api.report.CheckId.MEDIA;
import static dev.breakwater.api.report.CheckId.PARTIES;
import static dev.breakwater.api.report.CheckId.PEP;
import static dev.breakwater.api.report.CheckId.PROFILE;
import static dev.breakwater.api.report.CheckId.SANCTIONS;
import static dev.breakwater.api.report.CheckId.VAT;
import static dev.breakwater.it.RunningServer.NO_LISTS;
import static dev.breakwater.it.RunningServer.NO_OVERDUE_CALLS;
import static dev.breakwater.it.RunningServer.NO_RETRIES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.client.WireMock;
import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.support.Json;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import dev.breakwater.sandbox.Sandbox;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an analyst gets for each kind of company, and of trouble. */
class InvestigationIT extends OnSandbox {
    private static final String CLEAN_LEI = Invented.CLEAN.lei().orElseThrow();
    private static RunningServer server;

    @BeforeAll
    static void start() throws IOException {
        server = RunningServer.on(SANDBOX, NO_RETRIES, NO_OVERDUE_CALLS, NO_LISTS, "sources.*.breaker.failures=10000");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    /** A case starts from what other cases know of its company, and tests script that company differently. */
    @AfterEach
    void eraseEveryCase() {
        server.listed("").forEach(server::erase);
    }

    @Test
    void aCleanCompanyComesBackCompleteWithItsOfficersAndParentButNoAuditor() {
        Report report = server.investigate(
                "{'country':'fr','registrationNumber':'990 000 010','reference':'K-1','linkedinUrl':'%s'}"
                        .formatted(Invented.CLEAN.linkedinUrl()));

        assertThat(report.recommendation()).isEqualTo(Recommendation.NO_FINDINGS);
        assertThat(report.complete()).isTrue();
        assertThat(report.sandbox()).isTrue();
        assertThat(report.reference()).isEqualTo("K-1");
        assertThat(report.checks().values())
                .hasSize(8)
                .extracting(Check::status)
                .containsOnly(PASSED);
        assertThat(report.parties())
                .extracting(Party::name)
                .containsExactly("APOLLINE VERDURIER", "ANSELME ROCHEBRUNE-TALMONT", "PHARE DU LEVANT HOLDING SA");
        assertThat(bodiesSentTo("/opensanctions")).contains("LANTERNE BLEUE", "VERDURIER", "PHARE DU LEVANT");
        assertThat(bodiesSentTo("/tavily")).contains("\\\"LANTERNE BLEUE\\\"", "laundering", "blanchiment");
    }

    @ParameterizedTest
    @CsvSource({
        "DISSOLVED, STOP, DISSOLVED, registry-fr",
        "SANCTIONED, STOP, SANCTIONS_CONFIRMED, opensanctions",
        "SANCTIONED_DIRECTOR, REVIEW, SANCTIONS_MATCH, opensanctions",
        "LARGE_BOARD, REVIEW, SANCTIONS_MATCH, opensanctions",
        "PEP, REVIEW, PEP_MATCH, opensanctions",
        "ADVERSE_MEDIA, REVIEW, ADVERSE_MEDIA, tavily"
    })
    void eachFindingNamesItsSourceAndEvidence(
            Invented company, Recommendation recommendation, Finding.Kind kind, String source) {
        Report report = server.investigate(company);

        assertThat(report.recommendation()).isEqualTo(recommendation);
        assertThat(report.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.kind()).isEqualTo(kind);
            assertThat(finding.source()).isEqualTo(source);
            assertThat(finding.evidence()).matches("[0-9a-f]{64}");
            assertThat(status(report, finding.check())).isEqualTo(FLAGGED);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'country':'FR','name':'lanterne bleue'}                       | 990000010
            {'country':'FR','vatNumber':'fr 13 990000010'}                 | 990000010
            {'country':'FR','lei':'CLEANSANDBOX00000080'}                  | 990000010
            {'country':'UK','registrationNumber':990001}                   | 00990001
            {'country':'GB','name':'Quillfeather Trading Ltd.'}            | 00990001
            {'country':'DE','name':'Nebelhorn Feinwerk'}                   | HRB 990003 Hamburg
            {'country':'DE','registrationNumber':'hrb990003','name':'Nebelhorn'} | HRB 990003 Hamburg
            """)
    void anyOneIdentifierFindsTheCompany(String request, String number) {
        Report report = server.investigate(request);

        assertThat(report.company().registrationNumber()).isEqualTo(number);
        assertThat(report.gaps()).isEmpty();
        assertThat(report.recommendation()).isEqualTo(Recommendation.NO_FINDINGS);
    }

    @Test
    void aNameThatFitsSeveralCompaniesPicksNone() {
        Report report = server.investigate("{'country':'FR','name':'Atelier Mistral'}");

        assertThat(report.candidates()).extracting(Company::city).containsExactly("LYON", "BREST");
        assertThat(report.company().registrationNumber()).isNull();
        assertThat(status(report, IDENTITY)).isEqualTo(NOT_ASSESSED);
        assertThat(report.recommendation()).isEqualTo(Recommendation.INCOMPLETE);
    }

    @Test
    void anUnknownCompanyIsFlaggedAndSoughtElsewhereOnlyIfItsRegisterLeavesCompaniesOut() {
        Report british = server.investigate("{'country':'GB','registrationNumber':'00990077'}");
        Report french = server.investigate("{'country':'FR','registrationNumber':'990000093'}");

        assertThat(attempts(british, IDENTITY)).containsExactly("registry-gb NOT_FOUND");
        assertThat(attempts(french, IDENTITY)).startsWith("registry-fr NOT_FOUND", "northdata NOT_FOUND");
        assertThat(List.of(british, french)).allSatisfy(report -> {
            assertThat(status(report, IDENTITY)).isEqualTo(FLAGGED);
            assertThat(status(report, SANCTIONS)).isEqualTo(NOT_ASSESSED);
        });
    }

    @Test
    void gleifClosesTheIdentityGapButNotThePartiesGap() {
        SANDBOX.set("registry-fr", Mode.FAIL);
        SANDBOX.set("northdata", Mode.FAIL);

        Report report = server.investigate(
                "{'country':'FR','registrationNumber':'990000010','parties':[{'name':'Maud Fennimore'}]}");

        assertThat(attempts(report, IDENTITY))
                .containsExactly("registry-fr UNAVAILABLE", "northdata UNAVAILABLE", "gleif ANSWERED");
        assertThat(status(report, IDENTITY)).isEqualTo(PASSED);
        assertThat(List.of(PARTIES, SANCTIONS, PEP, MEDIA)).allMatch(check -> status(report, check) == NOT_ASSESSED);
        assertThat(report.parties())
                .filteredOn(Party::declared)
                .extracting(Party::name)
                .containsExactly("Maud Fennimore");
        assertThat(bodiesSentTo("/opensanctions")).contains("LANTERNE BLEUE", "Maud Fennimore");
        assertThat(calls("/registry-fr")).hasSize(1);
    }

    @Test
    void aHitOnTheFirstPageStandsWhenTheSecondPageFails() {
        reply(
                "/registry-gb/company/00990001/officers.*start_index=0",
                json(
                        "{'total_results':2,'start_index':0,'items':[{'name':'VELKHANOV, Radomir','officer_role':'director'}]}"));
        reply("/registry-gb/company/00990001/officers.*start_index=1", WireMock.serverError());
        Report report = server.investigate(Invented.BRITISH);

        assertThat(attempts(report, PARTIES)).contains("northdata ANSWERED");

        assertThat(status(report, SANCTIONS)).isEqualTo(FLAGGED);
        assertThat(status(report, PEP)).isEqualTo(NOT_ASSESSED);
        assertThat(report.gaps()).extracting(Gap::check).contains(PARTIES, SANCTIONS);
    }

    @Test
    void aCorporateOfficerThatIsAlsoTheOwnerIsOneParty() {
        reply("/registry-gb/company/00990001/officers", json("""
                {'total_results':1,'items':[{'name':'HARBOURLIGHT NOMINEES LIMITED','officer_role':'corporate-director',
                 'identification':{'identification_type':'uk-limited-company','registration_number':'00990009'}}]}"""));

        assertThat(server.investigate(Invented.BRITISH).parties())
                .singleElement()
                .satisfies(party -> {
                    assertThat(party.registrationNumber()).isEqualTo("00990009");
                    assertThat(party.roles()).hasSize(2);
                });
    }

    @Test
    void aSecretOwnerIsAGapThatNoFallbackCloses() {
        reply(
                "/registry-gb/company/00990001/persons",
                json("{'total_results':1,'items':[{'kind':'super-secure-person-with-significant-control'}]}"));

        Report report = server.investigate(Invented.BRITISH);

        assertThat(status(report, PARTIES)).isEqualTo(NOT_ASSESSED);
        assertThat(status(report, SANCTIONS)).isEqualTo(NOT_ASSESSED);
    }

    @Test
    void nobodyServesADissolvedBritishCompany() {
        reply(
                "/registry-gb/company/00990001$",
                json(
                        "{'company_name':'GONE LTD','company_number':'00990001','company_status':'dissolved','status':'active'}"));

        Report report = server.investigate(Invented.BRITISH);

        assertThat(report.recommendation()).isEqualTo(Recommendation.STOP);
        assertThat(report.parties()).isEmpty();
    }

    @Test
    void submittedLegalAndFormerNamesAreAllScreened() {
        Report report = server.investigate("{'country':'GB','registrationNumber':'990001','name':'QUILLFEATHER TRDG'}");

        assertThat(status(report, IDENTITY)).isEqualTo(PASSED);
        assertThat(bodiesSentTo("/opensanctions"))
                .contains("QUILLFEATHER TRDG", "QUILLFEATHER TRADING LIMITED", "INKHORN SUPPLIES LIMITED");
    }

    @Test
    void identifiersOfAnotherCompanyAreFlagged() {
        Report report = server.investigate(
                "{'country':'FR','registrationNumber':'990000069','name':'Lanterne Bleue','vatNumber':'FR13990000010','lei':'%s','linkedinUrl':'%s'}"
                        .formatted(CLEAN_LEI, Invented.CLEAN.linkedinUrl()));

        assertThat(report.findings()).extracting(Finding::kind).containsOnly(Finding.Kind.MISMATCH);
        assertThat(report.findings()).extracting(Finding::check).containsExactly(IDENTITY, VAT, LEI, PROFILE);
    }

    @Test
    void aParentIsScreenedEvenUnderTheCompanysOwnNameAndIsAGapWhenItCannotBeRead() {
        String parent =
                "{'data':{'attributes':{'lei':'PARENT','registration':{'status':'ISSUED'},'entity':{'legalName':{'name':'%s'},'legalAddress':{'country':'RU'}}}}}";
        reply("/gleif/.*/direct-parent", json(parent.formatted("Lanterne Bleue")));
        server.investigate(Invented.CLEAN);
        assertThat(bodiesSentTo("/opensanctions")).contains("\"jurisdiction\":[\"ru\"]");

        for (var unreadable : List.of(WireMock.serverError(), json(parent.formatted("-")))) {
            reply("/gleif/.*/direct-parent", unreadable);
            assertThat(status(server.investigate(Invented.CLEAN), SANCTIONS)).isEqualTo(NOT_ASSESSED);
        }
    }

    @Test
    void everyFormerNameGetsAMediaSearch() {
        List<String> names = IntStream.range(0, 9)
                .mapToObj("Former Trading Name Number%d"::formatted)
                .toList();
        reply(
                "/registry-gb/company/00990001$",
                json(
                        "{'company_name':'Q LTD','company_number':'00990001','company_status':'active','previous_company_names':[%s]}"
                                .formatted(names.stream()
                                        .map("{'name':'%s'}"::formatted)
                                        .collect(joining(",")))));
        SANDBOX.set("tavily", Mode.DENY);

        assertThat(status(server.investigate(Invented.BRITISH), MEDIA)).isEqualTo(PASSED);
        assertThat(URLDecoder.decode(bodiesSentTo("/brightdata"), UTF_8)).contains(names);
    }

    @Test
    void aReplyAboutSomethingElseIsNoAnswer() {
        reply("/registry-gb", WireMock.notFound().withBody("<html>Proxy</html>"));
        reply(
                "/northdata",
                json(
                        "{'name':{'name':'Other Ltd'},'register':{'id':'Companies House SC990001'},'status':'terminated'}"));

        Report report = server.investigate(Invented.BRITISH);

        assertThat(attempts(report, IDENTITY)).startsWith("registry-gb REFUSED", "northdata BAD_REPLY");
        assertThat(report.findings()).isEmpty();
    }

    @Test
    void aBritishVatNumberIsNotSentButANorthernIrishOneIs() {
        assertThat(status(
                        server.investigate("{'country':'GB','registrationNumber':'990001','vatNumber':'GB990000001'}"),
                        VAT))
                .isEqualTo(NOT_APPLICABLE);
        assertThat(calls("/vies")).isEmpty();

        assertThat(status(
                        server.investigate("{'country':'GB','registrationNumber':'990001','vatNumber':'XI990000001'}"),
                        VAT))
                .isEqualTo(FLAGGED);
        assertThat(bodiesSentTo("/vies")).isEqualTo("{\"countryCode\":\"XI\",\"vatNumber\":\"990000001\"}");
    }

    @ParameterizedTest
    @CsvSource({"LAPSED, PASSED", "DUPLICATE, NOT_ASSESSED"})
    void aLapsedLeiStillIdentifiesButADuplicateDoesNot(String registration, Check.Status identity) {
        SANDBOX.set("northdata", Mode.DENY);
        reply("/gleif/lei-records", json("""
                {'data':[{'attributes':{'lei':'%s','registration':{'status':'%s'},'entity':{'legalName':{'name':'Phare SA'},
                 'legalAddress':{'country':'LU'},'registeredAs':'B990001','status':'ACTIVE'}}}]}""".formatted(CLEAN_LEI, registration)));

        Check check = server.investigate("{'country':'LU','registrationNumber':'B 990001'}")
                .checks()
                .get(IDENTITY);

        assertThat(check.status()).isEqualTo(identity);
        assertThat(check.notes().toString().contains("lapsed")).isEqualTo(identity == PASSED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'topics':['sanction'],'registrationNumber':['990 000 069'],'jurisdiction':['fr'] | 1  | STOP
            'topics':['sanction'],'registrationNumber':['990000069'],'jurisdiction':['no']   | 1  | REVIEW
            'topics':['sanction.linked'],'registrationNumber':['990000069'],'country':['fr'] | 1  | REVIEW
            'topics':['fin.bank']                                                            | 1  | NO_FINDINGS
            'topics':['fin.bank']                                                            | 30 | INCOMPLETE
            """)
    void onlyASanctionedRecordWithTheSameIdentifierStops(String properties, int total, Recommendation expected) {
        reply("/opensanctions", json("""
                {'responses':{'q1':{'status':200,'total':{'value':%d},'query':{'properties':{'name':['Atelier Mistral']}},
                                    'results':[{'id':'x','caption':'Mistral','score':1.0,'match':true,'properties':{%s}}]},
                              'q2':{'status':200,'results':[],'query':{'properties':{'name':['Ombeline Farigoule']}}}}}""".formatted(total, properties)));

        assertThat(server.investigate(Invented.NAMESAKE_IN_LYON).recommendation())
                .isEqualTo(expected);
    }

    @Test
    void northDataListsOnlyThoseWhoServeOrOwnNow() {
        String person = "{'person':{'name':{'lastName':'%s'}},'roles':[%s]}";

        String role = "{'name':'Role','type':'%s','group':'%s','dir':'%s','date':'%s','demotion':%s}";
        String appointed = role.formatted("Director", "Personal", "Target", "2010-01-01", false);
        reply(
                "/northdata/company.*owners=true",
                json(
                        "{'name':{'name':'N'},'register':{'id':'HRB 990003'},'relatedPersons':{'items':[%s,%s]},'relatedCompanies':{'items':[%s]}}"
                                .formatted(
                                        person.formatted("Serving", appointed),
                                        person.formatted(
                                                "Departed",
                                                role.formatted("Director", "Personal", "Target", "2020-01-01", true)
                                                        + "," + appointed),
                                        Stream.of(
                                                        "Parent DirectParent Control Source",
                                                        "Subsidiary DirectParent Control Target",
                                                        "Holder Shareholder Interest Target",
                                                        "Owner Shareholder Interest Source",
                                                        "Examiner Auditor Personal Target")
                                                .map(row -> List.of(row.split(" ")))
                                                .map(row -> "{'company':{'name':{'name':'%s'}},'roles':[%s]}"
                                                        .formatted(
                                                                row.get(0),
                                                                role.formatted(
                                                                        row.get(1),
                                                                        row.get(2),
                                                                        row.get(3),
                                                                        "2010-01-01",
                                                                        false)))
                                                .collect(joining(",")))));

        assertThat(server.investigate(Invented.GERMAN).parties())
                .extracting(Party::name)
                .containsExactly("Serving", "Parent", "Holder", "Owner");
    }

    @Test
    void namesOverTheMediaCapAreAGapWhileAllAreScreened() {
        String parties = IntStream.range(0, 200)
                .mapToObj("{'name':'Declared Person%d'}"::formatted)
                .collect(joining(","));

        Report report = server.investigate(
                "{'country':'FR','registrationNumber':'990000069','parties':[%s]}".formatted(parties));

        assertThat(status(report, SANCTIONS)).isEqualTo(PASSED);
        assertThat(bodiesSentTo("/opensanctions")).contains("Declared Person199");
        assertThat(status(report, MEDIA)).isEqualTo(NOT_ASSESSED);
        assertThat(calls("/tavily")).hasSize(50);
    }

    @Test
    @Tag("slow")
    void withEverySourceHungTheReportStillArrivesWithItsGaps() {
        Sandbox.sources().forEach(source -> SANDBOX.set(source, Mode.HANG));

        HttpResponse<String> reply = server.send(server.to("/api/investigations")
                .timeout(Duration.ofSeconds(15))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(
                        "{\"country\":\"FR\",\"name\":\"Lanterne\",\"vatNumber\":\"FR13990000010\"}")));

        Report report = Json.read(reply.body().getBytes(UTF_8), Report.class);
        assertThat(attempts(report, IDENTITY)).startsWith("registry-fr TIMED_OUT", "northdata PENDING");
        assertThat(report.checks().values()).extracting(Check::status).containsOnly(NOT_ASSESSED, NOT_APPLICABLE);
    }
}
