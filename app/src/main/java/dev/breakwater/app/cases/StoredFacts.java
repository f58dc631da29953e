package dev.breakwater.app.cases;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.breakwater.api.fact.Fact;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Evidence;
import dev.breakwater.api.source.Result;
import dev.breakwater.app.support.Json;
import dev.breakwater.pipeline.Facts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@link Facts} as they are kept. A fact's type is stored under its class's name, so renaming one needs a migration. */
record StoredFacts(List<Entry> entries) {
    private static final ObjectMapper MAPPER = mapper();

    record Entry(
            String about,
            Check.AttemptSummary attempt,
            @Nullable Fact answer) {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
    private interface Typed {}

    static byte[] write(Facts facts) {
        List<Entry> entries = new ArrayList<>();
        facts.attempts()
                .forEach((question, attempt) -> entries.add(new Entry(
                        question.about(),
                        Check.AttemptSummary.of(attempt),
                        attempt.value().orElse(null))));
        try {
            return MAPPER.writeValueAsBytes(new StoredFacts(entries));
        } catch (IOException bug) {
            throw new UncheckedIOException(bug);
        }
    }

    static Facts read(byte[] json) {
        Map<Facts.Question, Attempt<? extends Fact>> attempts = new HashMap<>();
        try {
            for (Entry entry : MAPPER.readValue(json, StoredFacts.class).entries) {
                Check.AttemptSummary tried = entry.attempt;
                Result<Fact> result = switch (tried.outcome()) {
                    case ANSWERED -> Result.answered(requireNonNull(entry.answer));
                    case NOT_FOUND -> Result.notFound();
                    default -> Result.failed(tried.outcome(), requireNonNull(tried.cause()));
                };
                attempts.put(
                        new Facts.Question(tried.source(), entry.about),
                        new Attempt<>(
                                tried.source(),
                                tried.breaker(),
                                result,
                                tried.at(),
                                tried.sent(),
                                tried.millis(),
                                tried.evidence() == null ? null : Evidence.kept(tried.evidence())));
            }
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
        return new Facts(attempts);
    }

    private static ObjectMapper mapper() {
        ObjectMapper mapper = Json.MAPPER.copy().addMixIn(Fact.class, Typed.class);
        mapper.registerSubtypes(Fact.class.getPermittedSubclasses());
        return mapper;
    }
}
