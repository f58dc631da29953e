package dev.breakwater.app.console;

import dev.breakwater.app.access.Caller;
import dev.breakwater.app.db.Page;
import dev.breakwater.app.http.QueryString;
import dev.breakwater.app.sources.OutageStore;
import dev.breakwater.clients.guard.Circuit;
import dev.breakwater.clients.guard.CircuitRegistry;
import jakarta.annotation.security.RolesAllowed;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.SecurityContext;
import jakarta.ws.rs.core.UriInfo;

/** Every outage, a page at a time. It takes the filters of {@code /api/outages}. */
@Path("/outages")
@Produces(Pages.HTML)
@RolesAllowed({Caller.ANALYST, Caller.OPERATOR})
@ApplicationScoped
public class OutagePages {
    private final Pages pages;
    private final OutageStore outages;
    private final CircuitRegistry circuits;

    /** One page, at its address. */
    public record History(Page<OutageStore.Outage> outages, Address here) {}

    @Inject
    OutagePages(Pages pages, OutageStore outages, CircuitRegistry circuits) {
        this.pages = pages;
        this.outages = outages;
        this.circuits = circuits;
    }

    @GET
    public String list(@Context UriInfo uri, @Context SecurityContext caller) {
        var query = new QueryString(uri);
        String source = query.value(
                "source",
                "a source's id",
                id -> circuits.named(id).map(Circuit::name).orElse(null));
        return pages.render("outages", caller, new History(outages.list(source, query.window()), Address.of(uri)));
    }
}
