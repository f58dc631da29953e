package dev.breakwater.app.console;

import dev.breakwater.api.source.HeldLists;
import dev.breakwater.app.access.Caller;
import dev.breakwater.app.db.Page;
import dev.breakwater.app.db.Window;
import dev.breakwater.app.http.Problem;
import dev.breakwater.app.http.QueryString;
import dev.breakwater.app.sources.ActionLog;
import dev.breakwater.app.sources.OutageStore;
import dev.breakwater.app.sources.RecentCalls;
import dev.breakwater.app.sources.SourceControls;
import dev.breakwater.clients.guard.Circuit;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.lists.ListKeeper;
import dev.breakwater.clients.lists.LocalLists;
import jakarta.annotation.security.RolesAllowed;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.FormParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.SecurityContext;
import jakarta.ws.rs.core.UriInfo;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The breakers, their outages, and the operators' controls. */
@Path("/sources")
@Produces(Pages.HTML)
@RolesAllowed({Caller.ANALYST, Caller.OPERATOR})
@ApplicationScoped
public class SourcePages {
    private static final int RECENT = 15;

    private final Pages pages;
    private final CircuitRegistry circuits;
    private final SourceControls controls;
    private final RecentCalls calls;
    private final OutageStore outages;
    private final ActionLog actions;
    private final LocalLists lists;
    private final Clock clock;

    /** Every source. */
    public record Overview(List<SourceView> sources, List<ListKeeper> lists, List<OutageStore.Outage> outages) {}

    /** One source. */
    public record Detail(
            SourceView source,
            Optional<ActionLog.Action> hold,
            List<OutageStore.Outage> outages,
            Page<ActionLog.Action> actions,
            Address here) {}

    @Inject
    SourcePages(
            Pages pages,
            CircuitRegistry circuits,
            SourceControls controls,
            RecentCalls calls,
            OutageStore outages,
            ActionLog actions,
            LocalLists lists,
            Clock clock) {
        this.pages = pages;
        this.circuits = circuits;
        this.controls = controls;
        this.calls = calls;
        this.outages = outages;
        this.actions = actions;
        this.lists = lists;
        this.clock = clock;
    }

    @GET
    public String overview(@Context SecurityContext caller) {
        return pages.render("sources", caller, new Overview(all(), lists.keepers(), recentOutages(null)));
    }

    /** The part of the overview that is refreshed each second. It does not read the store. */
    @GET
    @Path("breakers")
    public String breakers(@Context SecurityContext caller) {
        return pages.render("parts/breakers", caller, all());
    }

    @GET
    @Path("{id}")
    public String detail(@PathParam("id") String id, @Context UriInfo uri, @Context SecurityContext caller) {
        String after = new QueryString(uri).window().after();
        return pages.render(
                "source",
                caller,
                new Detail(
                        view(find(id)),
                        actions.holdOn(id, clock.instant()),
                        recentOutages(id),
                        actions.list(id, new Window(null, null, after, RECENT)),
                        Address.of(uri)));
    }

    /** The hold that is in force, which another operator may have set since the page was loaded. */
    @GET
    @Path("{id}/hold")
    public String holdInForce(@PathParam("id") String id, @Context SecurityContext caller) {
        return pages.render("parts/release", caller, actions.holdOn(find(id).name(), clock.instant()));
    }

    @GET
    @Path("{id}/breaker")
    public String breaker(@PathParam("id") String id, @Context SecurityContext caller) {
        return pages.render("parts/breaker", caller, view(find(id)));
    }

    @POST
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    @Path("{id}/hold")
    @RolesAllowed(Caller.OPERATOR)
    public Response hold(
            @PathParam("id") String id,
            @FormParam("reason") @Nullable String reason,
            @FormParam("minutes") int minutes,
            @Context SecurityContext caller,
            @Context HttpHeaders request) {
        controls.hold(
                find(id),
                reason,
                clock.instant().plus(Duration.ofMinutes(minutes)),
                Caller.of(caller).name());
        return Pages.goTo("/sources/" + id, request).build();
    }

    @POST
    @Path("{id}/release")
    @RolesAllowed(Caller.OPERATOR)
    public Response release(
            @PathParam("id") String id,
            @FormParam("seen") @Nullable String seen,
            @Context SecurityContext caller,
            @Context HttpHeaders request) {
        controls.release(find(id), seen, Caller.of(caller).name());
        return Pages.goTo("/sources/" + id, request).build();
    }

    @POST
    @Path("{id}/reset")
    @RolesAllowed(Caller.OPERATOR)
    public Response reset(@PathParam("id") String id, @Context SecurityContext caller, @Context HttpHeaders request) {
        controls.reset(find(id), Caller.of(caller).name());
        return Pages.goTo("/sources/" + id, request).build();
    }

    /** A VIES member state, or a list's download, has a line only while it is in trouble. */
    private List<SourceView> all() {
        return controls.worthShowing().stream()
                .map(this::view)
                .filter(source -> !(source.isRegion() && source.isWell()))
                .toList();
    }

    private SourceView view(Circuit<?> circuit) {
        boolean isLists = circuit.id().equals(HeldLists.ID);
        boolean isRegion = !circuit.name().equals(circuit.id());
        List<ListKeeper> own = lists.keepers().stream()
                .filter(list -> isRegion ? list.breaker().equals(circuit.name()) : isLists)
                .toList();
        return new SourceView(
                circuit.status(),
                isRegion,
                circuit.settings().failures(),
                calls.of(circuit.name()),
                isLists && own.isEmpty(),
                own.stream().flatMap(list -> list.whyItClearsNobody().stream()).toList());
    }

    /** The newest, and any older one that is still under way. */
    private List<OutageStore.Outage> recentOutages(@Nullable String source) {
        List<OutageStore.Outage> newest =
                outages.list(source, new Window(null, null, null, RECENT)).items();
        if (newest.size() < RECENT) {
            return newest;
        }
        var stillUnderWay = new Window(
                clock.instant(), null, newest.getLast().id(), circuits.all().size());
        return Stream.concat(newest.stream(), outages.list(source, stillUnderWay).items().stream())
                .toList();
    }

    private Circuit<?> find(String id) {
        return circuits.named(id).orElseThrow(() -> Problem.notFound("source"));
    }
}
