package dev.breakwater.clients.gdelt;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.http.WireJson;
import dev.breakwater.clients.search.SearchQuery;
import java.util.List;
import org.jspecify.annotations.Nullable;

final class GdeltMapper {
    private static final String REACH = "GDELT reaches back only three months, and gives titles without their text.";

    record Results(List<Page> articles) {}

    record Page(
            String url, @Nullable String title, @Nullable String seendate) {}

    private GdeltMapper() {}

    /** GDELT sends {@code {}} when nothing matches. Any other object without articles is a bad reply. */
    static Result<Articles> articles(JsonNode reply) {
        List<Articles.Article> articles = (reply.isObject() && reply.isEmpty()
                        ? List.<Page>of()
                        : WireJson.bind(reply, Results.class).articles)
                .stream()
                        .map(page -> new Articles.Article(
                                requireNonNullElse(page.title, ""),
                                SearchQuery.webAddress(page.url),
                                "",
                                page.seendate))
                        .toList();
        return Result.answered(
                new Articles(
                        articles,
                        articles.isEmpty()
                                ? List.of(REACH)
                                : List.of(
                                        REACH,
                                        "GDELT found pages whose text has a name and an adverse term somewhere. Only those whose title shows both are findings; the rest are in the evidence.")));
    }
}
