package dev.breakwater.app.console;

import static java.util.Objects.requireNonNullElse;

import dev.breakwater.app.http.Problem;
import dev.breakwater.app.support.Json;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.container.ContainerResponseFilter;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.SecurityContext;
import jakarta.ws.rs.ext.Provider;

/** Shows a problem as a page, or as a notice inside the form that caused it, which so keeps what was typed.
 * A download is a link into the API, so its problem is a page too. */
@Provider
@ApplicationScoped
public class ProblemPages implements ContainerResponseFilter {
    private static final MediaType PROBLEM = MediaType.valueOf(Problem.MEDIA_TYPE);

    private final Pages pages;

    @Inject
    ProblemPages(Pages pages) {
        this.pages = pages;
    }

    @Override
    public void filter(ContainerRequestContext request, ContainerResponseContext response) {
        if (response.getStatus() < 400
                || !PROBLEM.equals(response.getMediaType())
                || (isOfApi(request) && !"document".equals(request.getHeaderString("Sec-Fetch-Dest")))
                || !(response.getEntity() instanceof byte[] json)) {
            return;
        }
        Problem problem = Json.read(json, Problem.class);
        SecurityContext caller = request.getSecurityContext();
        String html;
        if (Pages.isFromScript(request.getHeaders())) {
            html = pages.render("parts/problem", caller, problem);
        } else if (problem.status() == Response.Status.UNAUTHORIZED.getStatusCode()) {
            html = pages.render("signIn", caller, pageAfterSignIn(request));
        } else {
            html = pages.render("problem", caller, problem);
        }
        response.setEntity(html, response.getEntityAnnotations(), MediaType.valueOf(Pages.HTML));
    }

    /** A download has no page of its own, so it leads back to the page that has its link. */
    private static String pageAfterSignIn(ContainerRequestContext request) {
        String wanted = request.getMethod().equals("GET") && !isOfApi(request)
                ? request.getUriInfo().getRequestUri().toString()
                : requireNonNullElse(request.getHeaderString("Referer"), "/");
        return wanted.replaceFirst("^https?://[^/]*", "");
    }

    private static boolean isOfApi(ContainerRequestContext request) {
        return request.getUriInfo().getPath().startsWith("api/");
    }
}
