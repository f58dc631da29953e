package dev.breakwater.clients.nl;

import static dev.breakwater.clients.http.WireJson.orEmpty;
import static java.util.Objects.requireNonNullElse;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.http.Dates;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class KvkMapper {
    private static final List<String> LEAST_TELLING_FIRST =
            List.of("nevenvestiging", "hoofdvestiging", "rechtspersoon");

    private KvkMapper() {}

    static Result<CompanyRecord> record(RegistrationNumber asked, KvkWire.Profile profile, LocalDate today) {
        if (!profile.number().equals(asked.value())) {
            return Result.anotherCompany();
        }
        KvkWire.Places places = requireNonNullElse(profile.places(), new KvkWire.Places(null, null));
        KvkWire.Address address = Stream.of(places.mainBranch(), places.legalEntity())
                .flatMap(place -> place == null ? Stream.<KvkWire.Address>empty() : orEmpty(place.addresses()).stream())
                .findFirst()
                .orElse(new KvkWire.Address(null, null));
        var company = new Company(
                requireNonNullElse(profile.legalName(), profile.name()),
                Stream.concat(
                                Stream.of(profile.name()),
                                orEmpty(profile.tradeNames()).stream().map(KvkWire.TradeName::name))
                        .toList(),
                "NL",
                profile.number(),
                profile.period() == null
                        ? CompanyStatus.UNKNOWN
                        : Dates.hasCome(profile.period().endedOn(), today)
                                ? CompanyStatus.DISSOLVED
                                : CompanyStatus.ACTIVE,
                address.city(),
                address.whole() == null
                        ? null
                        : address.whole().replaceAll("\\s+", " ").strip(),
                null,
                null);
        return Result.answered(new CompanyRecord(
                company,
                Roster.noted("KVK's API has no officers or owners."),
                List.of(),
                List.of("KVK's API does not show insolvency or former names.")));
    }

    /** There is a row for each branch, and the first can be a side branch with a name of its own. */
    static Result<Matches> matches(KvkWire.Search reply) {
        List<Company> companies = reply.rows().stream()
                .collect(Collectors.groupingBy(KvkWire.Row::number, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(KvkMapper::company)
                .toList();
        return Result.matches(
                companies, companies.size() + reply.total() - reply.rows().size());
    }

    private static Company company(List<KvkWire.Row> branches) {
        KvkWire.Row main = Collections.max(
                branches, Comparator.comparingInt(row -> LEAST_TELLING_FIRST.indexOf(String.valueOf(row.type()))));
        CompanyStatus status = switch (main.active()) {
            case "Ja" -> CompanyStatus.ACTIVE;
            case "Nee" -> CompanyStatus.DISSOLVED;
            case null, default -> CompanyStatus.UNKNOWN;
        };
        String city = Optional.ofNullable(main.address())
                .map(KvkWire.RowAddress::domestic)
                .map(KvkWire.Address::city)
                .orElse(null);
        return new Company(
                main.name(),
                branches.stream().map(KvkWire.Row::name).toList(),
                "NL",
                main.number(),
                status,
                city,
                null,
                null,
                null);
    }
}
