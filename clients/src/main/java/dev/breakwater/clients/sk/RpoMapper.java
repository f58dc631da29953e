package dev.breakwater.clients.sk;

import static dev.breakwater.clients.http.WireJson.orEmpty;
import static java.util.Objects.requireNonNullElse;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.http.Dates;
import dev.breakwater.clients.http.WireJson;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

final class RpoMapper {
    private static final String PARTNER = "99";
    private static final String SLOVAKIA = "703";

    /** The cap on results is not published, so a list this long is taken to be cut off. */
    private static final int SUSPECT_LENGTH = 100;

    private RpoMapper() {}

    /** Several entities can have had the same number. Then exactly one of them must still exist. */
    static Result<Long> id(RegistrationNumber asked, RpoWire.Results reply, LocalDate today) {
        boolean several =
                reply.results().stream().filter(entity -> has(entity, asked)).count() > 1;
        return Result.theOne(
                        reply.results(),
                        entity -> has(entity, asked) && !(several && Dates.hasCome(entity.termination(), today)))
                .then(entity -> Result.answered(entity.id()));
    }

    static Result<CompanyRecord> record(RegistrationNumber asked, RpoWire.Entity entity, LocalDate today) {
        if (!has(entity, asked)) {
            return Result.anotherCompany();
        }
        Company company = company(entity, today);
        List<RpoWire.Holder> stakeholders = current(entity.stakeholders(), today)
                .filter(holder -> !Words.key(role(holder)).contains("auditor"))
                .toList();
        Roster roster = Roster.of(
                Stream.concat(
                                current(entity.statutoryBodies(), today),
                                stakeholders.stream().filter(holder -> !isOwner(holder)))
                        .map(RpoMapper::party)
                        .toList(),
                stakeholders.stream()
                        .filter(RpoMapper::isOwner)
                        .map(RpoMapper::party)
                        .toList(),
                "RPO lists partners and a sole shareholder, but no beneficial owners.");
        return Result.answered(
                CompanyRecord.of(company, company.status() == CompanyStatus.DISSOLVED ? Roster.inParts() : roster));
    }

    static Result<Matches> matches(RpoWire.Results reply, LocalDate today) {
        List<Company> companies =
                reply.results().stream().map(entity -> company(entity, today)).toList();
        return Result.matches(companies, companies.size() + (companies.size() >= SUSPECT_LENGTH ? 1 : 0));
    }

    private static boolean has(RpoWire.Entity entity, RegistrationNumber number) {
        return orEmpty(entity.identifiers()).stream()
                .anyMatch(identifier -> identifier.value().equals(number.value()));
    }

    private static Company company(RpoWire.Entity entity, LocalDate today) {
        String name = latest(entity.fullNames()).orElseThrow().value();
        RpoWire.Address address = latest(entity.addresses()).orElse(new RpoWire.Address(null, null, null, null, null));
        String city =
                address.municipality() == null ? null : address.municipality().value();
        return new Company(
                name,
                entity.fullNames().stream().map(RpoWire.Text::value).toList(),
                "SK",
                latest(entity.identifiers()).map(RpoWire.Text::value).orElse(null),
                status(entity, Words.key(name), today),
                city,
                WireJson.joined(address.street(), address.buildingNumber(), city),
                null,
                null);
    }

    private static CompanyStatus status(RpoWire.Entity entity, String name, LocalDate today) {
        List<String> codes = current(entity.legalStatuses(), today)
                .map(status -> String.valueOf(status.value().code()))
                .toList();
        if (Dates.hasCome(entity.termination(), today)) {
            return CompanyStatus.DISSOLVED;
        } else if (codes.contains("3") || name.contains("vkonkurze") || name.contains("vrestrukturalizacii")) {
            return CompanyStatus.INSOLVENT;
        } else if (codes.contains("2") || name.contains("vlikvidacii")) {
            return CompanyStatus.LIQUIDATION;
        }
        return codes.isEmpty() ? CompanyStatus.ACTIVE : CompanyStatus.UNKNOWN;
    }

    private static boolean isOwner(RpoWire.Holder holder) {
        return (holder.stakeholderType() != null
                        && PARTNER.equals(holder.stakeholderType().code()))
                || Words.key(role(holder)).matches(".*(?:akcionar|spolocnik|komanditista|komplementar).*");
    }

    private static String role(RpoWire.Holder holder) {
        return Optional.ofNullable(holder.stakeholderType())
                .map(RpoWire.Code::value)
                .orElse("člen");
    }

    private static Party party(RpoWire.Holder holder) {
        RpoWire.PersonName person = holder.personName();
        if (person == null) {
            boolean isSlovak = Optional.ofNullable(holder.address())
                    .map(RpoWire.Address::country)
                    .map(RpoWire.Code::code)
                    .filter(SLOVAKIA::equals)
                    .isPresent();
            return Party.company(
                    requireNonNullElse(holder.fullName(), ""),
                    role(holder),
                    RegistrationNumber.tryParse(isSlovak ? "SK" : null, holder.identifier())
                            .orElse(null));
        }
        return orEmpty(person.familyNames()).isEmpty()
                ? Party.person("", List.of(requireNonNullElse(person.formatedName(), "")), role(holder), null)
                : Party.person(
                        String.join(" ", orEmpty(person.givenNames())),
                        List.of(String.join(" ", orEmpty(person.familyNames()))),
                        role(holder),
                        null);
    }

    private static <T extends RpoWire.Dated> Stream<T> current(@Nullable List<T> history, LocalDate today) {
        return orEmpty(history).stream().filter(row -> !Dates.hasCome(row.validTo(), today));
    }

    /** The row with no end date or, for an entity that has ended, the last row. */
    private static <T extends RpoWire.Dated> Optional<T> latest(@Nullable List<T> history) {
        return orEmpty(history).stream().max(Comparator.comparing(row -> requireNonNullElse(row.validTo(), "9999")));
    }
}
