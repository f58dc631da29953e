package dev.breakwater.clients.vies;

import dev.breakwater.api.fact.VatRecord;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.source.Result;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

final class ViesMapper {
    /** Some states withhold the holder, and a VAT group gets a stock text in place of a name. */
    private static final Pattern NOT_GIVEN = Pattern.compile("(?iu)-*|N/A|Group registration.*|Áfa csoport.*");

    record Verdict(
            Boolean valid, @Nullable String name, @Nullable String address) {}

    private ViesMapper() {}

    static Result<VatRecord> record(Verdict verdict) {
        if (!verdict.valid()) {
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
