package dev.breakwater.pipeline.ask;

import dev.breakwater.api.report.Check;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Observation;
import dev.breakwater.api.source.Outcome;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What each source last said to each of a case's questions. A pass asks only what is not here, or has expired. */
public record Observations(Map<Observation.Key, Observation<?>> byQuestion) {
    public static final Observations NONE = new Observations(Map.of());

    public static Observations of(Stream<? extends Observation<?>> observations) {
        Map<Observation.Key, Observation<?>> newest = new HashMap<>();
        observations.forEach(observation -> newest.merge(
                observation.key(),
                observation,
                (one, other) -> one.attempt().at().isAfter(other.attempt().at()) ? one : other));
        return new Observations(newest);
    }

    public Stream<Observation<?>> stream() {
        return byQuestion.values().stream();
    }

    /** Where both have a question, the later observation counts. */
    public Observations plus(Observations others) {
        return byQuestion.isEmpty() ? others : of(Stream.concat(stream(), others.stream()));
    }

    /** For a rerun, which keeps nothing from before it began. */
    public Observations after(Instant start) {
        return of(stream().filter(observation -> observation.attempt().at().isAfter(start)));
    }

    /** For healing, which asks again what the sources behind these breakers failed to answer. */
    public Observations withoutFailuresOf(Set<String> breakers) {
        return of(stream()
                .filter(observation -> !observation.isFailure()
                        || !breakers.contains(observation.attempt().breaker())
                        || Check.AttemptSummary.of(observation.attempt()).isFinalRefusal()));
    }

    /** Whether the question still waits for the very call that gives this reply. A rerun may have asked it anew. */
    public boolean awaits(LateReply reply) {
        Observation<?> now = byQuestion.get(reply.question());
        return now != null
                && now.attempt().outcome() == Outcome.PENDING
                && now.attempt().at().equals(reply.askedAt());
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
