package dev.breakwater.clients;

import dev.breakwater.clients.brightdata.BrightDataClient;
import dev.breakwater.clients.fr.FrenchRegisterClient;
import dev.breakwater.clients.gb.CompaniesHouseClient;
import dev.breakwater.clients.gleif.GleifClient;
import dev.breakwater.clients.guard.Service;
import dev.breakwater.clients.northdata.NorthDataClient;
import dev.breakwater.clients.opensanctions.OpenSanctionsClient;
import dev.breakwater.clients.tavily.TavilyClient;
import dev.breakwater.clients.vies.ViesClient;
import dev.breakwater.clients.webhook.WebhookClient;
import java.util.List;
import java.util.Map;

/** Every outside service, one line each. Its id, address, timeout and breaker are read from its annotations. */
public final class Services {
    public static final List<Service> ALL = List.of(
            Service.of("French register", FrenchRegisterClient.class, Service.Key.NONE),
            Service.of("Companies House", CompaniesHouseClient.class, Service.Key.REQUIRED),
            Service.of("North Data", NorthDataClient.class, Service.Key.REQUIRED),
            Service.of("GLEIF", GleifClient.class, Service.Key.NONE),
            Service.of("VIES", ViesClient.class, Service.Key.NONE),
            Service.of("OpenSanctions", OpenSanctionsClient.class, Service.Key.UNLESS_SELF_HOSTED),
            Service.of("Tavily", TavilyClient.class, Service.Key.REQUIRED),
            Service.of("Bright Data", BrightDataClient.class, Service.Key.REQUIRED, Map.of("zone", "serp_api1")));

    /** No source, but guarded like one. Its address and secret come from the settings alone. */
    public static final Service WEBHOOK = Service.of("Webhook", WebhookClient.class, Service.Key.REQUIRED);

    private Services() {}
}
