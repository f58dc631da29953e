package dev.breakwater.pipeline.ask;

import dev.breakwater.api.report.Check;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Observation;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Question;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** What each source last said to each of a case's questions. A pass asks only what is not here, or has expired. */
public record Observations(Map<Observation.Key, Observation<?>> byQuestion) {
    public static final Observations NONE = new Observations(Map.of());

    /** Passes can overlap, and the later one's failure must not hide the hit in the earlier one's answer. */
    private static final Comparator<Observation<?>> PRECEDENCE = Comparator.<Observation<?>, Boolean>comparing(
                    observation -> !observation.isFailure())
            .thenComparing(observation -> observation.attempt().at());

    public static Observations of(Stream<? extends Observation<?>> observations) {
        Map<Observation.Key, Observation<?>> newest = new HashMap<>();
        observations.forEach(
                observation -> newest.merge(observation.key(), observation, BinaryOperator.maxBy(PRECEDENCE)));
        return new Observations(newest);
    }

    public Stream<Observation<?>> stream() {
        return byQuestion.values().stream();
    }

    /** Where both have a question, an answer counts before a failure, and then the later. */
    public Observations plus(Observations others) {
        return byQuestion.isEmpty() ? others : of(Stream.concat(stream(), others.stream()));
    }

    /** For a rerun, which keeps nothing from before it began. */
    public Observations after(Instant start) {
        return of(stream().filter(observation -> observation.attempt().at().isAfter(start)));
    }

    /** Without what was read about the company and its parties before that time. Screenings and the media stay. */
    public Observations withoutRecordsBefore(Instant time) {
        return of(stream()
                .filter(observation -> observation.isFailure()
                        || observation.attempt().at().isAfter(time)
                        || observation.question() instanceof Question.ScreeningOf
                        || observation.question() instanceof Question.MediaOn));
    }

    /** For healing, which asks again what the sources behind these breakers failed to answer. */
    public Observations withoutFailuresOf(Set<String> breakers) {
        return of(stream()
                .filter(observation -> !observation.isFailure()
                        || !breakers.contains(observation.attempt().breaker())
                        || Check.AttemptSummary.of(observation.attempt()).isFinalRefusal()));
    }

    /** Whether a reply that has come is of use: its very call is still waited for, or it is the only answer to its question. */
    public boolean awaits(LateReply reply) {
        Observation<?> now = byQuestion.get(reply.question());
        return reply.observation().join().isFailure()
                ? now != null
                        && now.attempt().outcome() == Outcome.PENDING
                        && now.attempt().at().equals(reply.askedAt())
                : now == null || now.isFailure();
    }

    /** The attempts whose replies are not in the store yet. */
    public List<Attempt<?>> withNewEvidence() {
        return stream()
                .<Attempt<?>>map(Observation::attempt)
                .filter(attempt ->
                        attempt.evidence() != null && !attempt.evidence().isKept())
                .toList();
    }
}
