package dev.breakwater.api.fact;

import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import java.util.List;

/**
 * The result of a search by name.
 *
 * @param truncated whether the source has more results than these
 */
public record Matches(List<Company> companies, boolean truncated) implements Fact {

    /** {@code total} is how many the source says that it has. */
    public static Result<Matches> of(List<Company> companies, int total) {
        if (companies.isEmpty()) {
            return total == 0
                    ? Result.notFound()
                    : Result.failed(Outcome.BAD_REPLY, "the reply counts results but holds none");
        }
        return Result.answered(new Matches(companies, total > companies.size()));
    }
}
