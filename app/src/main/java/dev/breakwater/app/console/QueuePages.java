package dev.breakwater.app.console;

import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.Submission;
import dev.breakwater.api.source.Evidence;
import dev.breakwater.app.access.Caller;
import dev.breakwater.app.cases.CaseList;
import dev.breakwater.app.cases.Investigations;
import dev.breakwater.app.db.Page;
import dev.breakwater.app.db.Window;
import dev.breakwater.app.http.Problem;
import dev.breakwater.app.http.QueryString;
import dev.breakwater.app.sources.OutageStore;
import dev.breakwater.app.support.Json;
import dev.breakwater.clients.guard.CircuitRegistry;
import jakarta.annotation.security.RolesAllowed;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.SecurityContext;
import jakarta.ws.rs.core.UriInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The queue of cases, and the form that starts one. */
@Path("/cases")
@Produces(Pages.HTML)
@RolesAllowed(Caller.ANALYST)
@ApplicationScoped
public class QueuePages {
    private final Pages pages;
    private final CaseList list;
    private final CircuitRegistry circuits;
    private final Investigations investigations;
    private final OutageStore outages;

    /**
     * One page of the queue.
     *
     * @param waiting how many cases on all of its pages wait for a source
     * @param scope the filters that the form has no field for, in words
     */
    public record View(
            Address address,
            List<CaseList.Entry> cases,
            @Nullable String next,
            int waiting,
            String scope) {}

    /** An empty form. {@code key} comes back with it, so that sending it twice starts one case. */
    public record Form(List<Country> countries, UUID key) {}

    @Inject
    QueuePages(
            Pages pages, CaseList list, CircuitRegistry circuits, Investigations investigations, OutageStore outages) {
        this.outages = outages;
        this.pages = pages;
        this.list = list;
        this.circuits = circuits;
        this.investigations = investigations;
    }

    @GET
    public String queue(@Context UriInfo uri, @Context SecurityContext caller) {
        var query = new QueryString(uri);
        CaseList.Filter filter = query.caseFilter(circuits);
        Window window = query.window();
        Page<CaseList.Summary> page = list.list(filter, window);
        List<CaseList.Entry> cases =
                list.entries(page.items().stream().map(CaseList.Summary::id).toList());
        return pages.render(
                "queue",
                caller,
                new View(Address.of(uri), cases, page.next(), list.waiting(filter, window), scope(filter)));
    }

    @GET
    @Path("new")
    public String form(@Context SecurityContext caller) {
        return pages.render("newCase", caller, new Form(Format.countriesByName(), UUID.randomUUID()));
    }

    @POST
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    public Response start(MultivaluedMap<String, String> form, @Context HttpHeaders request) {
        var submission = new Submission(
                form.getFirst("country"),
                form.getFirst("registrationNumber"),
                form.getFirst("name"),
                form.getFirst("vatNumber"),
                form.getFirst("lei"),
                form.getFirst("reference"),
                form.getFirst("linkedinUrl"),
                parties(form));
        InvestigationRequest parsed = InvestigationRequest.parse(submission);
        // A form that was changed before it was sent again asks for another case.
        String key = Optional.ofNullable(form.getFirst("key"))
                .map(ofForm -> "form " + Evidence.sha256(Json.write(List.of(ofForm, parsed.asSubmission()))))
                .orElse(null);
        String id = investigations.start(parsed, key, true).id();
        return Pages.goTo("/cases/" + id, request).build();
    }

    private String scope(CaseList.Filter filter) {
        List<String> limits = new ArrayList<>();
        if (filter.batch() != null) {
            limits.add("of one batch");
        }
        if (filter.outage() != null) {
            limits.add(describe(outages.one(filter.outage()).orElseThrow(() -> Problem.notFound("outage"))));
        }
        if (filter.affectedBy() != null) {
            limits.add("that got no answer from " + Format.source(filter.affectedBy()));
        }
        return limits.isEmpty() ? "" : "These are only the cases %s.".formatted(String.join(" and ", limits));
    }

    private static String describe(OutageStore.Outage outage) {
        return "of one outage (%s: %s), which began on %s and %s"
                .formatted(
                        Format.source(outage.source()),
                        outage.cause(),
                        Format.time(outage.startedAt()),
                        outage.endedAt() == null ? "is under way" : "ended on " + Format.time(outage.endedAt()));
    }

    /** Lines that were left empty do not count. */
    private static List<Submission.@Nullable DeclaredParty> parties(MultivaluedMap<String, String> form) {
        BiFunction<String, Integer, String> cell = (field, line) -> form.getOrDefault(field, List.of()).stream()
                .skip(line)
                .findFirst()
                .orElse("");
        return IntStream.range(0, form.getOrDefault("partyName", List.of()).size())
                .filter(line -> !(cell.apply("partyName", line) + cell.apply("partyBirthDate", line)).isBlank())
                .<Submission.@Nullable DeclaredParty>mapToObj(line -> new Submission.DeclaredParty(
                        cell.apply("partyKind", line),
                        cell.apply("partyName", line),
                        cell.apply("partyBirthDate", line),
                        new ArrayList<@Nullable String>(List.of(cell.apply("partyRole", line)))))
                .toList();
    }
}
