package dev.breakwater.clients.vies;

import static dev.breakwater.clients.guard.WireJson.orEmpty;
import static java.util.Objects.requireNonNull;

import dev.breakwater.api.fact.VatRecord;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.guard.Reply;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

final class ViesMapper {
    /** Some states withhold the holder, and a VAT group gets a stock text in place of a name. */
    private static final Pattern NOT_GIVEN = Pattern.compile("(?iu)-*|N/A|Group registration.*|Áfa csoport.*");

    /** Codes that judge the number itself, and say nothing about the service. */
    static final Set<String> REFUSALS = Set.of(
            "INVALID_INPUT", "INVALID_REQUESTER_INFO", "VAT_BLOCKED", "VOW-ERR-11", "VOW-ERR-2500", "VOW-ERR-2600");

    record Verdict(
            @Nullable Boolean valid,
            @Nullable String name,
            @Nullable String address,
            @Nullable List<Wrapper> errorWrappers) {}

    record Wrapper(String error) {}

    private ViesMapper() {}

    static Result<VatRecord> record(Verdict verdict) {
        if (!orEmpty(verdict.errorWrappers()).isEmpty()) {
            return Result.failed(
                    Outcome.REFUSED,
                    "it reports "
                            + Reply.loggable(
                                    orEmpty(verdict.errorWrappers()).getFirst().error()));
        } else if (!requireNonNull(verdict.valid())) {
            return Result.notFound();
        }
        // Greece joins a legal and a trading name with "||".
        List<String> names = Words.distinct(given(verdict.name()).stream()
                .flatMap(name -> Arrays.stream(name.split("\\|\\|")))
                .map(String::strip));
        return Result.answered(new VatRecord(names, given(verdict.address()).orElse(null)));
    }

    private static Optional<String> given(@Nullable String text) {
        return Optional.ofNullable(text)
                .map(value -> value.replaceAll("\\s+", " ").strip())
                .filter(value -> !NOT_GIVEN.matcher(value).matches());
    }
}
