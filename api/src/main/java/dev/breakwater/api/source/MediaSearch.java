package dev.breakwater.api.source;

import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.name.Words;
import java.util.List;

/** A web or news search. */
public interface MediaSearch extends Source {

    int NAME_CHARACTERS = 200;
    int NAME_WORDS = 16;

    /** Whether every provider can take these names at once, in quotes and joined by OR, with room left for terms. */
    static boolean fitOneQuery(List<String> names) {
        return names.stream().mapToInt(name -> name.length() + 6).sum() <= NAME_CHARACTERS
                && names.stream().mapToInt(name -> Words.of(name).size()).sum() <= NAME_WORDS;
    }

    /** Looks for any of the names beside any of the terms, which are in order of importance since not all may fit. */
    Attempt<Articles> search(List<String> names, List<String> terms, Country country);
}
