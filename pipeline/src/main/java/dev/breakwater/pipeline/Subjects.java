package dev.breakwater.pipeline;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.InvestigationRequest;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Who is screened: the company under every name that anyone gave it, and each current party. */
final class Subjects {
    private Subjects() {}

    static List<Subject> first(InvestigationRequest request, Identity identity, List<Party> parties) {
        return Stream.concat(
                        company(request, identity, knownNames(request, identity)),
                        Stream.concat(parties.stream(), request.parties().stream())
                                .map(Subject::of))
                .distinct()
                .toList();
    }

    /** VIES and GLEIF can answer after screening has begun. Their parents, and any new name of the company, follow. */
    static List<Subject> late(
            InvestigationRequest request, Identity identity, List<String> names, List<Party> parents) {
        if (names.isEmpty() && parents.isEmpty()) {
            return List.of();
        }
        List<CompanyName> screened =
                knownNames(request, identity).map(CompanyName::of).toList();
        Stream<String> newNames =
                names.stream().filter(name -> screened.stream().noneMatch(CompanyName.of(name)::fits));
        return Stream.concat(
                        company(request, identity, newNames), parents.stream().map(Subject::of))
                .distinct()
                .toList();
    }

    /** The company with each LEI that {@link #first} leaves out: one that GLEIF found, or one beside the caller's. */
    static List<Subject> withOtherLeis(InvestigationRequest request, Identity identity, LeiCheck found) {
        Stream<String> names = identity.company().names().isEmpty() && request.name() == null
                ? found.names().stream()
                : knownNames(request, identity);
        return company(request, identity, names)
                .flatMap(company -> Stream.concat(
                                Stream.ofNullable(found.lei()),
                                Stream.ofNullable(identity.company().lei()))
                        .distinct()
                        .filter(lei -> !lei.equals(company.lei()))
                        .map(company::withLei))
                .toList();
    }

    private static Stream<String> knownNames(InvestigationRequest request, Identity identity) {
        return Stream.concat(identity.company().names().stream(), Stream.ofNullable(request.name()));
    }

    private static Stream<Subject> company(InvestigationRequest request, Identity identity, Stream<String> names) {
        Company company = identity.company();
        return Stream.of(Words.distinct(names))
                .filter(distinct -> !distinct.isEmpty())
                .map(distinct -> new Subject(
                        Party.Kind.COMPANY,
                        distinct,
                        null,
                        company.country(),
                        company.number().map(RegistrationNumber::value).orElse(null),
                        Objects.toString(request.lei(), company.lei())));
    }
}
