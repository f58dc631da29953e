package dev.breakwater.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.http.FormParameter;
import com.github.tomakehurst.wiremock.http.RequestMethod;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.console.Format;
import dev.breakwater.app.console.Label;
import dev.breakwater.app.support.Json;
import dev.breakwater.clients.guard.SourceStatus;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The sandbox's control page: a switch for each source's mode, and a guided outage in three clicks. It shows no text
 * from a request.
 */
final class Switchboard {
    private static final String TOUR_SOURCE = "registry-fr";
    private static final int TOUR_CASES = 6;

    private final Map<String, Mode> modes;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private volatile @Nullable URI server;
    private volatile List<String> cases = List.of();

    Switchboard(Map<String, Mode> modes) {
        this.modes = modes;
    }

    void serves(URI breakwater) {
        server = breakwater;
    }

    /** Empty if the request is not for this page. */
    Optional<ResponseDefinitionBuilder> answer(Call call) {
        boolean isPost = call.request().getMethod().equals(RequestMethod.POST);
        return Optional.ofNullable(
                switch (URI.create(call.request().getUrl()).getPath()) {
                    case "/" -> isPost ? act(call) : html(page());
                    case "/watch" -> html(watch()).withHeader("Refresh", "1");
                    case "/style.css" -> WireMock.okForContentType("text/css", resource("switchboard.css"));
                    default -> null;
                });
    }

    private ResponseDefinitionBuilder act(Call call) {
        String source = field(call, "source");
        String mode = field(call, "mode");
        if (Sandbox.switchable().contains(source) && Sandbox.modeNames().contains(mode)) {
            modes.put(source, Mode.valueOf(mode.toUpperCase(Locale.ROOT)));
        } else if (!field(call, "send").isEmpty()) {
            Submission request = new Submission(
                    Invented.CLEAN.country, Invented.CLEAN.number, null, null, null, "outage tour", null, null);
            // The cases are sent in sequence, so that five open the breaker and the sixth finds it open.
            cases = IntStream.range(0, TOUR_CASES)
                    .mapToObj(i -> ask("/api/investigations", request, Report.class))
                    .flatMap(Optional::stream)
                    .map(Report::id)
                    .toList();
        }
        return WireMock.seeOther("/#" + field(call, "back").replaceAll("[^a-z-]", ""));
    }

    private String page() {
        String switches = Sandbox.switchable().stream().map(this::row).collect(joining());
        return resource("switchboard.html")
                .replace("{tour}", server == null ? "" : resource("tour.html"))
                .replace("{server}", String.valueOf(server))
                .replace("{source}", TOUR_SOURCE)
                .replace("{switches}", switches);
    }

    private String row(String source) {
        Mode mode = modes.getOrDefault(source, Mode.RECOVER);
        String faults = Sandbox.modeNames().stream()
                .filter(name -> !name.equals("recover"))
                .map("<option>%s</option>"::formatted)
                .collect(joining());
        String control = mode == Mode.RECOVER
                ? "<select name=mode aria-label='How %s fails'>%s</select> <button aria-label='Break %1$s'>Break</button>"
                        .formatted(source, faults)
                : "<button class=primary name=mode value=recover aria-label='Repair %s'>Repair</button>"
                        .formatted(source);
        return """
                <tr id="%s"><th scope=row>%s<td>%s<td><form method=post action="/">
                <input type=hidden name=source value="%1$s"><input type=hidden name=back value="%1$s">%s</form>
                """.formatted(source, Format.source(source), state(mode), control);
    }

    private static String state(Mode mode) {
        return mode == Mode.RECOVER
                ? "<span class=good>✓ Healthy</span>"
                : "<span class=bad>✕ Broken: %s</span>".formatted(mode.name().toLowerCase(Locale.ROOT));
    }

    /** The breaker's state and the tour's reports, read from the server's API. */
    private String watch() {
        String breaker = ask("/api/sources", null, SourceStatus[].class).stream()
                .flatMap(Arrays::stream)
                .filter(source -> source.id().equals(TOUR_SOURCE))
                .map(source -> "Its breaker is <strong>%s</strong>%s."
                        .formatted(
                                Label.of(source).text().toLowerCase(Locale.ROOT),
                                source.openUntil() == null
                                        ? ""
                                        : ", with a probe in " + Format.until(source.openUntil())))
                .findFirst()
                .orElse("The server does not say how its breaker stands. It may need a sign-in.");
        String reports = cases.stream()
                .flatMap(id -> ask("/api/investigations/" + id, null, Report.class).stream())
                .map(report -> "<li><a target=console href='%s/cases/%s'>Version %d</a> %s"
                        .formatted(
                                server,
                                report.id(),
                                report.version(),
                                Format.tiers(requireNonNull(report.checks().get(CheckId.IDENTITY)))))
                .collect(joining());
        return """
                <!doctype html><html lang=en><meta charset=utf-8><title>What happens</title><link rel=stylesheet href="/style.css">
                <body class=watch><p>The French register: %s. %s</p><ol>%s</ol>
                """.formatted(state(modes.getOrDefault(TOUR_SOURCE, Mode.RECOVER)), breaker, reports);
    }

    private <T> Optional<T> ask(String path, @Nullable Object body, Class<T> type) {
        return Optional.ofNullable(server).flatMap(base -> {
            var request = HttpRequest.newBuilder(base.resolve(path)).header("Content-Type", "application/json");
            if (body != null) {
                request.POST(HttpRequest.BodyPublishers.ofByteArray(Json.write(body)));
            }
            return http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray())
                    .thenApply(reply -> Optional.of(reply)
                            .filter(ok -> ok.statusCode() < 300)
                            .map(ok -> Json.read(ok.body(), type)))
                    .exceptionally(stopped -> Optional.empty())
                    .join();
        });
    }

    private static String field(Call call, String name) {
        FormParameter given = call.request().formParameter(name);
        return given != null && given.isPresent() ? given.firstValue() : "";
    }

    private static ResponseDefinitionBuilder html(String page) {
        return WireMock.okForContentType("text/html; charset=UTF-8", page)
                .withHeader("Content-Security-Policy", "default-src 'self'; img-src data:");
    }

    private static String resource(String name) {
        try (InputStream text = requireNonNull(Switchboard.class.getResourceAsStream(name))) {
            return new String(text.readAllBytes(), UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
