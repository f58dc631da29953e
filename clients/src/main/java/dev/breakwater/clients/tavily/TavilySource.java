package dev.breakwater.clients.tavily;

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
    private static final SearchQuery QUERY = new SearchQuery(400, Integer.MAX_VALUE);
    private static final int RESULTS = 10;

    @Inject
    TavilySource(CircuitRegistry circuits) {
        super(circuits.circuit(TavilyClient.class));
    }

    @Override
    public Attempt<Articles> search(List<String> names, List<String> terms, Country country) {
        var search = new TavilyApi.Search(QUERY.of(names, terms), "general", "basic", RESULTS);
        return circuit.call(
                api -> api.search("Bearer " + circuit.key(), search),
                TavilyMapper.Results.class,
                TavilyMapper::articles);
    }
}
