package dev.breakwater.pipeline;

import dev.breakwater.api.fact.Fact;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Attempt;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The result of one pass: a report, the facts that it rests on, and the calls that it did not wait for. */
public record Investigation(Report report, Facts facts, List<LateReply> late) {

    /** The reply to a question that has been PENDING since {@code askedAt}. */
    public record LateReply(
            Facts.Question question, Instant askedAt, CompletableFuture<? extends Attempt<? extends Fact>> attempt) {}
}
