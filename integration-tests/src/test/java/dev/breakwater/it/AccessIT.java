package dev.breakwater.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.breakwater.sandbox.Invented;
import jakarta.ws.rs.HttpMethod;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jose4j.jwk.JsonWebKeySet;
import org.jose4j.jwk.RsaJsonWebKey;
import org.jose4j.jwk.RsaJwkGenerator;
import org.jose4j.jws.JsonWebSignature;
import org.jose4j.jwt.JwtClaims;
import org.jose4j.keys.HmacKey;
import org.jose4j.lang.JoseException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sign-in, with an identity provider whose keys are served on loopback. */
class AccessIT extends OnSandbox {
    private static final String ISSUER = "https://id.example";
    private static final Pattern OPEN = Pattern.compile("\\w+ /sign-(?:in|out)");
    private static final Pattern FOR_OPERATORS = Pattern.compile("DELETE .*|POST (?:/api)?/(?:sources/.*|backup)");
    private static final Pattern FOR_BOTH = Pattern.compile("GET (?:/|(?:/api)?/(?:sources.*|outages|coverage))");

    private static RsaJsonWebKey providersKey;
    private static RunningServer server;

    @TempDir
    static Path data;

    @BeforeAll
    static void start() throws IOException, JoseException {
        providersKey = RsaJwkGenerator.generateJwk(2048);
        providersKey.setKeyId("one");
        server = RunningServer.on(
                SANDBOX,
                "data=" + data,
                "mp.jwt.verify.issuer=" + ISSUER,
                "mp.jwt.verify.audiences=breakwater",
                "mp.jwt.verify.publickey.location=" + SANDBOX.url() + "/keys");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @BeforeEach
    void publishTheKey() {
        reply("/keys", json(new JsonWebKeySet(providersKey).toJson()));
    }

    /** Found in the code, so that a new route is tested without being listed here. */
    static List<String> routes() {
        List<String> routes = new ArrayList<>();
        for (var found : new ClassFileImporter().importPackages("dev.breakwater.app")) {
            if (found.isAnnotatedWith(jakarta.ws.rs.Path.class)) {
                Class<?> resource = found.reflect();
                for (var method : resource.getMethods()) {
                    String path = Stream.of(resource, method)
                            .flatMap(place -> Stream.ofNullable(place.getAnnotation(jakarta.ws.rs.Path.class)))
                            .map(jakarta.ws.rs.Path::value)
                            .collect(joining("/"))
                            .replace("//", "/")
                            .replace("{version}", "1")
                            .replaceAll("\\{[^/]*}", new UUID(0, 0).toString());
                    Arrays.stream(method.getAnnotations())
                            .flatMap(annotation -> Stream.ofNullable(
                                    annotation.annotationType().getAnnotation(HttpMethod.class)))
                            .forEach(verb -> routes.add(verb.value() + " " + path));
                }
            }
        }
        assertThat(routes).hasSizeGreaterThan(45).contains("GET /cases", "POST /api/backup");
        return routes.stream().filter(OPEN.asMatchPredicate().negate()).sorted().toList();
    }

    @ParameterizedTest
    @MethodSource("routes")
    void everyRouteNeedsATokenWithItsRole(String route) throws JoseException {
        boolean forBoth = FOR_BOTH.matcher(route).matches();
        boolean forOperators = FOR_OPERATORS.matcher(route).matches();

        assertThat(call(route).statusCode()).isEqualTo(401);
        assertThat(call(route, "Authorization", bearer("auditor")).statusCode()).isEqualTo(403);
        for (String role : List.of("analyst", "operator")) {
            int status = call(route, "Authorization", bearer(role)).statusCode();
            if (forBoth || forOperators == role.equals("operator")) {
                assertThat(status).as(role).isNotIn(401, 403).isLessThan(500);
            } else {
                assertThat(status).as(role).isEqualTo(403);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/health/live", "/health/ready", "/metrics", "/openapi", "/sign-in", "/assets/console.css"})
    void whatHoldsNoPersonalDataStaysOpen(String path) {
        assertThat(server.get(path).statusCode()).isEqualTo(200);
    }

    @Test
    void aTokenThatIsNotRightInEveryWayIsRefused() throws JoseException {
        var unsigned = Base64.getUrlEncoder().withoutPadding();
        var withPublicKeyAsSecret = new JsonWebSignature();
        withPublicKeyAsSecret.setAlgorithmHeaderValue("HS256");
        withPublicKeyAsSecret.setPayload(claims("analyst").toJson());
        withPublicKeyAsSecret.setKey(new HmacKey(providersKey.getPublicKey().getEncoded()));
        List<String> tokens = new ArrayList<>(List.of(
                "nonsense",
                unsigned.encodeToString("{\"alg\":\"none\"}".getBytes(UTF_8)) + "."
                        + unsigned.encodeToString(claims("analyst").toJson().getBytes(UTF_8)) + ".",
                withPublicKeyAsSecret.getCompactSerialization(),
                signed(claims("analyst"), RsaJwkGenerator.generateJwk(2048))));
        for (Consumer<JwtClaims> flaw : List.<Consumer<JwtClaims>>of(
                claims -> claims.setIssuer("https://other.example"),
                claims -> claims.setIssuer("urn:breakwater:token"),
                claims -> claims.setAudience("another-service"),
                claims -> claims.unsetClaim("exp"),
                claims -> claims.setExpirationTimeMinutesInTheFuture(-0.1f))) {
            JwtClaims claims = claims("analyst");
            flaw.accept(claims);
            tokens.add(signed(claims, providersKey));
        }

        assertThat(tokens).allSatisfy(token -> {
            HttpResponse<String> reply = call("GET /api/investigations", "Authorization", "Bearer " + token);
            assertThat(reply.statusCode()).isEqualTo(401);
            assertThat(reply.headers().firstValue("WWW-Authenticate")).contains("Bearer");
            assertThat(server.log()).doesNotContain(token);
        });
    }

    @Test
    void theTokenNamesWhoDecidesAndReachesNoSource() throws JoseException {
        String token = bearer("analyst");
        String id = parsed(
                        server.post(
                                "/api/investigations",
                                RunningServer.request(Invented.CLEAN).replace('\'', '"'),
                                "Authorization",
                                token),
                        201)
                .get("id")
                .asText();

        JsonNode decision = parsed(
                server.post(
                        "/api/investigations/" + id + "/decisions",
                        "{\"kind\":\"APPROVE\",\"version\":1,\"reason\":\"Fine.\",\"name\":\"someone else\"}",
                        "Authorization",
                        token),
                201);

        assertThat(decision.get("by").asText()).isEqualTo("analyst@firm.example");
        assertThat(calls("/"))
                .hasSizeGreaterThan(4)
                .noneMatch(call -> (call.getUrl() + call.getHeaders() + call.getBodyAsString())
                        .contains(token.substring(token.lastIndexOf('.'))));
    }

    @Test
    void aSessionHasASafeCookieAndChangesNothingForAnotherSite() throws JoseException {
        String form = "token=" + signed(claims("operator"), providersKey) + "&next=//elsewhere.example";
        assertThat(form("/sign-in", form, "Origin", "https://elsewhere.example").statusCode())
                .isEqualTo(403);

        HttpResponse<String> signedIn = form("/sign-in", form, "Origin", server.url.toString());
        String cookie = signedIn.headers().firstValue("Set-Cookie").orElseThrow();
        String session = cookie.substring(0, cookie.indexOf(';'));

        assertThat(signedIn.headers().firstValue("Location")).contains(server.url + "/");
        assertThat(cookie).startsWith("__Host-").contains("Secure", "HttpOnly", "SameSite=Lax");
        assertThat(call("GET /sources", "Cookie", session).statusCode()).isEqualTo(200);
        for (String change : List.of("POST /sources/gleif/reset", "POST /api/sources/gleif/reset")) {
            assertThat(call(change, "Cookie", session).statusCode()).isEqualTo(403);
            assertThat(call(change, "Cookie", session, "Origin", "null").statusCode())
                    .isEqualTo(403);
            assertThat(call(change, "Cookie", session, "Sec-Fetch-Site", "same-site")
                            .statusCode())
                    .isEqualTo(403);
            assertThat(call(change, "Cookie", session, "Sec-Fetch-Site", "same-origin")
                            .statusCode())
                    .isLessThan(400);
        }
    }

    @Test
    void behindAProxyALocationKeepsItsScheme() throws JoseException {
        assertThat(call("GET /", "Authorization", bearer("operator"), "X-Forwarded-Proto", "https")
                        .headers()
                        .firstValue("Location"))
                .contains("https://" + server.url.getAuthority() + "/sources");
    }

    @Test
    @Tag("slow")
    void theTokenCommandsTokensWorkUntilItsKeyIsDeleted() throws Exception {
        Map<String, String> environment =
                Map.of("BREAKWATER_DATA", data.toString(), "SERVER_PORT", String.valueOf(server.url.getPort()));
        String token = "Bearer "
                + LauncherIT.launch(environment, "token", "on call", "--role", "operator")
                        .out()
                        .strip();
        Path key = data.resolve("token-key.json");

        assertThat(call("POST /api/sources/vies/reset", "Authorization", token).statusCode())
                .isEqualTo(200);
        assertThat(call("GET /api/sources/actions?source=vies", "Authorization", token)
                        .body())
                .contains("\"by\":\"on call\"");
        assertThat(call("GET /api/investigations", "Authorization", token).statusCode())
                .isEqualTo(403);
        assertThat(Files.getPosixFilePermissions(key)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(LauncherIT.launch(environment, "investigate", "FR", Invented.CLEAN.number)
                        .status())
                .isZero();

        Files.delete(key);
        assertThat(call("GET /api/sources", "Authorization", token).statusCode())
                .isEqualTo(401);
    }

    private static HttpResponse<String> call(String route, String... headers) {
        String[] verbAndPath = route.split(" ", 2);
        var request = server.to(verbAndPath[1]).method(verbAndPath[0], HttpRequest.BodyPublishers.noBody());
        if (verbAndPath[0].equals("POST")) {
            request.header(
                    "Content-Type", route.contains("/api/") ? "application/json" : "application/x-www-form-urlencoded");
        }
        return server.send(headers.length == 0 ? request : request.headers(headers));
    }

    private static HttpResponse<String> form(String path, String body, String... headers) {
        return server.send(server.to(path)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .headers(headers)
                .POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    private static String bearer(String role) throws JoseException {
        return "Bearer " + signed(claims(role), providersKey);
    }

    private static JwtClaims claims(String role) {
        var claims = new JwtClaims();
        claims.setIssuer(ISSUER);
        claims.setAudience("breakwater");
        claims.setClaim("upn", role + "@firm.example");
        claims.setStringListClaim("groups", role);
        claims.setClaim("iat", Instant.now().minusSeconds(60).getEpochSecond());
        claims.setExpirationTimeMinutesInTheFuture(5);
        return claims;
    }

    private static String signed(JwtClaims claims, RsaJsonWebKey key) throws JoseException {
        var token = new JsonWebSignature();
        token.setAlgorithmHeaderValue("RS256");
        token.setKeyIdHeaderValue("one");
        token.setPayload(claims.toJson());
        token.setKey(key.getPrivateKey());
        return token.getCompactSerialization();
    }
}
