package dev.breakwater.clients.tavily;

import static java.util.stream.Collectors.joining;

import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.MediaSearch;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.CircuitSource;
import dev.breakwater.clients.search.SearchQuery;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** Searches the whole web, since adverse history outlives the news index. */
@ApplicationScoped
public class TavilySource extends CircuitSource<TavilyApi> implements MediaSearch {
    /** Tavily has no operators, and asks for short queries. The terms only steer its ranking. */
    private static final int TERMS = 6;

    private static final int RESULTS = 10;

    @Inject
    TavilySource(CircuitRegistry circuits) {
        super(circuits.circuit(TavilyClient.class));
    }

    @Override
    public Attempt<Articles> search(String name, List<String> terms, Country country) {
        String query = SearchQuery.phrase(name) + terms.stream().limit(TERMS).collect(joining(" ", " ", ""));
        var search = new TavilyApi.Search(query, /* exactMatch= */ true, "general", "basic", RESULTS);
        return circuit.call(
                api -> api.search("Bearer " + circuit.key(), search),
                TavilyMapper.Results.class,
                TavilyMapper::articles);
    }
}
