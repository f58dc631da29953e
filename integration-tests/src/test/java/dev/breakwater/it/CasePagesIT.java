package dev.breakwater.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.breakwater.api.report.Report;
import dev.breakwater.app.access.OwnKey;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.print.PrintOptions;

/** What the queue and a case's page tell their reader, in a real browser. */
@Tag("slow")
class CasePagesIT extends InBrowser {
    private static final String RAW_CODE =
            "[A-Z]+_[A-Z]+|\\b(?:PASSED|INCOMPLETE|pep)\\b|(?<![./(])\\b(?:registry-|northdata|opensanctions|gleif|tavily|ofac-)";

    @AfterEach
    void eraseEveryCase() {
        server.listed("").forEach(server::erase);
    }

    @Test
    void aGermanNumberWithNoCourtIsPickedOnce() {
        for (Mode northData : List.of(Mode.RECOVER, Mode.DENY)) {
            SANDBOX.set("northdata", northData);
            show(server.investigate("{'country':'DE','registrationNumber':'HRB 990003'}"));

            pick("Nebelhorn");

            browser.see("h1", "Nebelhorn Feinwerk");
            browser.see("[data-check=identity]", "Passed");
            assertThat(browser.all("#candidates")).isEmpty();
        }
    }

    @Test
    void aPickAfterASearchWithTheTownIsNoMismatchAndLeavesNothingToDecideBehind() {
        Report ambiguous = show(server.investigate("{'country':'FR','name':'Atelier Mistral Brest'}"));

        pick("BREST");

        browser.see("#company", "KERLOUZIC", "Name that was asked for");
        browser.see("#recommendation", "No findings");
        show(ambiguous);
        browser.see("#recommendation", "Replaced");
        assertThat(browser.all("main form button:not(#print)")).isEmpty();
    }

    @Test
    void aPickDoesNotOverruleAColleaguesRejection() {
        Report ambiguous = show(server.investigate("{'country':'FR','name':'Atelier Mistral'}"));
        colleagueDecides(ambiguous, "REJECT", "first analyst");

        pick("BREST");

        browser.see("#candidates .problem", "has been decided");
        assertThat(server.listed("")).containsExactly(ambiguous.id());
    }

    @Test
    void anOutagesCasesSayThatTheyWaitUntilTheyAreFinished() {
        server.investigate(Invented.BRITISH);
        SANDBOX.set("registry-fr", Mode.FAIL);
        List<Report> touched = Stream.generate(() -> server.investigate(Invented.CLEAN))
                .limit(6)
                .toList();
        await().until(() -> server.json("/api/outages?source=registry-fr")
                        .at("/items/0/investigationCount")
                        .asInt()
                == 6);
        String outage =
                server.json("/api/outages?source=registry-fr").at("/items/0/id").asText();

        browser.open(server.url + "/cases");
        browser.see("#waiting", "6 cases are waiting");
        browser.click("#waiting a");
        browser.see("[name=healing] :checked", "For a source");
        assertThat(browser.all("tbody tr"))
                .hasSize(6)
                .allMatch(row -> row.getText().contains("Waiting for a source"));
        browser.open(server.url + "/cases?outage=" + outage);
        browser.see("#scope", "French register", "is under way");

        SANDBOX.set("registry-fr", Mode.RECOVER);
        touched.forEach(report -> server.healed(report.id()));
        browser.driver.navigate().refresh();
        browser.see("#scope", "French register", "ended");
        browser.see("#waiting", "None of these cases");
        assertThat(browser.all("tbody tr"))
                .hasSize(6)
                .allMatch(row -> row.getText().contains("Ready to approve"));
    }

    @Test
    void theNoticeOfHealingLeadsWithANewHitAndNoPageShowsACode() {
        Stream.of("registry-fr", "northdata", "opensanctions", "gleif", "tavily")
                .forEach(source -> SANDBOX.set(source, Mode.FAIL));
        Report report = open(Invented.PEP);
        browser.see("#gaps", "French register: ", "North Data: ");
        assertThat(browser.find("main").getText()).doesNotContainPattern(RAW_CODE);

        SANDBOX.reset();
        server.healed(report.id());

        browser.see(".news .notice div", "Political exposure: New finding", "CHASTELBRAC");
        assertThat(browser.find(".news").getText()).doesNotContainPattern(RAW_CODE);
        browser.click("#show-news");
        browser.see("#versions", "“Not assessed”", "French register");
        assertThat(browser.find("main").getText()).doesNotContainPattern(RAW_CODE);
        open(Invented.SANCTIONED_DIRECTOR);
        assertThat(browser.find("main").getText()).doesNotContainPattern(RAW_CODE);
        open(Invented.CLEAN);
        assertThat(browser.find("main").getText()).doesNotContainPattern(RAW_CODE);
    }

    @Test
    void anOldVersionShowsTheDecisionsOfItsOwnTime() {
        Report first = server.investigate(Invented.BRITISH);
        colleagueDecides(server.rerun(first.id()), "REJECT", "first analyst");
        colleagueDecides(server.rerun(first.id()), "APPROVE", "second analyst");

        browser.open(server.url + "/cases/" + first.id() + "/versions/1");
        browser.see("#recommendation", "Undecided");
        assertThat(browser.find("main").getText()).doesNotContain("Rejected", "Approved");
        browser.open(server.url + "/cases/" + first.id() + "/versions/2");
        browser.see("#recommendation", "Rejected");
        assertThat(printed()).contains("Rejected", "first analyst").doesNotContain("Approved", "second analyst");
    }

    @Test
    void aColleaguesSecondDecisionOfTheSameKindIsAnnounced() {
        Report report = server.investigate(Invented.BRITISH);
        colleagueDecides(report, "REJECT", "first analyst");
        show(report);

        colleagueDecides(report, "REJECT", "second analyst");

        browser.see(".news", "Rejected by second analyst");
    }

    @Test
    void theMediaGapNamesThoseWhoWereLeftOut() {
        open(Invented.LARGE_BOARD);

        browser.see("#gaps", "over the limit", "Jorie NETTLEMARROW");
    }

    @Test
    void everyPrintedPageNamesTheCompanyAndTheCase() {
        Report report = open(Invented.LARGE_BOARD);

        assertThat(printed().strip().split("\f"))
                .hasSizeGreaterThan(2)
                .allSatisfy(page -> assertThat(page).contains(report.id(), "GLENMARROW HOLDINGS PLC"));
    }

    @Test
    void backAfterADecisionShowsTheBatchAsItIsNow() {
        String batch = parsed(server.upload("/api/batches", "Country,Number\nGB,00990001\n".getBytes(UTF_8)), 202)
                .get("id")
                .asText();
        await().until(() ->
                server.json("/api/batches/" + batch).get("status").asText().equals("DONE"));
        browser.open(server.url + "/batches/" + batch);
        browser.see("tbody", "Ready to approve", "Undecided");
        browser.driver.executeScript(
                "addEventListener('pageshow', event => sessionStorage.restored = event.persisted)");
        browser.click("#row-2");
        decide("#decision", "APPROVE");
        browser.see(".trail", "Approved");

        browser.driver.navigate().back();

        browser.see("#batch tbody", "Approved");
        assertThat(browser.driver.executeScript("return sessionStorage.restored"))
                .as("it came from the back/forward cache")
                .isEqualTo("true");
        browser.click("#row-2");
        browser.click("#to-batch");
        browser.see("#progress", "1 of 1");
    }

    @Test
    void aSearchFromTheStartPageFindsADecidedCase() {
        colleagueDecides(server.investigate(Invented.CLEAN), "APPROVE", "first analyst");

        for (String typed : List.of("Bleue Lanterne SARL", "990 000 010 00019")) {
            browser.open(server.url);
            browser.type("[name=search]", typed + Keys.ENTER);
            browser.see("tbody", "LANTERNE BLEUE", "Approved");
        }
    }

    @Test
    void aFormThatIsSentAgainAfterALostReplyStartsOneCase() {
        browser.open(server.url + "/cases/new");
        browser.tabTo("form [name=country][required]", "United Kingdom");
        browser.see("#coverage-hint", "United Kingdom");
        browser.type("[name=registrationNumber]", Invented.BRITISH.number);
        // The first sending arrives, and nothing comes of its reply.
        browser.driver.executeScript(
                "fetch('/cases', {method: 'POST', body: new URLSearchParams(new FormData(document.querySelector('[data-long]')))})");
        await().until(() -> server.listed("").size() == 1);

        browser.click("[data-long] .primary");

        browser.see("h1", "QUILLFEATHER");
        assertThat(server.listed("")).hasSize(1);
        browser.driver.navigate().back();
        await().ignoreExceptions()
                .until(() -> browser.all("[aria-busy]").isEmpty()
                        && browser.valueOf("[name=registrationNumber]").isEmpty());
    }

    @Test
    void anEndedSignInLeadsToThePageAgainAndKeepsADraftForItsAuthorAlone() throws IOException {
        Path key = folder.resolve("key.json");
        try (var guarded = RunningServer.on(SANDBOX, "sign-in.required=true", "sign-in.key-file=" + key)) {
            browser.open(guarded.url + "/cases/new");
            signIn(key, "first analyst");
            browser.see("h1", "New case");
            browser.tabTo("form [name=country][required]", "United Kingdom");
            browser.type("[name=registrationNumber]", Invented.BRITISH.number + Keys.ENTER);
            browser.type("#decision [name=reason]", "Half a thought");

            for (String next : List.of("first analyst", "second analyst")) {
                browser.driver.manage().deleteAllCookies();
                browser.click("[href$='/export']");
                browser.see("h1", "Sign in");
                signIn(key, next);
                browser.see("h1", "QUILLFEATHER");
                await().untilAsserted(() -> assertThat(browser.valueOf("#decision [name=reason]"))
                        .isEqualTo(next.startsWith("first") ? "Half a thought" : ""));
            }

            browser.offline(() -> {
                browser.click(".who button");
                browser.see(".who .problem", "did not answer");
            });
        }
    }

    @Test
    void whatCannotBeMeantIsRefused() {
        Report report = open(Invented.BRITISH);
        browser.click("[value=APPROVE]");
        browser.type("#decision [name=reason]", "Checked.");
        browser.type("#decision [name=name]", " breakWater" + Keys.ENTER);
        browser.see("#decision .problem", "automatic entries");

        String rerun = "/api/investigations/" + report.id() + "/rerun";
        assertThat(parsed(server.post(rerun, "{\"vatNumber\": \"GB123456789\"}"), 400)
                        .get("field")
                        .asText())
                .isEqualTo("body");
        assertThat(parsed(server.post(rerun, "{}"), 201).get("version").asInt()).isEqualTo(2);

        browser.open(server.url + "/cases/new");
        browser.tabTo("form [name=country][required]", "France");
        browser.type("[name=name]", "Lanterne Bleue");
        browser.click("[data-long] summary");
        browser.type("[name=partyName]", "Orla Venth");
        browser.type("[name=partyBirthDate]", "2090-01-01" + Keys.ENTER);
        browser.see("[data-long] .problem", "future");
    }

    @Test
    void anOverrideInANameReversesNothing() {
        show(server.investigate("{'country':'FR','name':'Nowhere \\u202Edetimil','reference':'\\u2067A-1'}"));
        assertThat(browser.driver.getPageSource())
                .contains("Nowhere detimil")
                .doesNotContainPattern("[\\u202E\\u2067]");
        browser.open(server.url + "/cases");
        assertThat(browser.driver.getPageSource())
                .contains("Nowhere detimil")
                .doesNotContainPattern("[\\u202E\\u2067]");
    }

    private static Report show(Report report) {
        browser.open(server.url + "/cases/" + report.id());
        return report;
    }

    private static void pick(String candidate) {
        browser.see("#candidates", candidate);
        browser.all("#candidates .choice").stream()
                .filter(choice -> choice.getText().contains(candidate))
                .findFirst()
                .orElseThrow()
                .click();
        browser.type("#candidates [name=name]", "third analyst" + Keys.ENTER);
    }

    private static void colleagueDecides(Report seen, String kind, String name) {
        parsed(
                server.post(
                        "/api/investigations/" + seen.id() + "/decisions",
                        "{'kind':'%s','version':%d,'reason':'Checked.','name':'%s'}"
                                .formatted(kind, seen.version(), name)
                                .replace('\'', '"')),
                201);
    }

    private static void signIn(Path key, String name) {
        browser.type(
                "[name=token]", new OwnKey(key).issue(name, Set.of("analyst"), Duration.ofMinutes(5)) + Keys.ENTER);
    }

    /** The text of the page's print, with a form feed after each sheet. */
    private static String printed() {
        String skipped = "prints are not read";
        Path reader = Programs.find("pdftotext", Stream.empty(), skipped).orElseGet(() -> abort(skipped));
        try {
            Files.write(
                    folder.resolve("print.pdf"),
                    Base64.getDecoder()
                            .decode(browser.driver.print(new PrintOptions()).getContent()));
            Programs.run(folder, List.of(reader.toString(), "print.pdf"));
            return Files.readString(folder.resolve("print.txt"));
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
    }
}
