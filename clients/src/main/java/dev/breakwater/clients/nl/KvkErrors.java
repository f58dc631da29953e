package dev.breakwater.clients.nl;

import dev.breakwater.api.source.Outcome;
import dev.breakwater.clients.http.Rejection;
import dev.breakwater.clients.http.Reply;

/** KVK's 404 means "no such company" only with one of two codes. With others, the record is being worked on. */
final class KvkErrors {
    private KvkErrors() {}

    static Reply requireNone(Reply reply) {
        String code = reply.json().at("/fout/0/code").asText();
        if (code.equals("IPD1002") || code.equals("IPD1003")) {
            throw new Rejection(Outcome.BAD_REPLY, "this record is unavailable for now, " + code, reply);
        }
        return reply.withOwn404(code.equals("IPD0005") || code.equals("IPD5200"));
    }
}
