package dev.breakwater.clients.brightdata;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.MediaSearch;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.CircuitSource;
import dev.breakwater.clients.search.SearchQuery;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;

/** Searches Google through Bright Data. */
@ApplicationScoped
public class BrightDataSearch extends CircuitSource<BrightDataApi> implements MediaSearch {
    /** Google ignores the words after the 32nd. */
    private static final SearchQuery QUERY = new SearchQuery(400, 32);

    @Inject
    BrightDataSearch(CircuitRegistry circuits) {
        super(circuits.circuit(BrightDataClient.class));
    }

    @Override
    public Attempt<Articles> search(String name, List<String> terms, Country country) {
        String url = "https://www.google.com/search?q=%s&hl=en&gl=%s&brd_json=1"
                .formatted(
                        URLEncoder.encode(QUERY.of(name, terms), UTF_8),
                        country.code().toLowerCase(Locale.ROOT));
        var fetch = new BrightDataApi.Fetch(circuit.option("zone"), url, "raw");
        return circuit.call(
                api -> api.fetch("Bearer " + circuit.key(), fetch),
                BrightDataWire.Serp.class,
                BrightDataMapper::articles);
    }
}
