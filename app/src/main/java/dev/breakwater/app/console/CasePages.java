package dev.breakwater.app.console;

import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Decision;
import dev.breakwater.api.report.Report;
import dev.breakwater.app.access.Caller;
import dev.breakwater.app.cases.CaseList;
import dev.breakwater.app.cases.CaseStore;
import dev.breakwater.app.cases.EvidenceStore;
import dev.breakwater.app.cases.FirstPasses;
import dev.breakwater.app.cases.Investigations;
import dev.breakwater.app.cases.ReportStore;
import dev.breakwater.app.cases.Trail;
import dev.breakwater.app.decisions.Candidates;
import dev.breakwater.app.decisions.DecisionRequest;
import dev.breakwater.app.decisions.Decisions;
import dev.breakwater.app.http.Problem;
import dev.breakwater.pipeline.judge.DecisionsInForce;
import jakarta.annotation.security.RolesAllowed;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.SecurityContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One case: its checks as they run, its reports, and the decisions on it. */
@Path("/cases/{id: [0-9a-f-]{36}}")
@Produces(Pages.HTML)
@RolesAllowed(Caller.ANALYST)
@ApplicationScoped
public class CasePages {
    private static final int MOST_VERSIONS_LISTED = 30;

    private final Pages pages;
    private final CaseList list;
    private final CaseStore cases;
    private final Trail trail;
    private final ReportStore reports;
    private final EvidenceStore evidence;
    private final FirstPasses firstPasses;
    private final Investigations investigations;
    private final Decisions decisions;
    private final Candidates candidates;

    /** A case whose first report is still to come. */
    public record Running(CaseList.Summary summary, Map<CheckId, Check> checks) {}

    @Inject
    CasePages(
            Pages pages,
            CaseList list,
            CaseStore cases,
            Trail trail,
            ReportStore reports,
            EvidenceStore evidence,
            FirstPasses firstPasses,
            Investigations investigations,
            Decisions decisions,
            Candidates candidates) {
        this.candidates = candidates;
        this.pages = pages;
        this.list = list;
        this.cases = cases;
        this.trail = trail;
        this.reports = reports;
        this.evidence = evidence;
        this.firstPasses = firstPasses;
        this.investigations = investigations;
        this.decisions = decisions;
    }

    @GET
    public String newest(@PathParam("id") String id, @Context SecurityContext caller) {
        // Read first, so that a pass which ends in between is seen as a report, not as one that has not begun.
        Map<CheckId, Check> checks = firstPasses.checksSoFar(id);
        CaseList.Summary summary = find(id);
        return summary.version() == 0
                ? pages.render("running", caller, new Running(summary, checks))
                : pages.render("report", caller, view(summary, summary.version()));
    }

    @GET
    @Path("versions/{version}")
    public String version(
            @PathParam("id") String id, @PathParam("version") int version, @Context SecurityContext caller) {
        return pages.render("report", caller, view(find(id), version));
    }

    /** Tells an open page of a newer version or decision. The page is not replaced, as someone may be deciding on what it shows. */
    @GET
    @Path("news")
    public @Nullable String news(
            @PathParam("id") String id,
            @QueryParam("seen") int seen,
            @QueryParam("decisions") int decisionsSeen,
            @Context SecurityContext caller) {
        CaseList.Summary now = find(id);
        List<Decision> unseen =
                trail.of(id).stream().skip(Math.max(0, decisionsSeen)).toList();
        if (now.version() > seen) {
            return pages.render(
                    "parts/news", caller, News.ofVersion(report(id, seen), report(id, now.version()), unseen));
        }
        return unseen.isEmpty() ? null : pages.render("parts/news", caller, News.ofDecisions(id, unseen));
    }

    @POST
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    @Path("decisions")
    public Response decide(
            @PathParam("id") String id,
            MultivaluedMap<String, String> form,
            @Context SecurityContext caller,
            @Context HttpHeaders request) {
        var order = new DecisionRequest(
                form.getFirst("kind"),
                number(form, "version"),
                form.getFirst("decision"),
                form.getFirst("hit"),
                form.getFirst("reason"),
                form.getFirst("name"),
                form.getFirst("acknowledgement"));
        return show(decisions.decide(id, order, Caller.of(caller).name()).map(Decision::investigation), request);
    }

    @POST
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    @Path("pick")
    public Response pick(
            @PathParam("id") String id,
            MultivaluedMap<String, String> form,
            @Context SecurityContext caller,
            @Context HttpHeaders request) {
        return show(
                candidates.pick(
                        id,
                        number(form, "version"),
                        number(form, "candidate"),
                        form.getFirst("name"),
                        Caller.of(caller).name()),
                request);
    }

    @POST
    @Path("rerun")
    public Response rerun(@PathParam("id") String id, @Context HttpHeaders request) {
        return show(investigations.rerun(id).map(version -> id), request);
    }

    private CaseView view(CaseList.Summary summary, int version) {
        String id = summary.id();
        Report shown = report(id, version);
        // The list reaches back from just after the version that is shown, so every version can be walked to.
        int latest = Math.min(summary.version(), version + MOST_VERSIONS_LISTED / 2);
        List<Report> versions = IntStream.iterate(latest, number -> number > 0, number -> number - 1)
                .limit(MOST_VERSIONS_LISTED)
                .mapToObj(number -> number == version ? shown : report(id, number))
                .toList();
        return version == summary.version()
                ? new CaseView(
                        summary,
                        shown,
                        versions,
                        trail.of(id),
                        trail.bearingOn(shown),
                        cases.retries(summary),
                        evidence.list(id))
                : new CaseView(
                        summary,
                        shown,
                        versions,
                        trailUntil(report(id, version + 1)),
                        DecisionsInForce.NONE,
                        List.of(),
                        evidence.list(id));
    }

    /** The trail as it stood until this version took over. */
    private List<Decision> trailUntil(Report next) {
        return trail.of(next.id()).stream()
                .takeWhile(
                        entry -> entry.version() < next.version() && !entry.at().isAfter(next.createdAt()))
                .toList();
    }

    private Report report(String id, int version) {
        return reports.version(id, version).orElseThrow(() -> Problem.notFound("version"));
    }

    private CaseList.Summary find(String id) {
        return list.one(id).orElseThrow(() -> Problem.notFound("case"));
    }

    private static Response show(Optional<String> id, HttpHeaders request) {
        return Pages.goTo("/cases/" + id.orElseThrow(() -> Problem.notFound("case")), request)
                .build();
    }

    private static int number(MultivaluedMap<String, String> form, String field) {
        try {
            return Integer.parseInt(form.getFirst(field));
        } catch (NumberFormatException missing) {
            throw new InvalidInput(field, "Choose a " + field + ".");
        }
    }
}
