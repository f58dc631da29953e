package dev.breakwater.clients.opensanctions;

import dev.breakwater.clients.http.Rejection;
import dev.breakwater.clients.http.Reply;

/** OpenSanctions has no limit per second. Its 429 means that the month's quota is spent. */
final class OpenSanctionsErrors {
    private OpenSanctionsErrors() {}

    static Reply requireNone(Reply reply) {
        if (reply.status() == 429) {
            throw Rejection.quotaSpent("HTTP 429", reply);
        }
        return reply;
    }
}
