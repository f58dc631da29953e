package dev.breakwater.pipeline.check;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.source.Result;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a search by name leaves: one company, or candidates for a person to choose from. It never guesses.
 *
 * @param candidates empty when a company was picked, or when none of the results is near
 */
record NameSearch(@Nullable Company picked, List<Company> candidates) {

    /** A number that is not unique in its country can still tell namesakes apart. */
    static Result<NameSearch> among(Matches matches, String name, @Nullable RegistrationNumber number) {
        CompanyName wanted = CompanyName.of(name);
        List<Company> near = matches.companies().stream()
                .filter(company -> anyName(company, wanted::resembles))
                .filter(company -> number == null
                        || company.number().filter(number::hasSameValue).isPresent())
                .toList();
        if (near.isEmpty() && !matches.truncated()) {
            return Result.notFound();
        }
        List<Company> fitting = number != null
                ? near
                : near.stream()
                        .filter(company -> anyName(company, wanted::fits))
                        .toList();
        if (fitting.size() == 1
                && (number != null || isBeyondDoubt(fitting.getFirst(), wanted, near, matches.truncated()))) {
            return Result.answered(new NameSearch(fitting.getFirst(), List.of()));
        }
        return Result.answered(new NameSearch(
                null, Stream.concat(fitting.stream(), near.stream()).distinct().toList()));
    }

    /** Unseen results can hold namesakes, and a live company of a similar name is likelier meant than a dissolved one. */
    private static boolean isBeyondDoubt(Company fit, CompanyName wanted, List<Company> near, boolean truncated) {
        boolean hasLiveRival = fit.status() == CompanyStatus.DISSOLVED
                && near.stream().anyMatch(other -> other.status() != CompanyStatus.DISSOLVED);
        return (!truncated && !hasLiveRival) || (!wanted.legalForm().isEmpty() && anyName(fit, wanted::isExactly));
    }

    private static boolean anyName(Company company, Predicate<CompanyName> test) {
        return company.names().stream().map(CompanyName::of).anyMatch(test);
    }
}
