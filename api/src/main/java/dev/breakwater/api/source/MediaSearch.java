package dev.breakwater.api.source;

import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.name.Words;
import java.util.List;

/** A web or news search. */
public interface MediaSearch extends Source {

    /** Whether every provider can take these names at once, in quotes and joined by OR, with room left for terms. */
    static boolean fitOneQuery(List<String> names) {
        return names.stream().mapToInt(name -> name.length() + 6).sum() <= 200
                && names.stream().mapToInt(name -> Words.of(name).size()).sum() <= 16;
    }

    /** Looks for any of the names beside any of the terms, which are in order of importance since not all may fit. */
    Attempt<Articles> search(List<String> names, List<String> terms, Country country);
}
