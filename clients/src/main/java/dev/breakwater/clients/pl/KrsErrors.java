package dev.breakwater.clients.pl;

import dev.breakwater.clients.http.Reply;
import java.util.regex.Pattern;

/** An empty 204 is an answer here: the entity was struck off. */
final class KrsErrors {
    /** Names are masked, but free text has carried whole personal numbers, which must not be kept as evidence. */
    private static final Pattern PESEL = Pattern.compile("(?<!\\d|\": ?)\\d{11}(?!\\d)");

    private KrsErrors() {}

    static Reply requireAnswer(Reply reply) {
        return reply.status() == 204
                ? reply
                : reply.withOwn404(!reply.isWebPage()).requireAnswer().withholding(PESEL);
    }
}
