package dev.breakwater.clients;

import dev.breakwater.api.identifier.VatNumber;
import dev.breakwater.clients.brightdata.BrightDataClient;
import dev.breakwater.clients.cz.AresClient;
import dev.breakwater.clients.fi.PrhClient;
import dev.breakwater.clients.fr.FrenchRegisterClient;
import dev.breakwater.clients.gb.CompaniesHouseClient;
import dev.breakwater.clients.gdelt.GdeltClient;
import dev.breakwater.clients.gleif.GleifClient;
import dev.breakwater.clients.guard.Service;
import dev.breakwater.clients.guard.Service.Needs;
import dev.breakwater.clients.ie.CroClient;
import dev.breakwater.clients.lists.ListsClient;
import dev.breakwater.clients.lists.OfficialList;
import dev.breakwater.clients.nl.KvkClient;
import dev.breakwater.clients.no.BrregClient;
import dev.breakwater.clients.northdata.NorthDataClient;
import dev.breakwater.clients.opensanctions.OpenSanctionsClient;
import dev.breakwater.clients.pl.KrsClient;
import dev.breakwater.clients.sk.RpoClient;
import dev.breakwater.clients.tavily.TavilyClient;
import dev.breakwater.clients.vies.ViesClient;
import dev.breakwater.clients.webhook.WebhookClient;
import java.util.Arrays;
import java.util.List;

/**
 * Every outside service, one line each, with the rate that its provider documents. Its id, address, timeout and breaker
 * are read from its annotations.
 */
public final class Services {
    public static final Service LISTS = Service.of("Official sanctions lists", ListsClient.class, Needs.NO_KEY)
            .inRegions(
                    Arrays.stream(OfficialList.values()).map(OfficialList::id).toList());

    public static final List<Service> ALL = List.of(
            Service.of("French register", FrenchRegisterClient.class, Needs.NO_KEY)
                    .paced("7/s"),
            Service.of("Companies House", CompaniesHouseClient.class, Needs.A_KEY)
                    .paced("600/PT5M"),
            Service.of("Czech register", AresClient.class, Needs.NO_KEY).paced("500/min"),
            Service.of("Norwegian register", BrregClient.class, Needs.NO_KEY),
            Service.of("Finnish register", PrhClient.class, Needs.NO_KEY).paced("300/min"),
            Service.of("Polish register", KrsClient.class, Needs.NO_KEY).paced("1/s"),
            Service.of("Slovak register", RpoClient.class, Needs.NO_KEY),
            Service.of("Irish register", CroClient.class, Needs.NO_KEY)
                    .with("resource", "3fef41bc-b8f4-4b10-8434-ce51c29b1bba"),
            Service.of("Dutch register", KvkClient.class, Needs.A_KEY).paced("100/s"),
            Service.of("North Data", NorthDataClient.class, Needs.A_KEY).withNoRecordings(),
            Service.of("GLEIF", GleifClient.class, Needs.NO_KEY).paced("60/min"),
            Service.of("VIES", ViesClient.class, Needs.NO_KEY).capped(4).inRegions(VatNumber.viesStates()),
            Service.of("OpenSanctions", OpenSanctionsClient.class, Needs.A_KEY_UNLESS_SELF_HOSTED),
            LISTS,
            Service.of("Tavily", TavilyClient.class, Needs.A_KEY).paced("100/min"),
            Service.of("Bright Data", BrightDataClient.class, Needs.A_KEY)
                    .paced("100/s")
                    .capped(10)
                    .with("zone", "serp_api1"),
            Service.of("GDELT", GdeltClient.class, Needs.NO_KEY).paced("1/PT5S"));

    /** The webhook's receiver is not a source, but has a breaker like one. It has no default address or secret. */
    public static final Service WEBHOOK = Service.of("Webhook", WebhookClient.class, Needs.A_KEY);

    private Services() {}
}
