package dev.breakwater.pipeline;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.identifier.PartyId;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.Report;
import dev.breakwater.pipeline.check.Identity;
import dev.breakwater.pipeline.check.LeiCheck;
import dev.breakwater.pipeline.screening.PartySubject;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The company as it is screened: under every name that anyone has given it, now or in an earlier version. */
final class CompanySubjects {
    private final InvestigationRequest request;
    private final Company named;

    CompanySubjects(
            InvestigationRequest request,
            Identity identity,
            @Nullable Report previous,
            List<String> fromRosters,
            @Nullable String vatNumber) {
        Optional<Company> earlier = Optional.ofNullable(previous)
                .filter(report -> report.companyId() != null)
                .map(Report::company);
        Company found = identity.company();
        this.request = request;
        this.named = found.with(
                Stream.concat(fromRosters.stream(), earlier.map(Company::names).orElse(List.of()).stream())
                        .toList(),
                earlier.map(Company::lei).orElse(found.lei()),
                vatNumber);
    }

    /** As the report shows it. */
    Company company(LeiCheck lei) {
        return named.with(List.of(), lei.leiOr(named.lei()), named.vatNumber());
    }

    List<PartySubject> byName() {
        return Party.theCompany(named, request.name()).map(PartySubject::of).stream()
                .toList();
    }

    /** With its own LEI, and with the submitted one if that is another. */
    List<PartySubject> identified(Company company) {
        List<String> leis = Stream.of(company.lei(), Objects.toString(request.lei(), null))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        return Party.theCompany(company, request.name()).map(Subject::of).stream()
                .flatMap(subject ->
                        leis.isEmpty() ? Stream.of(subject) : leis.stream().map(subject::withLei))
                .map(subject -> new PartySubject(PartyId.COMPANY, subject))
                .toList();
    }

    /** Those of VIES's or GLEIF's names that are no mere spelling of a known one. */
    List<PartySubject> alsoNamed(Company company, List<String> names) {
        if (names.isEmpty()) {
            return List.of();
        }
        List<CompanyName> known = Stream.concat(company.names().stream(), Stream.ofNullable(request.name()))
                .map(CompanyName::of)
                .toList();
        List<String> others =
                Words.distinct(names.stream().filter(name -> known.stream().noneMatch(CompanyName.of(name)::fits)));
        return others.isEmpty()
                ? List.of()
                : List.of(PartySubject.of(
                        Party.company(others, "", company.country(), company.registrationNumber(), company.lei())
                                .withId(PartyId.COMPANY)));
    }

    List<PartySubject> withParties(List<PartySubject> company, List<Party> parties) {
        return Stream.concat(company.stream(), parties.stream().map(PartySubject::of))
                .toList();
    }
}
