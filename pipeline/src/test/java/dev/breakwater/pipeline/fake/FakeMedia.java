package dev.breakwater.pipeline.fake;

import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.MediaSearch;
import dev.breakwater.api.source.Result;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A web search. */
public final class FakeMedia extends FakeSource implements MediaSearch {
    public final List<Articles.Article> articles = new CopyOnWriteArrayList<>();

    FakeMedia(FakeWorld world, String id) {
        super(world, id);
    }

    public void accuse(String name, String url) {
        articles.add(new Articles.Article(name + " convicted of fraud", url, "", null));
    }

    @Override
    public Attempt<Articles> search(String name, List<String> terms, Country country) {
        return answer(
                List.of(name),
                () -> Result.answered(new Articles(articles.stream()
                        .filter(article -> Words.key(article.title()).contains(Words.key(name)))
                        .toList())));
    }
}
