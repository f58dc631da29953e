package dev.breakwater.it;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.temporaryRedirect;
import static com.github.tomakehurst.wiremock.client.WireMock.urlMatching;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import dev.breakwater.app.support.Json;
import dev.breakwater.sandbox.Invented;
import dev.breakwater.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Security;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A server in a firm's network: behind a proxy that wants a password, and among private certificates. */
@Tag("slow")
class NetworkIT {
    private static final Sandbox SANDBOX = new Sandbox(0);

    /** One that is asked with GET, and one with POST. */
    private static final List<String> SOURCES = List.of("registry-fr", "tavily");

    @TempDir
    static Path folder;

    private static PrivateAuthority authority;
    private static Relay tls;

    private final Map<String, String> settings = new HashMap<>();
    private LoopbackProxy proxy;

    @BeforeAll
    static void issueCertificates() throws Exception {
        authority = new PrivateAuthority(folder, SANDBOX.url() + "/issuer.cer");
        tls = authority.tlsBefore(SANDBOX.wireMock().port(), 2);
    }

    @BeforeEach
    void standBehindTheProxy() throws IOException {
        SANDBOX.reset();
        proxy = new LoopbackProxy();
        settings.putAll(Map.of(
                "JAVA_OPTS",
                "-XX:TieredStopAtLevel=1",
                "BREAKWATER_SANDBOX_URL",
                "https://localhost:" + tls.port(),
                "BREAKWATER_PROXY",
                proxy.url(),
                "BREAKWATER_TRUST",
                authority.rootPem.toString(),
                "BREAKWATER_HEALING_RETRY_AFTER",
                "P1D",
                "BREAKWATER_LISTS_ENABLED",
                "un"));
    }

    @AfterEach
    void noSourceWasGivenThePassword() throws IOException {
        proxy.close();
        assertThat(requests("/"))
                .noneMatch(request -> request.getHeaders().toString().contains(LoopbackProxy.CREDENTIALS));
    }

    @AfterAll
    static void stop() throws IOException {
        tls.close();
        SANDBOX.close();
    }

    @Test
    void sourcesAndListsAreReachedOverTlsThroughTheProxyAndTheWebhookIsNot() throws IOException {
        settings.remove("BREAKWATER_PROXY");
        settings.put(
                "BREAKWATER_PROXY_FILE",
                Files.writeString(folder.resolve("proxy"), proxy.url() + "\n").toString());
        settings.put("BREAKWATER_WEBHOOK_URL", SANDBOX.url() + "/hook");
        settings.put("BREAKWATER_WEBHOOK_SECRET", "whsec_" + "A".repeat(32));
        stub("/hook", ok());

        try (var server = start()) {
            assertThat(trials(server)).containsEntry("lists-un", "ANSWERED");
            var report = server.investigate(Invented.CLEAN);
            await().until(() -> !requests("/hook").isEmpty());

            assertThat(server.source("registry-fr").has("lastError")).isFalse();
            assertThat(requests("/tavily")).isNotEmpty();
            assertThat(proxy.admitted).containsOnly("CONNECT localhost:" + tls.port());
            assertThat(new String(Json.write(report), UTF_8))
                    .contains(Invented.CLEAN.number)
                    .doesNotContain("UNAVAILABLE", "hush");
            assertThat(server.log()).doesNotContain("hush", LoopbackProxy.CREDENTIALS);
        }
    }

    @Test
    void theIdentityProvidersKeysAreFetchedDirectlyAndItsPrivateCertificateIsTrusted() throws IOException {
        settings.putAll(Map.of(
                "BREAKWATER_LISTS_ENABLED", "none",
                "MP_JWT_VERIFY_ISSUER", "firm",
                "MP_JWT_VERIFY_AUDIENCES", "breakwater",
                "MP_JWT_VERIFY_PUBLICKEY_LOCATION", "https://localhost:" + tls.port() + "/keys"));
        String token = Stream.of("{\"alg\":\"RS256\"}", "{\"iss\":\"firm\"}", "unsigned")
                .map(part -> Base64.getUrlEncoder().withoutPadding().encodeToString(part.getBytes(UTF_8)))
                .collect(Collectors.joining("."));

        try (var server = start()) {
            server.send(server.to("/api/sources").header("Authorization", "Bearer " + token));

            assertThat(requests("/keys")).isNotEmpty();
            assertThat(proxy.admitted).isEmpty();
        }
    }

    @Test
    void aSourceThatAsksForAPasswordDoesNotGetTheProxys() throws IOException {
        stub("/registry-fr/.*", aResponse().withStatus(401).withHeader("WWW-Authenticate", "Basic realm=\"firm\""));
        stub("/tavily/.*", aResponse().withStatus(407).withHeader("Proxy-Authenticate", "Basic realm=\"firm\""));

        try (var server = start()) {
            assertThat(trials(server).get("registry-fr")).startsWith("CREDENTIALS");
            assertThat(requests("/registry-fr")).hasSize(1);
            assertThat(requests("/tavily")).hasSize(1);
        }
    }

    @Test
    void aListsRedirectToAHostInNoProxyGoesDirectly() throws IOException {
        String plain = "http://localhost:" + SANDBOX.wireMock().port();
        settings.put("BREAKWATER_SANDBOX_URL", plain);
        settings.put("no_proxy", "example.org, 127.0.0.1");
        stub("/lists/un", temporaryRedirect("../moved"));
        // A signed address must arrive exactly as it was given.
        String signed = "/lists/un?direct=a%2Fb%2B+c%20d%3D&e=~";
        stub("/moved", temporaryRedirect(SANDBOX.url() + signed));

        try (var server = start()) {
            assertThat(trials(server)).containsEntry("lists-un", "ANSWERED");
            assertThat(proxy.admitted)
                    .contains("GET " + plain + "/moved", "POST " + plain + "/tavily/search")
                    .noneMatch(request -> request.contains("direct"));
            assertThat(requests(signed)).hasSize(1);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aProxysRefusalIsAnOutageThatNamesTheProxy(boolean overTls) throws IOException {
        if (!overTls) {
            settings.put("BREAKWATER_SANDBOX_URL", SANDBOX.url());
        }
        String named = "UNAVAILABLE: the proxy " + proxy.address();
        proxy.refusal = 403;

        try (var server = start()) {
            assertThat(trials(server).get("lists-un")).startsWith(named).endsWith("HTTP 403");
            for (int status : List.of(403, 403, 403, 404, 407, 502)) {
                proxy.refusal = status;
                Map<String, String> trials = trials(server);
                assertThat(SOURCES)
                        .allSatisfy(id ->
                                assertThat(trials.get(id)).startsWith(named).endsWith("HTTP " + status));
                assertThat(server.breakerGauge("registry-fr"))
                        .as("no 4xx counts")
                        .isZero();
            }
            proxy.stopListening();
            Map<String, String> trials = trials(server);
            assertThat(SOURCES).map(trials::get).containsOnly(named + " cannot be reached");
            assertThat(requests("/")).isEmpty();
        }
    }

    @Test
    void aTimeoutNamesASilentProxyAndClosesItsSocket() throws IOException {
        proxy.isSilent = true;
        settings.put("BREAKWATER_LISTS_ENABLED", "none");
        Sandbox.sources()
                .forEach(id ->
                        settings.merge("JAVA_OPTS", " -Dbreakwater.sources." + id + ".timeout=PT2S", String::concat));

        try (var server = start()) {
            assertThat(trials(server).get("tavily")).startsWith("TIMED_OUT").endsWith(proxy.address());
            await().until(() -> proxy.openConnections.get() == 0);
        }
    }

    @Test
    void theDoctorNamesAWrongPasswordWhichIsTriedOnceForEachRequest() throws IOException {
        settings.put("BREAKWATER_PROXY", "http://firm:hush@" + proxy.address());

        String said = doctor();

        assertThat(said)
                .containsPattern("WRONG +tavily .*did not accept the user and the password.*breakwater.proxy")
                .containsPattern("WRONG +lists-un .*HTTP 407.*breakwater.proxy")
                .doesNotContain("hush", "key is refused");
        assertThat(proxy.wrongPasswords).hasValueBetween(1, Sandbox.sources().size() + 1);
    }

    @Test
    void theDoctorNamesACertificateThatIsNotTrusted() throws IOException {
        settings.remove("BREAKWATER_TRUST");

        assertThat(doctor())
                .containsPattern("WRONG +tavily .*not from a trusted authority.*breakwater.trust")
                .containsPattern("WRONG +lists-un .*not from a trusted authority.*breakwater.trust");
    }

    @Test
    void aTrustedCertificateMustStillNameItsHost() throws IOException {
        settings.put("BREAKWATER_SANDBOX_URL", "https://127.0.0.1:" + tls.port());

        assertThat(doctor()).containsPattern("WRONG +registry-fr .*not valid for its host name");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anOmittedIntermediateIsFetchedThroughTheProxyButOnlyFromAnAllowedPlace(boolean isAllowed) throws Exception {
        String locations = "com.sun.security.allowedAIALocations";
        assumeTrue(Security.getProperty(locations) != null, "This JDK cannot restrict the fetch");
        stub("/issuer.cer", ok().withBody(authority.encoded("intermediate")));
        if (isAllowed) {
            settings.merge("JAVA_OPTS", " -D" + locations + "=" + SANDBOX.url() + "/", String::concat);
        }

        try (Relay leafOnly = authority.tlsBefore(SANDBOX.wireMock().port(), 1)) {
            settings.put("BREAKWATER_SANDBOX_URL", "https://localhost:" + leafOnly.port());
            try (var server = start()) {
                assertThat(trials(server).get("registry-pl")).contains(isAllowed ? "NOT_FOUND" : "trusted authority");
            }
        }
        assertThat(proxy.admitted.contains("GET " + SANDBOX.url() + "/issuer.cer"))
                .isEqualTo(isAllowed);
        assertThat(requests("/issuer.cer")).hasSize(isAllowed ? 1 : 0);
    }

    @Test
    void theImagePassesJavaOptsToTheJvm() throws IOException {
        String entryPoint = Files.readString(RunningServer.ROOT.resolve("deploy/Dockerfile"))
                .replaceFirst("(?s).*\nENTRYPOINT ([^\n]*).*", "$1")
                .replace("exec java", "printf '<%s>'");
        List<String> command = new ArrayList<>(List.of(Json.read(entryPoint.getBytes(UTF_8), String[].class)));
        command.addAll(List.of("token", "two words"));

        assertThat(output(command, Map.of("JAVA_OPTS", "-Xmx1g -Da=b")))
                .endsWith("<-Xmx1g><-Da=b><-jar></opt/breakwater/breakwater.jar><token><two words>");
    }

    private RunningServer start() throws IOException {
        return new RunningServer(List.of("./breakwater", "serve"), settings);
    }

    private String doctor() throws IOException {
        return output(List.of("./breakwater", "doctor", "--call"), settings);
    }

    private static String output(List<String> command, Map<String, String> environment) throws IOException {
        Process process = RunningServer.builder(command, environment)
                .redirectErrorStream(true)
                .start();
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }

    /** Each source's outcome, and any cause. */
    private static Map<String, String> trials(RunningServer server) {
        Map<String, String> bySource = new HashMap<>();
        for (JsonNode trial :
                Json.read(server.post("/api/sources/trials", "{}").body().getBytes(UTF_8), JsonNode.class)) {
            bySource.put(
                    trial.get("source").asText(),
                    trial.get("outcome").asText()
                            + (trial.hasNonNull("cause")
                                    ? ": " + trial.get("cause").asText()
                                    : ""));
        }
        return bySource;
    }

    private static void stub(String url, ResponseDefinitionBuilder reply) {
        SANDBOX.wireMock().stubFor(any(urlMatching(url)).willReturn(reply));
    }

    private static List<LoggedRequest> requests(String prefix) {
        return SANDBOX.wireMock().getAllServeEvents().stream()
                .map(ServeEvent::getRequest)
                .filter(request -> request.getUrl().startsWith(prefix))
                .toList();
    }
}
