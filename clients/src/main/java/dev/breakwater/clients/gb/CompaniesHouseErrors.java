package dev.breakwater.clients.gb;

import dev.breakwater.clients.http.Rejection;
import dev.breakwater.clients.http.Reply;
import java.time.Duration;
import java.time.Instant;
import java.util.OptionalLong;

/** Companies House says when its rate window resets in a header of its own, and sends no Retry-After. */
final class CompaniesHouseErrors {
    private CompaniesHouseErrors() {}

    static Reply requireNone(Reply reply) {
        OptionalLong reset = reply.numberHeader("X-Ratelimit-Reset");
        if (reply.status() == 429 && reset.isPresent()) {
            throw Rejection.throttled(
                    "too many requests, HTTP 429",
                    reply,
                    Duration.between(Instant.now(), Instant.ofEpochSecond(reset.getAsLong())));
        }
        return reply.withOwn404(!reply.isWebPage());
    }
}
