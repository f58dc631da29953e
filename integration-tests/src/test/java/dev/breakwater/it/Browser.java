package dev.breakwater.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.chromium.ChromiumNetworkConditions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium, from the path. Each step waits for its element, as parts of a page replace themselves. */
final class Browser implements AutoCloseable {
    private static final int MOST_TAB_STOPS = 80;

    final ChromeDriver driver;

    /** Skips the calling tests if there is no browser. */
    Browser() {
        var options = new ChromeOptions()
                .setBinary(program("chromium"))
                .addArguments(
                        "--headless",
                        "--window-size=1280,900",
                        "--disable-gpu",
                        "--disable-quic",
                        // As for users, Back may then restore even a page that says no-store.
                        "--enable-features=BackForwardCache,CacheControlNoStoreEnterBackForwardCache:level/restore-unless-cookie-change",
                        "--disable-dev-shm-usage",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(program("chromedriver"))
                        .build(),
                options);
    }

    void open(Object address) {
        driver.get(address.toString());
    }

    void click(String selector) {
        eventually(() -> find(selector).click());
    }

    void type(String selector, String text) {
        eventually(() -> {
            find(selector).clear();
            find(selector).sendKeys(text);
        });
    }

    /** Reaches the element with the Tab key alone, and then presses the keys. */
    void tabTo(String selector, CharSequence... keys) {
        eventually(() -> find(selector));
        for (int stops = 0;
                !(Boolean) driver.executeScript("return document.activeElement.matches(arguments[0])", selector);
                stops++) {
            assertThat(stops).as("tab stops before " + selector).isLessThan(MOST_TAB_STOPS);
            new Actions(driver).sendKeys(Keys.TAB).perform();
        }
        new Actions(driver).sendKeys(keys).perform();
    }

    void see(String selector, String... texts) {
        eventually(() -> assertThat(find(selector).getText()).contains(texts));
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    /** Script errors and breaches of the content security policy since the last call. A refused form is neither. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> message.contains("Content Security Policy") || message.contains("Uncaught"))
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }

    private static void eventually(Runnable step) {
        await().atMost(Duration.ofSeconds(30))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50))
                .pollInSameThread()
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(step::run);
    }

    private static File program(String name) {
        String skipped = "the browser tests are skipped";
        return Programs.find(name, Stream.empty(), skipped)
                .orElseGet(() -> abort(skipped))
                .toFile();
    }

    /** Runs the steps with no network, as when a laptop has lost it. */
    void offline(Runnable steps) {
        var conditions = new ChromiumNetworkConditions();
        conditions.setOffline(true);
        driver.setNetworkConditions(conditions);
        try {
            steps.run();
        } finally {
            driver.deleteNetworkConditions();
        }
    }

    String valueOf(String selector) {
        return find(selector).getDomProperty("value");
    }
}
