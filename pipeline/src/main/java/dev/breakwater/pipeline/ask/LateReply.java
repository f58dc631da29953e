package dev.breakwater.pipeline.ask;

import dev.breakwater.api.source.Observation;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;

/** The reply to a question that has been PENDING since {@code askedAt}. */
public record LateReply(Observation.Key question, Instant askedAt, CompletableFuture<Observation<?>> observation) {}
