package dev.breakwater.app.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breakwater.clients.http.ProxyServer;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkSettingsTest {
    private static final Map<String, String> INHERITED =
            Map.of("HTTPS_PROXY", "secure:1", "http_proxy", "http://plain/");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "https://example.org, secure:1",
        "http://example.org, plain:80",
        "https://localhost, direct",
        "http://127.0.0.2:9, direct",
        "http://[::1]:9, direct"
    })
    void theUsualVariablesHoldExceptForLoopback(String url, String way) {
        assertThat(way(INHERITED, url)).isEqualTo(way);
    }

    @Test
    void ourOwnSettingWinsEvenOnLoopback() {
        assertThat(way(Map.of("breakwater.proxy", "own:2", "HTTP_PROXY", "socks5://other"), "http://127.0.0.1"))
                .isEqualTo("own:2");
        assertThat(way(Map.of("breakwater.proxy", "none", "HTTPS_PROXY", "other"), "https://example.org"))
                .isEqualTo("direct");
        assertThat(way(Map.of(), "https://example.org")).isEqualTo("direct");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *                 | https://example.org     | true
            a, Example.org    | https://API.example.org | true
            .example.org      | https://example.org     | true
            *.example.org     | https://a.example.org   | true
            example.org       | https://badexample.org  | false
            example.org:443   | https://example.org     | true
            example.org:443   | http://example.org      | false
            10.0.0.0/8        | http://10.200.3.4       | true
            10.0.0.0/9        | http://10.200.3.4       | false
            10.0.0.0/8        | http://example.org      | false
            10.0.0.1          | http://10.0.0.11        | false
            fd00::/8          | http://[fd12::1]        | true
            [fd12::1]:81      | http://[fd12:0::1]:81   | true
            <local>,a:b,x/9,, | http://example.org      | false
            """)
    void noProxyNamesDomainsPortsAndRanges(String entries, String url, boolean isDirect) {
        assertThat(way(Map.of("breakwater.proxy", "own:2", "NO_PROXY", entries), url))
                .isEqualTo(isDirect ? "direct" : "own:2");
    }

    @Test
    void aProxysPasswordIsDecodedAndNeverShown() {
        NetworkSettings network = read(Map.of("breakwater.proxy", "http://corp%5Cme:hush%40+:@web_proxy:3128"));

        assertThat(network.proxies().all()).containsExactly(new ProxyServer("web_proxy", 3128, "corp\\me", "hush@+:"));
        assertThat(network.toString()).doesNotContain("hush");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://me:hush@proxy",
                "socks5://me:hush@proxy",
                "me:hush%@proxy",
                "me:hush@proxy:70000",
                "me:hush@proxy/a.pac"
            })
    void aProxyThatCannotBeUsedIsRefused(String address) {
        assertThatThrownBy(() -> read(Map.of("breakwater.proxy", address)))
                .hasMessageContaining("BREAKWATER_PROXY")
                .hasMessageNotContaining("hush");
        assertThatThrownBy(() -> read(Map.of("HTTPS_PROXY", address))).hasMessageContaining("BREAKWATER_PROXY=none");
    }

    @ParameterizedTest
    @CsvSource({"'', holds no certificate", "a key, holds no certificate", "-----BEGIN CERTIFICATE----- AAAA, damaged"})
    void aTrustFileWithoutUsableCertificatesIsRefused(String content, String cause) throws IOException {
        Path file = folder.resolve("trust.pem");
        Map<String, String> values = Map.of("breakwater.trust", file.toString());

        assertThatThrownBy(() -> read(values)).hasMessageContainingAll("BREAKWATER_TRUST", "does not exist");
        Files.writeString(file, content);
        assertThatThrownBy(() -> read(values)).hasMessageContainingAll("BREAKWATER_TRUST", cause);
    }

    private static String way(Map<String, String> values, String url) {
        return read(values).proxies().to(URI.create(url)).map(String::valueOf).orElse("direct");
    }

    private static NetworkSettings read(Map<String, String> values) {
        return SettingsTest.read(values).network();
    }
}
