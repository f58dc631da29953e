package dev.breakwater.it;

import static dev.breakwater.it.BatchIT.column;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.github.tomakehurst.wiremock.client.WireMock;
import dev.breakwater.app.sheet.BatchFile;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Alert;
import org.openqa.selenium.Keys;

/** Uploading, following and cancelling a batch in a real browser. */
@Tag("slow")
class BatchPagesIT extends InBrowser {
    private static final Charset WESTERN = Charset.forName("windows-1252");

    @BeforeEach
    void openTheUpload() {
        browser.open(server.url + "/batches");
    }

    @AfterEach
    void leaveNothingToRetry() {
        server.eraseWaitingCases();
    }

    @Test
    void aDuplicateRowsCaseIsFoundByThatRowsOwnReference() throws IOException {
        run("Country;Number;Reference\nFR;990000044;S-1001\nFR;990 000 044;Plant North 77".getBytes(UTF_8));

        browser.open(server.url);
        browser.type("[name=search]", "north 77" + Keys.ENTER);

        browser.see("[aria-current]:not(header *)", "All");
        assertThat(browser.all("tbody tr"))
                .singleElement()
                .matches(row -> row.getText().contains("VIGNOBLES"));
        assertThat(server.listed("reference=Plant+North+77")).hasSize(1).isEqualTo(server.listed("reference=S-1001"));
    }

    @Test
    void aVatNumberGivesItsRowACountryHoweverItIsPunctuated() throws IOException {
        run("Name;VAT\nNordvind ApS;DK: 99000104\nMoselle Cargo SA;LU.990.00.101".getBytes(UTF_8));

        browser.see("#batch tbody", "Denmark", "DK99000104", "Luxembourg", "LU99000101");
    }

    @Test
    void theResultsSayWhatTheCasePagesSay() throws IOException {
        String batch = run("Country;Name\nFR;Nowhere Imaginary SARL\nFR;Atelier Mistral".getBytes(UTF_8));
        browser.click("#row-3");
        browser.click("[name=candidate][value='1']");
        browser.type("#candidates [name=name]", "second analyst");
        browser.click("#candidates button");
        browser.see("#company", "KERLOUZIC");
        decide("#decision", "APPROVE");
        browser.see(".trail", "Approved");
        String casePage = browser.find("#case").getText();

        browser.open(batch);
        BatchFile results = download("#as-xlsx");

        assertThat(column(results, "Registered name")).containsExactly("", "ATELIER MISTRAL");
        assertThat(column(results, "Decision")).containsExactly("Undecided", "Approved");
        assertThat(column(results, "Decided by")).containsExactly("", "third analyst");
        assertThat(column(results, "Reason")).containsExactly("", "Checked.");
        for (String heading : List.of("Number in the register", "Decided at")) {
            assertThat(column(results, heading).getFirst()).isEmpty();
            assertThat(column(results, heading).getLast()).isNotEmpty().isSubstringOf(casePage);
        }
    }

    @Test
    void anOutageIsToldWithoutCodes() throws IOException {
        reply("/registry-fr", WireMock.status(503));
        reply("/opensanctions", WireMock.status(503));
        run("Country;SIREN;Name\nFR;990000010;\nFR;;n/a".getBytes(UTF_8));

        String cells = download("#as-csv").rows().stream()
                .flatMap(row -> row.cells().stream())
                .collect(joining("|"));

        assertThat(cells).contains("Political exposure: ", "French register", "Incomplete", "Not read");
        assertThat(cells + browser.find("main").getText())
                .doesNotContainPattern("registry-|opensanctions|pep\\b|[A-Z]_[A-Z]|registrationNumber");
    }

    @Test
    void columnsAreCheckedNamedAndReassigned() throws IOException {
        choose("Vendor;Name 1;Country;Company Code;Legal\n100234;Volkhar;FR;1000;Aciers Volkhar SA".getBytes(UTF_8));
        browser.see("#preview", "France · Volkhar · ref. 100234", "\"Company Code\", \"Legal\" are ignored");

        browser.click("#column-E [value=name]");
        browser.see("#preview", "France · Aciers Volkhar SA · ref. 100234", "\"Name 1\", \"Company Code\" are ignored");
        browser.click("#start");

        browser.see("tbody", "ACIERS VOLKHAR", "sanctions hit");
    }

    @Test
    void aFileWithUnknownHeadingsWaitsForItsColumns() throws IOException {
        choose("Wer;Wo\nQuillfeather;GB".getBytes(UTF_8));
        browser.see("#obstacle", "No column was found");
        assertThat(browser.all("#start")).isEmpty();

        browser.click("#column-A [value=name]");
        browser.see("#obstacle", "no country column");
        browser.click("#column-B [value=country]");

        browser.see("#start", "Investigate 1 company");
    }

    @Test
    void aReadingIsChosenInOneStepAndNoOptionOutlivesItsFile() throws IOException {
        browser.click("summary");
        browser.click("[name=country] [value=GB]");
        choose("Name;Note\nMuñoz Ltd;a".getBytes(WESTERN));
        browser.see(".choices", "Muñoz", "Muńoz");
        assertThat(browser.all("#start")).isEmpty();

        browser.click("[data-charset=windows-1252]");
        browser.see("#preview", "United Kingdom · Muñoz Ltd");
        browser.click("#column-B [value=reference]");
        browser.see("#preview", "ref. a");

        choose("Name;Note;Country\nDračí Skála;b;CZ\nWren;c;".getBytes(UTF_8));
        browser.see("#preview", "Czechia · Dračí Skála", "\"Note\" is ignored", "The country is missing");
    }

    @Test
    void unreadRowsRunRightOnceTheResultsAreMended() throws IOException {
        run("SIREN,Name\n990000036,\n990000011,\n,Wren, Lark et Fils".getBytes(UTF_8));
        String results =
                server.get(browser.find("#as-csv").getDomAttribute("href")).body();

        browser.open(server.url + "/batches");
        choose(results.replace("990000011", "990000010").getBytes(UTF_8));

        browser.see("#preview", "3 companies", "France · 990000010", "France · Wren, Lark et Fils");
    }

    @Test
    void aRetryAfterALostReplyFindsTheSameBatchEvenAfterAReload() throws IOException {
        int before = batches();
        byte[] content = "Country;Number\nGB;990001".getBytes(UTF_8);
        choose(content);
        browser.see("#start", "Investigate");
        browser.driver.executeScript(
                "const send = fetch; window.fetch = (...call) => send(...call).then(() => Promise.reject())");
        browser.click("#start");
        browser.see(".problem", "did not answer");
        assertThat(batches()).isEqualTo(before + 1);

        openTheUpload();
        run(content);
        assertThat(batches()).isEqualTo(before + 1);

        openTheUpload();
        run(content);
        assertThat(batches()).as("a batch that is run again on purpose").isEqualTo(before + 2);
    }

    @Test
    void cancelAsksFirstShowsItsFailureAndCanBeUndone() throws IOException {
        BatchIT.slowDownTheRegister(3000);
        choose(BatchIT.unknownCompanies(200));
        browser.click("#start");

        askToCancel().dismiss();
        browser.driver.executeCdpCommand("Network.enable", Map.of());
        browser.driver.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of("*/cancel")));
        askToCancel().accept();
        browser.see("#cancelling", "did not answer");
        String progress =
                await().ignoreExceptions().until(() -> browser.find("#progress").getText(), Objects::nonNull);
        await().atMost(Duration.ofSeconds(30))
                .ignoreExceptions()
                .until(() -> !browser.find("#progress").getText().equals(progress));
        browser.see("#cancelling", "did not answer");
        assertThat(server.json("/api/batches").at("/items/0/cancelled").asInt()).isZero();

        browser.driver.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of()));
        askToCancel().accept();
        browser.see("#progress", "Cancelled");
        BatchIT.slowDownTheRegister(0);
        browser.click("#resume");
        browser.see("#progress", "Done", "200 of 200");
    }

    @Test
    void aRightToLeftOverrideInANameReversesNothingElse() throws IOException {
        choose("Country;Name;Ref\nGB;Wren \u202EdtL;S-1041".getBytes(UTF_8));
        browser.see("#preview", "Wren dtL · ref. S-1041");
        browser.click("#start");
        browser.see("#progress", "Done");
        browser.see("tbody small bdi", "Wren dtL · ref. S-1041");
        assertThat(browser.driver.getPageSource()).doesNotContain("\u202E");
    }

    private static Alert askToCancel() {
        browser.click("#cancel");
        return browser.driver.switchTo().alert();
    }

    private static int batches() {
        return server.json("/api/batches").get("items").size();
    }

    private static void choose(byte[] content) throws IOException {
        browser.find("[type=file]")
                .sendKeys(Files.write(Files.createTempFile(folder, "batch", ".csv"), content)
                        .toString());
    }

    /** Returns the address of the finished batch. */
    private static String run(byte[] content) throws IOException {
        choose(content);
        browser.click("#start");
        browser.see("#progress", "Done");
        return requireNonNull(browser.driver.getCurrentUrl());
    }

    private static BatchFile download(String link) {
        String address =
                await().ignoreExceptions().until(() -> browser.find(link).getDomAttribute("href"), Objects::nonNull);
        return BatchFile.read(
                server.send(server.to(address), HttpResponse.BodyHandlers.ofByteArray())
                        .body(),
                BatchFile.Options.NONE);
    }
}
