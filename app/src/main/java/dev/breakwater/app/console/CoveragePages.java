package dev.breakwater.app.console;

import dev.breakwater.app.access.Caller;
import dev.breakwater.app.sources.Coverage;
import jakarta.annotation.security.RolesAllowed;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.SecurityContext;

/** What can be checked where, with this server's keys. */
@Path("/coverage")
@Produces(Pages.HTML)
@RolesAllowed({Caller.ANALYST, Caller.OPERATOR})
@ApplicationScoped
public class CoveragePages {
    private final Pages pages;
    private final Coverage coverage;

    @Inject
    CoveragePages(Pages pages, Coverage coverage) {
        this.pages = pages;
        this.coverage = coverage;
    }

    @GET
    public String page(@QueryParam("country") @DefaultValue("") String country, @Context SecurityContext caller) {
        return pages.render("coverage", caller, view(country));
    }

    /** For New case, once its country is chosen. */
    @GET
    @Path("hint")
    @RolesAllowed(Caller.ANALYST)
    public String hint(@QueryParam("country") @DefaultValue("") String country, @Context SecurityContext caller) {
        return country.isBlank() ? "" : pages.render("parts/coverageHint", caller, view(country));
    }

    private CoverageView view(String country) {
        return new CoverageView(coverage.of(country));
    }
}
