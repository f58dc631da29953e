package dev.breakwater.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.github.tomakehurst.wiremock.client.WireMock;
import dev.breakwater.api.report.Report;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The pages about sources, outages and coverage, in a real browser. */
@Tag("slow")
class SourcePagesIT extends InBrowser {
    private static final String NEWEST = "#outages tbody tr:first-child";

    @Test
    void anOutageCountsItsWaitingCasesUntilTheyHaveHealed() {
        SANDBOX.set("registry-no", Mode.FAIL);
        Report report = server.investigate(Invented.NORWEGIAN);
        browser.open(server.url + "/sources/registry-no");
        browser.see(NEWEST, "Norwegian register", "Under way", "1 case", "1 waiting");

        browser.click(NEWEST + " [href$='healing=WAITING']");
        browser.see(
                "main a[href='/cases/" + report.id() + "']", report.company().name());

        browser.open(server.url + "/sources/registry-no");
        SANDBOX.reset();
        browser.see(NEWEST, "Ended after", "1 case", "None waiting");
    }

    @Test
    void aHoldThatIsReleasedOrExpiresEndsAndTheNextFailureHasItsOwnLine() {
        browser.open(server.url + "/sources/registry-cz");
        browser.type("#hold [name=reason]", "Maintenance" + Keys.ENTER);
        browser.see(NEWEST, "Under way", "Held by an operator");
        browser.click("#release button");
        browser.see(NEWEST, "Ended after");

        hold("registry-cz", "Briefly", Duration.ofSeconds(2));
        browser.see("#outages tbody tr:nth-child(2)", "Ended after");
        browser.see(NEWEST, "Ended after 2 s");

        SANDBOX.set("registry-cz", Mode.FAIL);
        Report report = server.investigate(Invented.CZECH);
        browser.see(NEWEST, "Under way", "HTTP 503", "1 case");
        server.erase(report.id());
    }

    @Test
    void aSecondOperatorSeesTheFirstsHoldAndCannotCutItShortUnawares() {
        browser.open(server.url + "/sources/registry-fi");
        browser.type("#hold [name=reason]", "A quick look");

        hold("registry-fi", "Stale data all week", Duration.ofDays(7));
        browser.see("#release", "Stale data all week", "Release");
        browser.see("#actions", "Stale data all week");
        browser.click("#hold button");
        browser.see("#hold .problem", "is already held", "release it first");
        assertThat(browser.find("#hold [name=reason]").getDomProperty("value")).isEqualTo("A quick look");

        // As if the hold had changed since the page's last refresh.
        browser.driver.executeScript("""
                const button = document.querySelector('#release button');
                document.querySelector('[name=seen]').value = 'an earlier hold';
                button.click();""");
        browser.see("#release-form .problem", "has changed");
        assertThat(server.source("registry-fi").at("/hold/reason").asText()).isEqualTo("Stale data all week");

        server.post("/api/sources/registry-fi/release", "");
        await().until(() -> browser.all("#release button").isEmpty());
    }

    @Test
    void aResetLeavesARefusedKeyInSightAndItsMendingHealsTheCases() {
        SANDBOX.set("tavily", Mode.DENY);
        server.investigateOnce(Invented.GERMAN);
        browser.open(server.url + "/sources/tavily");
        browser.click("#reset button");
        browser.see("#actions", "Reset");
        browser.see("#breaker", "Key refused");
        browser.open(server.url + "/coverage");
        browser.see("#source-tavily", "Key refused", "breakwater.sources.tavily.key");

        server.investigate(Invented.GERMAN);
        browser.open(server.url + "/sources/tavily");
        browser.see(NEWEST, "1 waiting for a key");
        SANDBOX.reset();
        browser.see(NEWEST, "Ended after", "None waiting");
        browser.see("#breaker", "Calls go through");
    }

    @Test
    void everyOutageAndActionCanBeReachedAndOneUnderWayStaysInSight() {
        hold("registry-sk", "For long", Duration.ofHours(1));
        for (int i = 0; i < 55; i++) {
            hold("registry-ie", "Hold " + i + ".", Duration.ofHours(1));
            server.post("/api/sources/registry-ie/release", "");
        }
        browser.open(server.url + "/sources");
        browser.see("#outages", "Slovak register");
        server.post("/api/sources/registry-sk/release", "");

        browser.open(server.url + "/sources/registry-ie");
        browser.click("#actions #next-page");
        browser.see("#actions", "Hold 40.");
        browser.click("#all-outages");
        browser.see("h1", "Outages");
        assertThat(browser.all("#outages tbody tr")).hasSize(50);
        browser.click("#next-page");
        browser.see("#first-page", "Newest");
        assertThat(browser.all("#outages tbody tr")).hasSize(5);
    }

    @Test
    void theListsAreNotGreenWhileOneIsMissingStaleOrHeld() throws IOException {
        Path file = folder.resolve("un.xml");
        reply("/lists/eu", WireMock.notFound());
        try (var own = RunningServer.on(
                SANDBOX,
                "lists.enabled=un,eu",
                "lists.un.url=" + file.toUri(),
                "lists.refresh=PT0.5S",
                "healing.retry-after=PT0.5S")) {
            SANDBOX.set("opensanctions", Mode.FAIL);
            own.investigate(Invented.CLEAN);
            browser.open(own.url + "/sources");
            browser.see("[data-source=lists]", "Clears nobody");
            browser.see("#breakers .notice", "UN list (un) is not loaded", "EU list (eu) is not loaded");
            browser.see(NEWEST, "Under way", "1 case", "1 waiting");

            SANDBOX.reset();
            Path stale = Files.writeString(folder.resolve("next.xml"), """
                    <CONSOLIDATED_LIST dateGenerated="%s"><ENTITIES><ENTITY><FIRST_NAME>Quillfeather Shipping</FIRST_NAME>
                    <REFERENCE_NUMBER>Te.1</REFERENCE_NUMBER></ENTITY></ENTITIES></CONSOLIDATED_LIST>""".formatted(
                            LocalDate.now(ZoneOffset.UTC).minusDays(3)));
            Files.move(
                    Files.setLastModifiedTime(stale, FileTime.from(Instant.now().minus(Duration.ofDays(2)))), file);
            browser.see("#breakers .notice", "over 24 hours ago");
            browser.see("[data-list=un]", "Clears nobody");

            Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
            browser.see("#breakers .notice", "Every breaker is closed");
            browser.see("[data-list=un]", "In use");

            own.post(
                    "/api/sources/lists-eu/hold",
                    OperatorIT.order("Wrong edition", Instant.now().plusSeconds(600)));
            browser.open(own.url + "/sources/lists");
            browser.see("#breaker", "Clears nobody", "EU list (eu) is held by an operator");
            browser.open("about:blank");
        }
    }

    @Test
    void coverageSaysWhatWorksWithThePresentKeysAndWhichSettingAddsTheRest() throws IOException {
        try (var keyless = RunningServer.withRealSettings(
                SANDBOX, "sources.gdelt.enabled=false", "sources.opensanctions.enabled=false")) {
            browser.open(keyless.url + "/coverage");
            browser.see("#source-registry-fr", "French register", "France", "officers", "Set up");
            browser.see("#source-registry-gb", "Not set up", "breakwater.sources.registry-gb.key");
            browser.see("#source-gdelt", "Not set up", "breakwater.sources.gdelt.enabled");
            browser.see(
                    "[data-check=pep]",
                    "Cannot be checked",
                    "OpenSanctions",
                    "breakwater.sources.opensanctions.enabled");
            browser.see("#countries", "France", "Germany", "All other countries");
            assertThat(browser.find("#countries").getText()).doesNotContain("registry-fr", "PARTIAL", "NONE");

            browser.click("#country option[value=DE]");
            browser.click("#show");
            browser.see("#countries h2", "Germany");
            browser.see("[data-check=identity]", "In part", "GLEIF", "breakwater.sources.northdata.key");
            browser.see("[data-check=sanctions]", "In part", "North Data");
            assertThat(browser.find("[data-check=sanctions]").getText())
                    .as("a second screener names no officers")
                    .doesNotContain("OpenSanctions");

            assertThat(keyless.get("/coverage/hint?country=DE").body())
                    .containsSubsequence(
                            "Can be checked",
                            "identity (in part)",
                            "VAT number",
                            "Cannot be checked",
                            "officers and owners",
                            "political exposure",
                            "/coverage?country=DE");
            assertThat(server.get("/coverage/hint?country=FR").body())
                    .contains("political exposure")
                    .doesNotContain("Cannot", "in part");
            assertThat(server.get("/coverage/hint?country=").body()).isEmpty();
            assertThat(server.get("/coverage/hint?country=ZZ").statusCode()).isEqualTo(400);
        }
    }

    private static void hold(String source, String reason, Duration time) {
        parsed(
                server.post(
                        "/api/sources/" + source + "/hold",
                        OperatorIT.order(reason, Instant.now().plus(time))),
                200);
    }
}
