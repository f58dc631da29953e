package dev.breakwater.clients.tavily;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.search.SearchQuery;
import java.util.List;
import org.jspecify.annotations.Nullable;

final class TavilyMapper {
    record Results(List<Page> results) {}

    record Page(
            @Nullable String title,
            String url,
            @Nullable String content,
            @JsonProperty("published_date") @Nullable String published) {}

    private TavilyMapper() {}

    static Result<Articles> articles(Results reply) {
        return Result.answered(new Articles(reply.results().stream()
                .map(page -> new Articles.Article(
                        requireNonNullElse(page.title(), ""),
                        SearchQuery.webAddress(page.url()),
                        requireNonNullElse(page.content(), ""),
                        page.published()))
                .toList()));
    }
}
