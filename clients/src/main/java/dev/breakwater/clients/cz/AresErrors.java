package dev.breakwater.clients.cz;

import dev.breakwater.clients.http.Rejection;
import dev.breakwater.clients.http.Reply;

/** ARES names each error in a code, whatever its status. */
final class AresErrors {
    private AresErrors() {}

    static Reply requireNone(Reply reply) {
        String code = reply.json().path("kod").asText();
        if (code.equals("CHYBA_VSTUPU") || reply.json().path("popis").asText().startsWith("JSON parse error")) {
            // ARES blocks callers who repeat invalid requests.
            throw Rejection.ofInput(
                    reply.json().path("subKod").asText().equals("VYSTUP_PRILIS_MNOHO_VYSLEDKU")
                            ? "the name fits too many companies"
                            : "the input is not valid",
                    reply);
        }
        return reply.withOwn404(code.equals("NENALEZENO"));
    }
}
