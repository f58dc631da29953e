package dev.breakwater.clients.brightdata;

import dev.breakwater.api.source.Outcome;
import dev.breakwater.clients.http.Rejection;
import dev.breakwater.clients.http.Reply;
import dev.breakwater.clients.http.ServiceDown;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Bright Data sends most failures as a 200, with the real status and a code in headers or in a job's state. */
final class BrightDataErrors {
    static final String JOB_FAILED = "the job failed or was cancelled";

    private static final Pattern UNKNOWN_ZONE = Pattern.compile("(?i)zone .{0,100}not found");
    private static final Pattern SUSPENDED = Pattern.compile("(?i)suspended|inactive|not active");

    private BrightDataErrors() {}

    static Reply requireNone(Reply reply) {
        Optional<String> code = reply.header("x-brd-error-code").or(() -> reply.header("x-brd-err-code"));
        code.ifPresent(known -> rejectKnown(known, reply));
        int status = reply.status() == 200
                ? (int) reply.numberHeader("x-brd-status-code").orElse(200)
                : reply.status();
        if (status == 407
                || (status == 400 && UNKNOWN_ZONE.matcher(reply.text()).find())) {
            throw new Rejection(
                    Outcome.CREDENTIALS, "the account or breakwater.sources.brightdata.zone is not accepted", reply);
        }
        if (reply.status() == 200 && (status == 401 || status == 403)) {
            throw new Rejection(Outcome.BAD_REPLY, "the search engine blocked this search", reply);
        }
        if (status == 429) {
            // Bright Data bans an IP address after 25 of these replies in five minutes.
            throw Rejection.backingOff("too many requests, HTTP 429", reply);
        }
        reply.requireSuccess(status);
        if (code.isPresent()) {
            throw new ServiceDown(Outcome.UNAVAILABLE, "it reports " + Reply.loggable(code.get()));
        }
        if (List.of("failed", "canceled").contains(reply.json().path("status").asText())) {
            throw SUSPENDED.matcher(reply.json().path("error_message").asText()).find()
                    ? new Rejection(Outcome.CREDENTIALS, "the account is suspended", reply)
                    : new ServiceDown(Outcome.UNAVAILABLE, JOB_FAILED);
        }
        return reply;
    }

    private static void rejectKnown(String code, Reply reply) {
        switch (code) {
            case "captcha", "verifying", "expect_body", "expect_element", "unexpected_q" ->
                throw new Rejection(Outcome.BAD_REPLY, "the search engine blocked this search, " + code, reply);
            case "failed_query_rejected", "repeat_query_rejected" ->
                throw new Rejection(Outcome.THROTTLED, "this search may not be repeated yet, " + code, reply);
            case "sr_rate_limit", "bucket_rate_limit", "client_10110" ->
                throw Rejection.backingOff("too many requests, " + code, reply);
            case "client_10100" -> throw Rejection.quotaSpent(code, reply);
            case "client_10020" -> throw new Rejection(Outcome.CREDENTIALS, "the account is suspended, " + code, reply);
            default -> {}
        }
    }
}
