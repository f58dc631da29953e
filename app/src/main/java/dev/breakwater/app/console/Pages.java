package dev.breakwater.app.console;

import dev.breakwater.app.access.Caller;
import dev.breakwater.app.settings.Settings;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.SecurityContext;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Renders the templates. */
@ApplicationScoped
public class Pages {
    static final String HTML = "text/html; charset=UTF-8";

    /** Overrides, embeddings and isolates. In a name, one would reverse the name's letters or the rest of its line. */
    private static final Pattern DIRECTION_CONTROLS = Pattern.compile("[\\u202A-\\u202E\\u2066-\\u2069]");

    private final TemplateEngine templates = TemplateEngine.createPrecompiled(ContentType.Html);
    private final @Nullable URI sandbox;

    /** What every page shows around its content. */
    public record Frame(Caller caller, @Nullable URI sandbox) {
        public boolean isAnalyst() {
            return caller.isUserInRole(Caller.ANALYST);
        }

        public boolean isOperator() {
            return caller.isUserInRole(Caller.OPERATOR);
        }
    }

    @Inject
    Pages(Settings settings) {
        this.sandbox = settings.sandbox();
    }

    /** Each template takes a {@code frame} and a {@code view}. */
    String render(String template, SecurityContext caller, Object view) {
        var html = new StringOutput();
        templates.render(template + ".jte", Map.of("frame", new Frame(Caller.of(caller), sandbox), "view", view), html);
        return DIRECTION_CONTROLS.matcher(html.toString()).replaceAll("");
    }

    /** The reply to a form. Scripts would follow a 303 unseen, so they are told instead. */
    static Response.ResponseBuilder goTo(String path, HttpHeaders request) {
        return isFromScript(request.getRequestHeaders())
                ? Response.noContent().header("HX-Redirect", path)
                : Response.seeOther(URI.create(path));
    }

    static boolean isFromScript(Map<String, List<String>> headers) {
        return headers.containsKey("HX-Request");
    }
}
