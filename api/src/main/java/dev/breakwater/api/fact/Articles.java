package dev.breakwater.api.fact;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pages that a media search returned, whether or not they are about the subject. */
public record Articles(List<Article> articles, List<String> notes) implements Fact {

    public Articles(List<Article> articles) {
        this(articles, List.of());
    }

    /** One page. Its date is as the provider words it. */
    public record Article(
            String title,
            String url,
            String snippet,
            @Nullable String published) {}
}
