package dev.breakwater.clients.vies;

import com.fasterxml.jackson.databind.JsonNode;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.clients.http.RegionDown;
import dev.breakwater.clients.http.Rejection;
import dev.breakwater.clients.http.Reply;
import dev.breakwater.clients.http.ServiceDown;
import java.time.Duration;

/** VIES reports outages and refusals inside a 200, so its error code is read before any verdict. */
final class ViesErrors {
    private static final Duration PAUSE = Duration.ofSeconds(1);
    private static final Duration BANNED = Duration.ofHours(1);

    private ViesErrors() {}

    static Reply requireNone(Reply reply) {
        JsonNode error = reply.json().path("errorWrappers").path(0).path("error");
        if (error.isMissingNode()) {
            return reply;
        }
        String cause = "it reports " + Reply.loggable(error.asText());
        throw switch (error.asText()) {
            case "MS_UNAVAILABLE", "TIMEOUT" -> new RegionDown(cause);
            case "MS_MAX_CONCURRENT_REQ", "MS_MAX_CONCURRENT_REQ_TIME" ->
                new Rejection(Outcome.THROTTLED, cause, reply, Rejection.Reach.REGION, PAUSE);
            case "GLOBAL_MAX_CONCURRENT_REQ", "GLOBAL_MAX_CONCURRENT_REQ_TIME" ->
                Rejection.throttled(cause, reply, PAUSE);

            case "INVALID_INPUT",
                    "INVALID_REQUESTER_INFO",
                    "VAT_BLOCKED",
                    "VOW-ERR-11",
                    "VOW-ERR-2500",
                    "VOW-ERR-2600" -> Rejection.ofInput(cause, reply);
            case "IP_BLOCKED" -> new Rejection(Outcome.CREDENTIALS, cause, reply, Rejection.Reach.SERVICE, BANNED);
            default -> new ServiceDown(Outcome.UNAVAILABLE, cause);
        };
    }
}
