package dev.breakwater.app.formats;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.breakwater.api.fact.Fact;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Evidence;
import dev.breakwater.api.source.Observation;
import dev.breakwater.api.source.Question;
import dev.breakwater.api.source.Result;
import dev.breakwater.pipeline.ask.Observations;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A case's observations as they are kept. One that this release cannot read is left out, and so is asked again: its
 * reply is still in the evidence.
 */
public final class StoredObservations {
    private static final ObjectMapper MAPPER = StoredJson.MAPPER.copy().addMixIn(Question.class, Named.class);

    /** These names are stored, so a question's class can be renamed and they cannot. */
    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "asks")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Question.CompaniesNamed.class, name = "companies-named"),
        @JsonSubTypes.Type(value = Question.RecordOf.class, name = "record"),
        @JsonSubTypes.Type(value = Question.RosterOf.class, name = "roster"),
        @JsonSubTypes.Type(value = Question.LeiEntry.class, name = "lei"),
        @JsonSubTypes.Type(value = Question.LeisNumbered.class, name = "leis-numbered"),
        @JsonSubTypes.Type(value = Question.LeisNamed.class, name = "leis-named"),
        @JsonSubTypes.Type(value = Question.ParentOf.class, name = "parent"),
        @JsonSubTypes.Type(value = Question.HolderOf.class, name = "vat-holder"),
        @JsonSubTypes.Type(value = Question.ProfileAt.class, name = "profile"),
        @JsonSubTypes.Type(value = Question.MediaOn.class, name = "media"),
        @JsonSubTypes.Type(value = Question.ScreeningOf.class, name = "screening")
    })
    private interface Named {}

    private record Entry(
            Question<?> question,
            Check.AttemptSummary attempt,
            @Nullable Fact answer) {}

    private StoredObservations() {}

    public static byte[] write(Observations observations) {
        try {
            return MAPPER.writeValueAsBytes(observations.stream()
                    .map(kept -> new Entry(
                            kept.question(),
                            Check.AttemptSummary.of(kept.attempt()),
                            kept.attempt().value().orElse(null)))
                    .toList());
        } catch (IOException bug) {
            throw new UncheckedIOException(bug);
        }
    }

    public static Observations read(byte[] json) {
        return Observations.of(entries(StoredJson.read(json, JsonNode.class))
                .flatMap(entry -> ifReadable(
                        () -> observation(MAPPER.convertValue(entry.path("question"), Question.class), entry))));
    }

    static Stream<JsonNode> entries(JsonNode array) {
        return IntStream.range(0, array.size()).mapToObj(array::get);
    }

    static Stream<Observation<?>> ifReadable(Supplier<Observation<?>> read) {
        try {
            return Stream.of(read.get());
        } catch (IllegalArgumentException | InvalidInput ofAnotherRelease) {
            return Stream.empty();
        }
    }

    static Observation<?> observation(Question<?> question, JsonNode entry) {
        return answering(
                question, MAPPER.convertValue(entry.path("attempt"), Check.AttemptSummary.class), entry.path("answer"));
    }

    private static <T extends Fact> Observation<T> answering(
            Question<T> question, Check.AttemptSummary tried, JsonNode answer) {
        Result<T> result = switch (tried.outcome()) {
            case ANSWERED -> Result.answered(MAPPER.convertValue(answer, question.answerType()));
            case NOT_FOUND -> Result.notFound();
            default -> Result.failed(tried.outcome(), requireNonNull(tried.cause()));
        };
        return new Observation<>(
                question,
                new Attempt<>(
                        tried.source(),
                        tried.breaker(),
                        result,
                        tried.at(),
                        tried.sent(),
                        tried.millis(),
                        tried.evidence() == null ? null : Evidence.kept(tried.evidence())));
    }
}
