package dev.breakwater.sandbox;

import static dev.breakwater.sandbox.Call.object;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.http.Fault;
import java.util.function.Supplier;

/** How a stand-in behaves. */
public enum Mode {
    /** Answers as the real service does. */
    RECOVER,
    /** Gives 503. */
    FAIL,
    /** Accepts the request and stays silent. */
    HANG,
    /** Answers after three seconds. */
    SLOW,
    /** Gives 429, and asks for a pause of five seconds. */
    THROTTLE,
    /** Sends a 200, and then a few bytes at a time for a minute. */
    DRIP,
    /** Resets the connection. */
    RESET,
    /** Sends a web page with a 200. */
    GARBLE,
    /** Gives 401. */
    DENY;

    ResponseDefinitionBuilder reply(Supplier<ResponseDefinitionBuilder> healthy) {
        return switch (this) {
            case RECOVER -> healthy.get();
            case FAIL -> Call.reply(503, object("error", "The sandbox has broken this source."));
            case HANG -> WireMock.ok().withFixedDelay(600_000);
            case SLOW -> healthy.get().withFixedDelay(3000);
            case THROTTLE ->
                Call.reply(429, object("error", "Too many requests.")).withHeader("Retry-After", "5");
            case DRIP -> WireMock.okJson(" ".repeat(400) + "{}").withChunkedDribbleDelay(400, 60_000);
            case RESET -> WireMock.aResponse().withFault(Fault.CONNECTION_RESET_BY_PEER);
            case GARBLE -> WireMock.okForContentType("text/html", "<html><body>Down for maintenance</body></html>");
            case DENY -> Call.reply(401, object("error", "The key is not accepted."));
        };
    }
}
