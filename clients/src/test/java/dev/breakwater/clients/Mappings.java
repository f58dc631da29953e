package dev.breakwater.clients;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.http.WireJson;
import java.io.UncheckedIOException;
import java.time.LocalDate;

/** Short ways to give a mapper a reply, and to read its result. */
public final class Mappings {
    public static final LocalDate TODAY = LocalDate.of(2027, 1, 1);

    private static final ObjectMapper JSON = new ObjectMapper();

    private Mappings() {}

    /** Binds a reply as the clients do. The JSON is written with single quotes. */
    public static <W> W wire(Class<W> wireType, String json) {
        try {
            return WireJson.bind(JSON.readTree(json.replace('\'', '"')), wireType);
        } catch (JsonProcessingException mistyped) {
            throw new UncheckedIOException(mistyped);
        }
    }

    public static RegistrationNumber number(String country, String number) {
        return RegistrationNumber.parse(Country.parse(country), number);
    }

    /** Fails the test unless the result is an answer. */
    public static <T> T answer(Result<T> result) {
        if (result instanceof Result.Answered<T>(T value)) {
            return value;
        }
        throw new AssertionError("Expected an answer, but got " + result);
    }

    public static Outcome outcome(Result<?> result) {
        return switch (result) {
            case Result.Answered<?> answered -> Outcome.ANSWERED;
            case Result.NotFound<?> notFound -> Outcome.NOT_FOUND;
            case Result.Failed<?> failed -> failed.outcome();
        };
    }
}
