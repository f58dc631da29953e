package dev.breakwater.clients.gdelt;

import dev.breakwater.clients.http.Rejection;
import dev.breakwater.clients.http.Reply;
import java.time.Duration;
import java.util.regex.Pattern;

/** GDELT throttles, and rejects a query, in a sentence of plain text that often comes with a 200. */
final class GdeltErrors {
    private static final Duration PAUSE = Duration.ofMinutes(1);
    private static final Pattern SENTENCE = Pattern.compile("\\s*\\p{L}[^<>]{0,600}");

    private GdeltErrors() {}

    static Reply requireNone(Reply reply) {
        boolean isSentence = reply.status() == 200
                && reply.json().isMissingNode()
                && SENTENCE.matcher(reply.text()).matches();
        if (reply.status() == 429 || (isSentence && reply.text().contains("limit requests"))) {
            throw Rejection.throttled("too many requests", reply, PAUSE);
        } else if (isSentence) {
            throw Rejection.ofInput("it rejected the query; the name may be too short", reply);
        }
        return reply;
    }
}
