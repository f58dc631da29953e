package dev.breakwater.clients.tavily;

import dev.breakwater.clients.http.Rejection;
import dev.breakwater.clients.http.Reply;
import java.time.Duration;

/** Tavily's own status codes for a spent quota and for overload. Unlike a plain 4xx, they concern every call. */
final class TavilyErrors {
    private TavilyErrors() {}

    static Reply requireNone(Reply reply) {
        return switch (reply.status()) {
            case 432, 433 -> throw Rejection.quotaSpent("HTTP " + reply.status(), reply);
            case 434 -> throw Rejection.throttled("it has no capacity, HTTP 434", reply, Duration.ZERO);
            default -> reply;
        };
    }
}
