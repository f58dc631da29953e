package dev.breakwater.clients.gdelt;

import com.fasterxml.jackson.databind.JsonNode;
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

/** Searches the last three months of world news, with no key. */
@ApplicationScoped
public class GdeltSource extends CircuitSource<GdeltApi> implements MediaSearch {
    private static final SearchQuery QUERY = new SearchQuery(250, Integer.MAX_VALUE);
    private static final int RESULTS = 50;

    @Inject
    GdeltSource(CircuitRegistry circuits) {
        super(circuits.circuit(GdeltClient.class));
    }

    /** One term with a character that GDELT does not take would fail the query. It searches English translations anyway. */
    @Override
    public Attempt<Articles> search(String name, List<String> terms, Country country) {
        String query = QUERY.of(
                name,
                terms.stream()
                        .filter(term -> term.matches("[A-Za-z]{4,}(?: [A-Za-z]{4,})*"))
                        .toList());
        return circuit.call(
                api -> api.search(query, "artlist", "json", RESULTS, "hybridrel", "3months"),
                JsonNode.class,
                GdeltMapper::articles);
    }
}
