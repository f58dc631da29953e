package dev.breakwater.it;

import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.urlMatching;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.support.Json;
import dev.breakwater.sandbox.Sandbox;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

/** What the tests share: a sandbox that is healthy at the start of each test, and short ways to script and read it. */
abstract class OnSandbox {
    static final Sandbox SANDBOX = new Sandbox(0);

    /** A class's server loads the lists before its first test, and must not get what another class has scripted. */
    @BeforeAll
    static void forgetOtherClasses() {
        SANDBOX.reset();
    }

    @BeforeEach
    void repairEverySource() {
        SANDBOX.reset();
    }

    /** Scripts the reply to every address that starts with the pattern {@code url}. */
    static void reply(String url, ResponseDefinitionBuilder reply) {
        SANDBOX.wireMock().stubFor(any(urlMatching(url + ".*")).willReturn(reply));
    }

    /** The JSON is written with single quotes. */
    static ResponseDefinitionBuilder json(String json) {
        return okJson(json.replace('\'', '"'));
    }

    static JsonNode parsed(HttpResponse<String> reply, int status) {
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(status);
        return Json.read(reply.body().getBytes(UTF_8), JsonNode.class);
    }

    static List<LoggedRequest> calls(String url) {
        return SANDBOX.wireMock().findAll(anyRequestedFor(urlMatching(url + ".*")));
    }

    static String bodiesSentTo(String url) {
        return calls(url).stream().map(LoggedRequest::getBodyAsString).collect(joining("\n"));
    }

    /** Such as {@code registry-fr BREAKER_OPEN}. */
    static List<String> attempts(Report report, CheckId check) {
        return report.checks().get(check).attempts().stream()
                .map(attempt -> attempt.source() + " " + attempt.outcome())
                .toList();
    }

    static Check.Status status(Report report, CheckId check) {
        return report.checks().get(check).status();
    }

    /** A French company that the sandbox's register does not know. */
    static String unknownCompany(int serial) {
        return IntStream.range(0, 10)
                .mapToObj(check -> (98_000_000 + serial) + "" + check)
                .filter(siren -> RegistrationNumber.tryParse("FR", siren).isPresent())
                .findFirst()
                .orElseThrow();
    }

    static <T> List<T> atOnce(int callers, Supplier<T> call) {
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            return IntStream.range(0, callers)
                    .mapToObj(i -> CompletableFuture.supplyAsync(call, threads))
                    .toList()
                    .stream()
                    .map(CompletableFuture::join)
                    .toList();
        }
    }
}
