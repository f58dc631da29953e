package dev.breakwater.clients.gb;

import static dev.breakwater.clients.http.WireJson.orEmpty;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.http.WireJson;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads profiles and search results. */
final class CompaniesHouseMapper {
    private CompaniesHouseMapper() {}

    static Result<CompanyRecord> record(RegistrationNumber asked, CompaniesHouseWire.Profile profile) {
        if (!profile.number().equalsIgnoreCase(asked.value())) {
            return Result.anotherCompany();
        }
        List<String> formerNames = orEmpty(profile.formerNames()).stream()
                .map(CompaniesHouseWire.FormerName::name)
                .toList();
        Company company = company(profile.name(), formerNames, profile.number(), profile.status(), profile.address());
        // A dissolved company's former officers and owners are still listed with no end date, so they are not fetched.
        boolean dissolved = company.status() == CompanyStatus.DISSOLVED;
        return Result.answered(new CompanyRecord(
                company,
                dissolved
                        ? Roster.inParts()
                        : Roster.inParts(
                                PartyPages.OFFICERS.part(0), PartyPages.OWNERS.part(0), PartyPages.STATEMENTS.part(0)),
                "active-proposal-to-strike-off".equals(profile.statusDetail())
                        ? List.of(CompanyRecord.Warning.STRIKE_OFF_PROPOSED)
                        : List.of(),
                dissolved && profile.ceasedOn() != null
                        ? List.of("The company ceased on " + profile.ceasedOn() + ".")
                        : List.of()));
    }

    static Result<Matches> matches(CompaniesHouseWire.Search reply) {

        List<Company> companies = orEmpty(reply.items()).stream()
                .map(row -> company(row.title(), List.of(), row.number(), row.status(), row.address()))
                .toList();
        return Result.matches(companies, reply.total());
    }

    private static Company company(
            String name,
            List<String> formerNames,
            String number,
            @Nullable String status,
            CompaniesHouseWire.@Nullable Address address) {
        return new Company(
                name,
                formerNames,
                "GB",
                number,
                status(status),
                address == null ? null : address.locality(),
                address == null
                        ? null
                        : WireJson.joined(address.line1(), address.line2(), address.locality(), address.postalCode()),
                null,
                null);
    }

    private static CompanyStatus status(@Nullable String status) {
        return switch (status) {
            case "active", "open", "registered" -> CompanyStatus.ACTIVE;
            case "dissolved", "converted-closed", "closed", "removed" -> CompanyStatus.DISSOLVED;
            case "liquidation" -> CompanyStatus.LIQUIDATION;
            case "administration", "receivership", "voluntary-arrangement", "insolvency-proceedings" ->
                CompanyStatus.INSOLVENT;
            case null, default -> CompanyStatus.UNKNOWN;
        };
    }
}
