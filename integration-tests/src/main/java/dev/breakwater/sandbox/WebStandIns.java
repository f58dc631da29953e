package dev.breakwater.sandbox;

import static dev.breakwater.sandbox.Call.object;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.client.WireMock;
import dev.breakwater.api.name.Words;
import java.net.URLDecoder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tavily, Bright Data and GDELT, which search the same small web. */
final class WebStandIns {
    private record Page(String title, String url, String text) {}

    private static final Page UNRELATED = new Page(
            "Ten signs of invoice fraud", "https://advice.example/fraud", "How small firms spot fraud and corruption.");
    private static final Page ADVERSE = new Page(
            "Bâtiments Cormoran condamnée pour corruption",
            "https://gazette.example/cormoran",
            "Le tribunal a condamné Bâtiments Cormoran pour des pots-de-vin versés lors d'un marché public.");

    private WebStandIns() {}

    static ResponseDefinitionBuilder tavily(Call call) {
        String query = call.body().path("query").asText();
        if (call.lacksHeader("Authorization", "Bearer ")) {
            return Call.reply(401, object("detail", object("error", "The key is missing.")));
        } else if (query.length() > 400) {
            return Call.reply(400, object("detail", object("error", "The query is too long.")));
        }
        // Without exact_match, quotes mean nothing, and the commonest words decide.
        Stream<Page> found = call.body().path("exact_match").asBoolean() ? pages(query) : Stream.of(UNRELATED);
        return Call.ok(object(
                "query",
                query,
                "images",
                List.of(),
                "response_time",
                0.4,
                "results",
                found.map(page -> object("title", page.title, "url", page.url, "content", page.text, "score", 0.5))
                        .toList()));
    }

    static ResponseDefinitionBuilder brightData(Call call) {
        if (call.lacksHeader("Authorization", "Bearer ")) {
            return WireMock.status(401).withHeader("Content-Type", "text/html").withBody("Credentials are missing");
        } else if (call.path().equals("/request")) {
            String query =
                    URLDecoder.decode(call.body().path("url").asText().replaceFirst(".*?[?&]q=([^&]*).*", "$1"), UTF_8);
            return Call.ok(object(
                    "general",
                    object("search_engine", "google", "query", query),
                    "organic",
                    pages(query)
                            .map(page -> object("title", page.title, "link", page.url, "description", page.text))
                            .toList()));
        } else if (call.path().endsWith("/trigger")) {
            String url = call.body().at("/input/0/url").asText();
            return Call.ok(object(
                    "snapshot_id",
                    "sd_"
                            + Arrays.stream(Invented.values())
                                    .filter(company -> company.linkedinUrl().equals(url))
                                    .map(Invented::name)
                                    .findFirst()
                                    .orElse("dead")));
        }
        Optional<Invented> company = Arrays.stream(Invented.values())
                .filter(known -> call.path().endsWith("/sd_" + known.name()))
                .findFirst();
        if (call.path().contains("/progress/")) {
            return Call.ok(object(
                    "status",
                    "ready",
                    "records",
                    company.stream().count(),
                    "error_codes",
                    company.isPresent() ? null : object("dead_page", 1)));
        }
        return Call.ok(List.of(company.map(known -> object(
                        "name",
                        known.legalName,
                        "url",
                        known.linkedinUrl(),
                        "headquarters",
                        known.city,
                        "founded",
                        2004,
                        "company_size",
                        "11-50 employees"))
                .orElseGet(() -> object("error", "The page is dead.", "error_code", "dead_page"))));
    }

    static ResponseDefinitionBuilder gdelt(Call call) {
        List<?> articles = pages(call.query("query"))
                .filter(ADVERSE::equals)
                .map(page -> object("title", page.title, "url", page.url, "seendate", "20261201T080000Z"))
                .toList();
        return Call.ok(articles.isEmpty() ? object() : object("articles", articles));
    }

    private static Stream<Page> pages(String query) {
        return Words.key(query).contains("batimentscormoran") ? Stream.of(UNRELATED, ADVERSE) : Stream.of(UNRELATED);
    }
}
