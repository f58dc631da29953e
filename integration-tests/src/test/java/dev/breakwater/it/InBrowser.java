package dev.breakwater.it;

import static dev.breakwater.it.RunningServer.NO_OVERDUE_CALLS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.breakwater.api.report.Report;
import dev.breakwater.sandbox.Invented;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** What the tests of the pages share: a browser and a server for each class. */
abstract class InBrowser extends OnSandbox {
    static Browser browser;
    static RunningServer server;

    @TempDir
    static Path folder;

    @BeforeAll
    static void start() throws IOException {
        browser = new Browser();
        // A slow source keeps a case running for long enough to be watched.
        server = RunningServer.on(
                SANDBOX, "healing.retry-after=PT0.5S", "sources.*.breaker.delay=PT5S", NO_OVERDUE_CALLS);
        SANDBOX.serves(server.url);
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
            server.close();
        }
    }

    @AfterEach
    void noPageBrokeItsPolicyOrThrew() {
        assertThat(browser.errors()).isEmpty();
        server.resetSources();
    }

    static Report open(Invented company) {
        Report report = server.investigate(company);
        browser.open(server.url + "/cases/" + report.id());
        return report;
    }

    /** Fills in and sends the decision form inside the element that {@code form} selects. */
    static void decide(String form, String kind) {
        browser.click(form + " [value=" + kind + "]");
        browser.type(form + " [name=reason]", "Checked.");
        browser.type(form + " [name=name]", "third analyst");
        browser.click(form + " button");
    }
}
