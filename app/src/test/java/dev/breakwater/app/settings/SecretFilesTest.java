package dev.breakwater.app.settings;

import static dev.breakwater.app.settings.SettingsTest.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretFilesTest {
    private static final String KEY = "breakwater.sources.tavily.key";

    @TempDir
    Path folder;

    @Test
    void everySecretCanComeFromAFileWithAByteOrderMarkAndANewline() throws IOException {
        Map<String, String> secrets = Map.of(
                KEY,
                "key",
                "breakwater.token",
                "token",
                "breakwater.proxy",
                "http://me:hush@proxy:3128",
                "breakwater.lists.eu.url",
                "https://example.org/eu?token=hush",
                "breakwater.webhook.url",
                "https://example.org/hush",
                "breakwater.webhook.secret",
                "whsec_" + "A".repeat(32),
                "breakwater.database.url",
                "jdbc:postgresql://db/breakwater",
                "breakwater.database.user",
                "me",
                "breakwater.database.password",
                "two words",
                "breakwater.temporal.api-key",
                "api-key");
        Map<String, String> plain = new HashMap<>(secrets);
        Map<String, String> files = new HashMap<>(Map.of("breakwater.temporal.target", "temporal:7233"));
        plain.putAll(files);
        for (var secret : secrets.entrySet()) {
            files.put(secret.getKey() + ".file", file("\uFEFF" + secret.getValue() + "\r\n"));
        }

        Settings expected = read(plain);
        assertThat(read(files))
                .extracting(
                        Settings::services,
                        Settings::cluster,
                        Settings::signIn,
                        Settings::lists,
                        all -> all.network().proxies().all())
                .containsExactly(
                        expected.services(),
                        expected.cluster(),
                        expected.signIn(),
                        expected.lists(),
                        expected.network().proxies().all());
    }

    @Test
    void bothFormsAtOnceAreRefused() {
        assertThatThrownBy(() -> read(Map.of(KEY, "hush", KEY + ".file", file("hush"))))
                .hasMessageContainingAll("BREAKWATER_SOURCES_TAVILY_KEY_FILE", "both set");
    }

    @Test
    void aFileThatGivesNoSecretIsRefusedWithoutShowingWhatWasGiven() throws IOException {
        Map.of(
                        "hush",
                        "does not exist",
                        folder.toString(),
                        "cannot be read",
                        file("\uFEFF\n"),
                        "is empty",
                        file("hush\nhush"),
                        "no spaces")
                .forEach((path, cause) -> assertThatThrownBy(() -> read(Map.of(KEY + ".file", path)))
                        .hasMessageContainingAll("BREAKWATER_SOURCES_TAVILY_KEY_FILE", cause)
                        .hasMessageNotContaining("hush"));
    }

    private String file(String content) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "secret", ""), content)
                .toString();
    }
}
