package dev.breakwater.clients.no;

import dev.breakwater.clients.http.Reply;

/** The register's own 404 has no body, and its 410 is an answer: the entry was withdrawn for legal reasons. */
final class BrregErrors {
    private BrregErrors() {}

    static Reply requireAnswer(Reply reply) {
        return reply.status() == 410 && reply.json().has("slettedato")
                ? reply
                : reply.withOwn404(!reply.isWebPage()).requireAnswer();
    }
}
