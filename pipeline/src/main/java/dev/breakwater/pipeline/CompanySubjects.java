package dev.breakwater.pipeline;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.identifier.PartyId;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.RecordFinding;
import dev.breakwater.api.report.Report;
import dev.breakwater.pipeline.check.Identity;
import dev.breakwater.pipeline.check.LeiCheck;
import dev.breakwater.pipeline.check.OtherCases;
import dev.breakwater.pipeline.check.VatCheck;
import dev.breakwater.pipeline.screening.PartySubject;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The company as it is screened: under every name that anyone has given it, now or earlier, in any of its cases. */
final class CompanySubjects {
    private final InvestigationRequest request;
    private final Company named;
    private final List<Finding> earlierFindings;

    CompanySubjects(
            InvestigationRequest request,
            Identity identity,
            OtherCases earlier,
            List<String> fromRosters,
            @Nullable String vatNumber) {
        Report previous = earlier.own();
        Company found = identity.company();
        this.request = request;
        this.earlierFindings = previous == null ? List.of() : previous.allFindings();
        this.named = found.with(
                Stream.concat(fromRosters.stream(), earlier.names().stream()).toList(),
                earlier.lei().orElse(found.lei()),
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

    /** With the names that VIES and GLEIF give for this very company, so that they are screened during an outage too. */
    Company withConfirmedNames(Company company, VatCheck vat, LeiCheck lei) {
        List<String> names = Stream.concat(
                        vat.names().stream().filter(name -> !vat.isAnotherCompanys()), lei.ownNames().stream())
                .toList();
        return company.with(unknownAmong(names, company), company.lei(), company.vatNumber());
    }

    /** The holder of the VAT number, whoever that is. An earlier finding keeps another company's name. */
    List<PartySubject> alsoNamed(Company company, VatCheck vat) {
        Stream<String> earlier = earlierFindings.stream()
                .flatMap(finding -> finding instanceof RecordFinding entry
                                && entry.concern() == RecordFinding.Concern.OTHERS_VAT_NUMBER
                        ? Stream.ofNullable(entry.about())
                        : Stream.empty());
        return alsoNamed(company, vat.names().isEmpty() ? earlier.toList() : vat.names());
    }

    List<PartySubject> alsoNamed(Company company, List<String> names) {
        List<String> others = unknownAmong(names, company);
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

    /** Those that are no mere spelling of a known name. */
    private List<String> unknownAmong(List<String> names, Company company) {
        if (names.isEmpty()) {
            return names;
        }
        List<CompanyName> known = Stream.concat(company.names().stream(), Stream.ofNullable(request.name()))
                .map(CompanyName::of)
                .toList();
        return Words.distinct(names.stream().filter(name -> known.stream().noneMatch(CompanyName.of(name)::fits)));
    }
}
