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
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Who is screened: the company under every name that anyone gave it, and each current party. */
final class Subjects {
    private Subjects() {}

    static List<Subject> first(InvestigationRequest request, Identity identity, List<Party> parties) {
        Stream<String> names = Stream.concat(identity.company().names().stream(), Stream.ofNullable(request.name()));
        return Stream.concat(
                        company(request, identity, names),
                        Stream.concat(parties.stream(), request.parties().stream())
                                .map(Subject::of))
                .distinct()
                .toList();
    }

    /** VIES and GLEIF can answer after screening has begun. Only the names that they add are screened then. */
    static List<Subject> late(
            InvestigationRequest request, Identity identity, List<Subject> first, VatCheck vat, LeiCheck lei) {
        List<CompanyName> screened = first.stream()
                .filter(subject -> subject.kind() == Party.Kind.COMPANY)
                .flatMap(subject -> subject.names().stream())
                .map(CompanyName::of)
                .toList();
        Predicate<String> isNew = name -> screened.stream().noneMatch(CompanyName.of(name)::fits);
        return Stream.concat(
                        company(
                                request,
                                identity,
                                Stream.concat(lei.names().stream(), vat.names().stream())
                                        .filter(isNew)),
                        lei.parents().stream()
                                .filter(parent -> parent.names().stream().anyMatch(isNew))
                                .map(Subject::of))
                .distinct()
                .toList();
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
