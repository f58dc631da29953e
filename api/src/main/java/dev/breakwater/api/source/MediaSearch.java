package dev.breakwater.api.source;

import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.identifier.Country;
import java.util.List;

/** A web or news search. */
public interface MediaSearch extends Source {

    /** Looks for the name beside any of the terms, which are in order of importance since not all may fit. */
    Attempt<Articles> search(String name, List<String> terms, Country country);
}
