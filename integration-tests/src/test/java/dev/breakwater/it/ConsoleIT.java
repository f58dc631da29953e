package dev.breakwater.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.breakwater.api.report.Report;
import dev.breakwater.app.access.OwnKey;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.print.PrintOptions;

/** The pages, in a real browser. */
@Tag("slow")
class ConsoleIT extends InBrowser {

    @Test
    void fromUploadToDecisionBehindSignIn() throws IOException {
        Path file = Files.writeString(
                folder.resolve("suppliers.csv"),
                "Suppliers\n\nLand;Reg. No.\nFrance;990 000 036\nUK;990001\nFrance;990000011\n");
        Path key = folder.resolve("key.json");
        try (var guarded = RunningServer.on(SANDBOX, "sign-in.required=true", "sign-in.key-file=" + key)) {
            browser.open(guarded.url + "/batches");
            browser.type("[name=token]", "not a token" + Keys.ENTER);
            browser.see(".problem", "malformed");
            browser.type(
                    "[name=token]",
                    new OwnKey(key).issue("first analyst", Set.of("analyst"), Duration.ofMinutes(5)) + Keys.ENTER);
            browser.see("h1", "Batches");
            assertThat(browser.driver.executeScript("return document.cookie")).isEqualTo("");

            browser.find("[type=file]").sendKeys(file.toString());
            browser.see("#preview", "2 companies", "00990001", "check digit");
            assertThat(calls("/registry")).isEmpty();
            browser.click("#preview button");
            browser.see("#progress", "Done", "2 of 2");
            browser.see("tbody", "1 sanctions hit to decide", "Ready to approve");
            browser.click("#row-4");

            browser.see(".sides", "RADOMIR VELKHANOV", "1964-05", "1964-05-17");
            browser.see("#blockers", "undecided");
            assertThat(browser.find("[value=APPROVE]").isEnabled()).isFalse();
            browser.type("#decision [name=reason]", "Nothing is left open.");
            browser.click("[value=DISMISS]");
            browser.type(".finding [name=reason]", "Another passport number.");
            browser.click(".finding button");
            browser.see("#recommendation", "No findings");
            browser.click("[value=APPROVE]");
            browser.click("#decision button");
            browser.see(
                    ".trail", "Finding dismissed", "Approved", "first analyst", "Nothing is left open.", "version 2");

            browser.click("nav [href^='/cases']");
            browser.see("tbody", "QUILLFEATHER");
            assertThat(browser.find("tbody").getText()).doesNotContain("TRANSIT");
            browser.click(".who button");
            browser.see("h1", "Sign in");
            browser.open(guarded.url + "/cases");
            browser.see("h1", "Sign in");
        }
    }

    @Test
    void theOutageDemoShowsTripFallbackAndHealing() {
        browser.open(SANDBOX.url());
        browser.click("#break");
        browser.see("#registry-fr", "Broken");
        browser.click("#send");
        await().until(() -> server.listed("reference=outage+tour").size() == 6);

        browser.open(server.url + "/sources");
        browser.see("[data-source=registry-fr]", "Open", "Probe in");
        browser.see("#outages", "French register", "Under way", "6 cases");
        browser.open(
                server.url + "/cases/" + server.listed("reference=outage+tour").getFirst());
        browser.see("[data-check=identity]", "Passed", "Breaker open", "North Data");

        browser.open(SANDBOX.url());
        browser.click("#repair");
        browser.see("#registry-fr", "Healthy");
        server.listed("reference=outage+tour").forEach(server::healed);
        browser.open(SANDBOX.url() + "/watch");
        browser.see("body", "closed", "Version 2 French register: answered");
        browser.open(server.url + "/sources");
        browser.see("[data-source=registry-fr]", "Closed");
        browser.see("#outages", "Ended after");
    }

    @Test
    void aCaseIsStartedWatchedAndDecidedByKeyboardAlone() {
        SANDBOX.set("tavily", Mode.SLOW);
        browser.open(server.url + "/cases");
        browser.tabTo("[href='/cases/new']", Keys.ENTER);
        browser.tabTo("form [name=country][required]", "France");
        browser.tabTo("[name=name]", "Atelier Mistral", Keys.ENTER);
        browser.see("[data-check=identity]", "Not assessed");
        browser.see("[data-check=media]", "Running");
        SANDBOX.set("tavily", Mode.RECOVER);

        browser.see("#candidates", "LYON", "BREST");
        browser.tabTo("[name=candidate]", Keys.ARROW_DOWN);
        browser.tabTo("#candidates [name=name]", "second analyst", Keys.ENTER);
        browser.see("#company", "KERLOUZIC");
        browser.tabTo("[value=APPROVE]", Keys.SPACE);
        browser.tabTo("#decision [name=reason]", "In order.");
        browser.tabTo("#decision button", Keys.ENTER);

        browser.see(".trail", "Approved", "second analyst");
        assertThat(server.listed("name=mistral&undecided=true")).isEmpty();
    }

    @Test
    void anOpenReportTellsOfANewVersionAndARefusalKeepsWhatWasTyped() {
        Report report = server.investigate(Invented.BRITISH);
        browser.open(server.url + "/cases/" + report.id());
        browser.click("[value=REJECT]");
        browser.type("#decision [name=reason]", "A long reason.");
        browser.type("#decision [name=name]", "second analyst");

        server.rerun(report.id());
        browser.see(".news", "Version 2 has arrived");
        browser.click("#decision button");
        browser.see("#decision .problem", "has changed");
        browser.click("#show-news");

        browser.see("#versions", "Version 2 (shown)");
        assertThat(browser.find("#decision [name=reason]").getDomProperty("value"))
                .isEqualTo("A long reason.");
        assertThat(Base64.getDecoder()
                        .decode(browser.driver.print(new PrintOptions()).getContent()))
                .startsWith("%PDF".getBytes(UTF_8));
    }

    @Test
    void dismissingAHitByRegisterNumberAndApprovingAfterwardsEachTakeAnAcknowledgement() {
        open(Invented.SANCTIONED);

        decide(".finding", "DISMISS");
        browser.see(".finding .problem", "own register number or LEI");
        acknowledge(".finding", "The list has mistyped the number.");
        browser.see(".finding", "Dismissed by third analyst");

        decide("#decision", "APPROVE");
        browser.see("#decision .problem", "Acknowledge in writing");
        acknowledge("#decision", "The publisher has admitted it.");
        browser.see(".trail", "Acknowledged: The list has mistyped", "Approved", "Acknowledged: The publisher has");
    }

    @Test
    void aFindingOnTheRecordIsConfirmedAndApprovingAgainstItsStopTakesAnAcknowledgement() {
        open(Invented.DISSOLVED);

        browser.click(".finding summary");
        browser.see(".finding legend", "Is this true of the company?");
        decide(".finding", "CONFIRM");
        browser.see(".finding", "Confirmed by third analyst");
        browser.see("#recommendation", "Stop");

        decide("#decision", "APPROVE");
        browser.see("#decision .problem", "Acknowledge in writing", "dissolved");
        acknowledge("#decision", "We only pay its last invoice.");
        browser.see(".trail", "Finding confirmed", "Approved", "Acknowledged: We only pay");
    }

    @Test
    void anUndecidedMediaLeadMustBeAcknowledgedUntilItIsDismissed() {
        Report report = open(Invented.ADVERSE_MEDIA);
        browser.see(
                "#decision label:has([name=acknowledgement])",
                report.findings().getFirst().summary());

        browser.click(".finding summary");
        decide(".finding", "DISMISS");
        browser.see("#recommendation", "No findings");

        assertThat(browser.all("[name=acknowledgement]")).isEmpty();
        decide("#decision", "APPROVE");
        browser.see(".trail", "Finding dismissed", "Approved");
    }

    @Test
    void approvingWithARequiredGapTakesAnAcknowledgement() {
        SANDBOX.set("opensanctions", Mode.DENY);
        Report report = open(Invented.GERMAN);

        decide("#decision", "APPROVE");
        browser.see("#decision .problem", "The required check “Political exposure” has a gap");
        acknowledge("#decision", "Searched by hand.");
        browser.see(".trail", "Approved", "Acknowledged: Searched by hand.");
        server.erase(report.id());
    }

    @Test
    void anOperatorHoldsAndReleasesASource() {
        browser.open(server.url + "/sources/gleif");
        browser.type("#hold [name=reason]", "Planned maintenance" + Keys.ENTER);
        browser.see("#breaker", "Held open", "Planned maintenance");
        assertThat(server.breakerGauge("gleif")).isEqualTo(1);

        browser.click("#release button");
        browser.see("#breaker", "Closed");
    }

    @Test
    void textFromUsersAndSourcesStaysText() {
        String markup = "<img id=planted src=x>";
        reply(
                "/tavily",
                json(
                        "{'results':[{'title':'%s Nevelmolen Techniek fraud','url':'javascript:alert(1)','content':'Nevelmolen Techniek fraud %1$s'}]}"
                                .formatted(markup)));
        Report report = server.investigate(
                "{'country':'NL','registrationNumber':'%s','reference':'%s','parties':[{'name':'%2$s'}]}"
                        .formatted(Invented.DUTCH.number, markup));
        assertThat(report.findings()).isNotEmpty();

        for (String page : List.of(
                "/cases/" + report.id(), "/cases?country=NL", "/cases?" + URLEncoder.encode(markup, UTF_8) + "=1")) {
            browser.open(server.url + page);
            browser.see("main", markup);
            assertThat(browser.all("#planted, [href^=javascript]")).isEmpty();
        }
    }

    private static void acknowledge(String form, String text) {
        browser.type(form + " [name=acknowledgement]", text);
        browser.click(form + " button");
    }
}
