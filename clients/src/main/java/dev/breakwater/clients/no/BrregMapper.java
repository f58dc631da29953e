package dev.breakwater.clients.no;

import static dev.breakwater.clients.http.WireJson.orEmpty;
import static java.lang.Boolean.TRUE;
import static java.util.Objects.requireNonNullElse;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.identifier.PartialDate;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.http.WireJson;
import java.util.List;
import java.util.Set;

final class BrregMapper {
    private static final Set<String> AUDITOR_AND_ACCOUNTANT = Set.of("REVI", "REGN");

    private BrregMapper() {}

    static Result<CompanyRecord> record(String asked, BrregWire.Entity entity, List<String> notes) {
        if (!entity.number().equals(asked)) {
            return Result.anotherCompany();
        }
        Company company = company(entity);
        // The roster's part carries the entity's number, because the caller may have given a sub-unit's.
        return Result.answered(new CompanyRecord(
                company,
                company.status() == CompanyStatus.DISSOLVED ? Roster.inParts() : Roster.inParts(asked),
                orEmpty(entity.annotations()).isEmpty() ? List.of() : List.of(CompanyRecord.Warning.REGISTRARS_REMARK),
                notes));
    }

    static Result<Matches> matches(BrregWire.Search reply) {
        return Result.matches(
                reply.rows() == null
                        ? List.of()
                        : reply.rows().entities().stream()
                                .map(BrregMapper::company)
                                .toList(),
                reply.page().totalElements());
    }

    static Result<Roster> roster(BrregWire.Roles reply) {
        List<Party> officers = reply.groups().stream()
                .flatMap(group -> orEmpty(group.roles()).stream())
                .filter(role -> !AUDITOR_AND_ACCOUNTANT.contains(role.type().code()))
                .filter(role -> !TRUE.equals(role.deregistered())
                        && !TRUE.equals(role.resigned())
                        && !(role.person() != null && TRUE.equals(role.person().dead())))
                .map(BrregMapper::party)
                .toList();
        return Result.answered(Roster.of(
                officers, List.of(), "The Norwegian register lists partners and proprietors, but no shareholders."));
    }

    private static Company company(BrregWire.Entity entity) {
        BrregWire.Address address = requireNonNullElse(entity.address(), new BrregWire.Address(null, null, null));
        return new Company(
                entity.name(),
                orEmpty(entity.formerNames()).stream()
                        .map(BrregWire.FormerName::name)
                        .toList(),
                "NO",
                entity.number(),
                status(entity),
                address.city(),
                WireJson.joined(String.join(", ", orEmpty(address.lines())), address.postalCode(), address.city()),
                null,
                null);
    }

    private static CompanyStatus status(BrregWire.Entity entity) {
        if (entity.deletedOn() != null || "SlettetEnhet".equals(entity.kind())) {
            return CompanyStatus.DISSOLVED;
        } else if (TRUE.equals(entity.bankrupt())) {
            return CompanyStatus.INSOLVENT;
        } else if (TRUE.equals(entity.windingUp()) || TRUE.equals(entity.forcedWindingUp())) {
            return CompanyStatus.LIQUIDATION;
        } else if (entity.reconstructionSince() != null || entity.foreignInsolvencySince() != null) {
            return CompanyStatus.INSOLVENT;
        }
        // An active entity always has the bankruptcy flag, so without it the status is unknown.
        return entity.bankrupt() == null ? CompanyStatus.UNKNOWN : CompanyStatus.ACTIVE;
    }

    private static Party party(BrregWire.Role role) {
        String name = requireNonNullElse(role.type().name(), role.type().code())
                + (role.share() == null ? "" : " (" + role.share() + ")");
        if (role.entity() != null) {
            return Party.company(
                    String.join(" ", orEmpty(role.entity().nameLines())),
                    name,
                    RegistrationNumber.tryParse("NO", role.entity().number()).orElse(null));
        } else if (role.person() != null && role.person().name() != null) {
            BrregWire.Name person = role.person().name();
            return Party.person(
                    requireNonNullElse(WireJson.joined(person.first(), person.middle()), ""),
                    List.of(person.last()),
                    name,
                    PartialDate.orUnknown(role.person().born()));
        }
        return Party.person(
                "",
                List.of(role.trustee() == null ? "" : role.trustee().name().replaceFirst("(?i)^adv(?:okat|\\.) ", "")),
                name,
                null);
    }
}
