package dev.breakwater.api.source;

import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.identifier.Country;
import java.util.List;

/** A web or news search. */
public interface MediaSearch extends Source {

    /** Looks for any of the names beside any of the terms. Both are in order of importance, since queries are short. */
    Attempt<Articles> search(List<String> names, List<String> terms, Country country);
}
