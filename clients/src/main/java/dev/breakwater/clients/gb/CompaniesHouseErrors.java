package dev.breakwater.clients.gb;

import dev.breakwater.api.source.Outcome;
import dev.breakwater.clients.guard.Rejection;
import dev.breakwater.clients.guard.Reply;
import java.time.Duration;
import java.time.Instant;
import java.util.OptionalLong;

/** Companies House's own ways to refuse. It says when its rate window resets in a header of its own, and sends no Retry-After. */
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
        // Its own 404 is JSON. A web page comes from something in between, and says nothing about the company.
        if (reply.status() == 404
                && reply.json().isMissingNode()
                && !reply.text().isBlank()) {
            throw new Rejection(Outcome.BAD_REPLY, "a 404 that is not the register's own", reply);
        }
        return reply;
    }
}
