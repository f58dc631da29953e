package dev.breakwater.api.source;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.Matches;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** What a source made of a question. "Nothing there" and "could not look" are different types. */
public sealed interface Result<T> {

    /** A well-formed answer, including a screening or a search with no hits. */
    record Answered<T>(T value) implements Result<T> {}

    /** The service's own way of saying that there is no such company or number. */
    record NotFound<T>() implements Result<T> {}

    /** The source could not look. The cause is in our own words, free of keys and names, so it can be logged. */
    record Failed<T>(Outcome outcome, String cause) implements Result<T> {
        public Failed {
            if (outcome == Outcome.ANSWERED || outcome == Outcome.NOT_FOUND) {
                throw new IllegalArgumentException(outcome + " is not a failure");
            }
        }
    }

    static <T> Result<T> answered(T value) {
        return new Answered<>(value);
    }

    static <T> Result<T> notFound() {
        return new NotFound<>();
    }

    static <T> Result<T> failed(Outcome outcome, String cause) {
        return new Failed<>(outcome, cause);
    }

    /** The result of a search. {@code total} is how many companies the source says that it has. */
    static Result<Matches> matches(List<Company> companies, int total) {
        if (companies.isEmpty()) {
            return total == 0 ? notFound() : failed(Outcome.BAD_REPLY, "the reply counts results but holds none");
        }
        return answered(new Matches(companies, total > companies.size()));
    }

    static <T> Result<T> anotherCompany() {
        return failed(Outcome.BAD_REPLY, "the reply is about another company");
    }

    /** For a look-up by number that is really a search: the first row may be another company, or one of several. */
    static <T> Result<T> theOne(List<T> rows, Predicate<T> isWanted) {
        List<T> wanted = rows.stream().filter(isWanted).toList();
        if (rows.isEmpty()) {
            return notFound();
        }
        return wanted.size() == 1
                ? answered(wanted.getFirst())
                : failed(Outcome.BAD_REPLY, "the reply does not single out this company");
    }

    /** A result with no value, which therefore serves for any type of answer. */
    default <U> Result<U> unanswered() {
        return then(value -> {
            throw new IllegalStateException("This is an answer");
        });
    }

    default <U> Result<U> then(Function<T, Result<U>> next) {
        return switch (this) {
            case Answered<T>(T value) -> next.apply(value);
            case NotFound<T>() -> notFound();
            case Failed<T>(Outcome outcome, String cause) -> failed(outcome, cause);
        };
    }
}
