package dev.breakwater.clients.northdata;

import static dev.breakwater.clients.http.WireJson.orEmpty;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.PartialDate;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.source.CompanyQuery;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.http.WireJson;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

final class NorthDataMapper {
    static final String PARTIES = "parties";

    private NorthDataMapper() {}

    static Result<CompanyRecord> record(CompanyQuery asked, NorthDataWire.Entry entry) {
        return verified(asked, entry)
                .then(company -> Result.answered(CompanyRecord.of(
                        company,
                        company.status() == CompanyStatus.DISSOLVED ? Roster.inParts() : Roster.inParts(PARTIES))));
    }

    static Result<Matches> matches(Country country, NorthDataWire.Suggestions reply, int limit) {
        List<Company> companies = orEmpty(reply.results()).stream()
                .flatMap(result -> Stream.ofNullable(result.company()))
                .map(entry -> company(country, entry))
                .toList();
        return companies.isEmpty()
                ? Result.notFound()
                : Result.answered(new Matches(companies, companies.size() >= limit));
    }

    static Result<Roster> roster(CompanyQuery asked, NorthDataWire.Entry entry, LocalDate today) {
        List<Party> officers = new ArrayList<>();
        List<Party> owners = new ArrayList<>();
        int withheld = 0;
        for (NorthDataWire.Relation relation : Stream.of(entry.relatedPersons(), entry.relatedCompanies())
                .flatMap(relations -> relations == null
                        ? Stream.<NorthDataWire.Relation>empty()
                        : orEmpty(relations.items()).stream())
                .toList()) {
            for (NorthDataWire.Role role : current(relation.roles(), today)) {
                if (managesOrOwnsCompany(role, relation.person() != null)) {
                    Optional<Party> party = party(relation, role.name());
                    party.ifPresent((role.group().equals("Personal") ? officers : owners)::add);
                    withheld += party.isEmpty() ? 1 : 0;
                }
            }
        }
        Roster roster = new Roster(officers, owners, withheld, List.of(), List.of());
        return verified(asked, entry).then(company -> Result.answered(roster));
    }

    /** The service tries every parameter that it is given, and can answer with another company. */
    private static Result<Company> verified(CompanyQuery asked, NorthDataWire.Entry entry) {
        Company company = company(asked.country(), entry);
        RegistrationNumber number = asked.number();
        boolean same = number != null
                ? RegisterIds.isOf(number, entry.register())
                : CompanyName.of(entry.name().name()).fits(CompanyName.of(requireNonNull(asked.name())));
        return same && company.country().equals(asked.country().code())
                ? Result.answered(company)
                : Result.anotherCompany();
    }

    private static Company company(Country asked, NorthDataWire.Entry entry) {
        String country = requireNonNullElse(countryOf(entry), asked.code());
        NorthDataWire.Address address = entry.address();
        return new Company(
                entry.name().name(),
                entry.history() == null
                        ? List.of()
                        : orEmpty(entry.history().names()).stream()
                                .flatMap(former -> Stream.ofNullable(former.name()))
                                .map(NorthDataWire.Name::name)
                                .toList(),
                country,
                RegisterIds.read(country, entry.register())
                        .map(RegistrationNumber::toString)
                        .orElse(null),
                status(entry),
                address == null ? null : address.city(),
                address == null ? null : WireJson.joined(address.street(), address.postalCode(), address.city()),
                entry.lei(),
                null);
    }

    private static @Nullable String countryOf(NorthDataWire.Entry entry) {
        String registered = entry.register() == null ? null : entry.register().country();
        return registered != null || entry.address() == null
                ? registered
                : entry.address().country();
    }

    private static CompanyStatus status(NorthDataWire.Entry entry) {
        if (Boolean.TRUE.equals(entry.terminated())) {
            return CompanyStatus.DISSOLVED;
        }
        boolean filedForInsolvency = entry.events() != null
                && orEmpty(entry.events().items()).stream().anyMatch(event -> "Insolvency".equals(event.type()));
        return switch (requireNonNullElse(entry.status(), "").toLowerCase(Locale.ROOT)) {
            case "active" -> CompanyStatus.ACTIVE;
            case "liquidation" -> filedForInsolvency ? CompanyStatus.INSOLVENT : CompanyStatus.LIQUIDATION;
            case "terminated" -> CompanyStatus.DISSOLVED;
            default -> CompanyStatus.UNKNOWN;
        };
    }

    /** The latest entry of each type decides, because an appointment and its end can both be listed. */
    private static List<NorthDataWire.Role> current(List<NorthDataWire.Role> roles, LocalDate today) {
        Map<String, NorthDataWire.Role> latest = new LinkedHashMap<>();
        roles.stream()
                .sorted(Comparator.comparing(role -> requireNonNullElse(role.date(), "")))
                .forEach(role -> latest.put(role.type() + role.dir(), role));
        return latest.values().stream()
                .filter(role -> !Boolean.TRUE.equals(role.demotion())
                        || (role.date() != null && role.date().compareTo(today.toString()) > 0))
                .toList();
    }

    /**
     * Whether the related party manages or owns our company, rather than the reverse. In the "Control" group,
     * {@code dir} has the opposite meaning. A person always counts, and so does an unclear direction, so that the party
     * is screened.
     */
    private static boolean managesOrOwnsCompany(NorthDataWire.Role role, boolean heldByPerson) {
        return switch (role.group()) {
            // Only owners are asked for, never holdings, and the vendor's guide gives a shareholder either direction.
            case "Interest" -> true;
            case "Personal" -> !role.type().equals("Auditor") && (heldByPerson || !"Source".equals(role.dir()));
            case "Control" -> heldByPerson || !"Target".equals(role.dir());
            default -> false;
        };
    }

    private static Optional<Party> party(NorthDataWire.Relation relation, String role) {
        NorthDataWire.Person person = relation.person();
        if (person != null) {
            String born = PartialDate.orUnknown(person.birthDate());
            return Optional.of(Party.person(
                    requireNonNullElse(person.name().firstName(), ""),
                    List.of(person.name().lastName()),
                    role,
                    born != null ? born : PartialDate.of(person.birthYear(), person.birthMonth())));
        }
        return Optional.ofNullable(relation.company())
                .map(company -> Party.company(
                        company.name().name(),
                        role,
                        RegisterIds.read(countryOf(company), company.register()).orElse(null)));
    }
}
