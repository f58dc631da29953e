package dev.breakwater.clients.fr;

import static dev.breakwater.clients.http.WireJson.orEmpty;
import static java.util.Objects.requireNonNullElse;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.identifier.PartialDate;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

final class FrenchRegisterMapper {
    private static final String MASK = "[NON-DIFFUSIBLE]";
    private static final Pattern BRACKETS = Pattern.compile("[()]");

    /** A shorter trade name would match unrelated list entries and articles. */
    private static final int SHORTEST_TRADE_NAME = 4;

    private FrenchRegisterMapper() {}

    static Result<CompanyRecord> record(RegistrationNumber asked, FrenchRegisterWire.Results reply) {
        if (reply.results().isEmpty()) {
            return Result.notFound();
        }
        return reply.results().stream()
                .filter(unit -> unit.siren().equals(asked.value()) && !isEmptyShell(unit))
                .findFirst()
                .map(unit -> Result.answered(new CompanyRecord(company(unit), roster(unit), List.of(), notes(unit))))
                .orElseGet(() -> Result.failed(Outcome.BAD_REPLY, "the reply does not describe this company"));
    }

    static Result<Matches> matches(FrenchRegisterWire.Results reply) {
        if (reply.results().isEmpty()) {
            return Result.notFound();
        }
        List<Company> companies = reply.results().stream()
                .filter(unit -> !isEmptyShell(unit))
                .map(FrenchRegisterMapper::company)
                .toList();
        return Result.answered(
                new Matches(companies, reply.total() > reply.results().size()));
    }

    private static boolean isEmptyShell(FrenchRegisterWire.Unit unit) {
        return unit.fullName() == null && unit.legalName() == null;
    }

    private static Company company(FrenchRegisterWire.Unit unit) {
        Optional<String> name = published(unit.fullName()).or(() -> published(unit.legalName()));
        Optional<FrenchRegisterWire.Seat> seat = Optional.ofNullable(unit.seat());
        return new Company(
                name.orElse(null),
                Stream.concat(
                                published(unit.legalName()).stream(),
                                // Brackets inside the legal name, as in ACME (FRANCE), hold no trade name.
                                name.stream()
                                        .flatMap(full ->
                                                bracketed(full.replace(
                                                                published(unit.legalName())
                                                                        .orElse(""),
                                                                ""))
                                                        .stream())
                                        .filter(part -> part.length() >= SHORTEST_TRADE_NAME))
                        .toList(),
                "FR",
                unit.siren(),
                status(unit),
                seat.flatMap(place -> published(place.city())).orElse(null),
                seat.flatMap(place -> published(place.address())).orElse(null),
                null,
                orEmpty(unit.vatNumbers()).stream().findFirst().orElse(null));
    }

    /** The API has no status for liquidation, so a liquidator among the officers is the only sign of it. */
    private static CompanyStatus status(FrenchRegisterWire.Unit unit) {
        return switch (unit.state()) {
            case "A" ->
                orEmpty(unit.officers()).stream().anyMatch(officer -> hasRole(officer, "liquidat"))
                        ? CompanyStatus.LIQUIDATION
                        : CompanyStatus.ACTIVE;
            case "C" -> CompanyStatus.DISSOLVED;
            case null, default -> CompanyStatus.UNKNOWN;
        };
    }

    private static List<String> notes(FrenchRegisterWire.Unit unit) {
        return "C".equals(unit.state())
                ? published(unit.closedOn()).map(date -> "The company ceased on " + date + ".").stream()
                        .toList()
                : List.of("The French register's index does not show insolvency proceedings.");
    }

    private static Roster roster(FrenchRegisterWire.Unit unit) {
        if (status(unit) == CompanyStatus.DISSOLVED) {
            // A dissolved company's last officers stay listed with no end date, so they are left out.
            return Roster.inParts();
        }
        List<Optional<Party>> rows = orEmpty(unit.officers()).stream()
                .filter(officer -> !hasRole(officer, "commissaire aux comptes"))
                .map(FrenchRegisterMapper::party)
                .toList();
        List<Party> officers = rows.stream().flatMap(Optional::stream).toList();
        return new Roster(
                officers,
                List.of(),
                rows.size() - officers.size(),
                List.of(),
                List.of("The French register does not publish owners."));
    }

    private static Optional<Party> party(FrenchRegisterWire.Officer officer) {
        String role = published(officer.role()).orElse("Dirigeant");
        String month = PartialDate.orUnknown(officer.birthMonth());
        String born = month != null ? month : PartialDate.orUnknown(officer.birthYear());
        return published(officer.companyName())
                .map(name -> Party.company(
                        name,
                        role,
                        RegistrationNumber.tryParse("FR", officer.siren()).orElse(null)))
                .or(() -> published(officer.surname())
                        .filter(surname -> !MASK.equals(officer.givenNames()))
                        .map(surname -> Party.person(
                                requireNonNullElse(officer.givenNames(), ""), bracketed(surname), role, born)));
    }

    private static boolean hasRole(FrenchRegisterWire.Officer officer, String start) {
        return officer.role() != null && officer.role().toLowerCase(Locale.ROOT).startsWith(start);
    }

    /** "BIRTH NAME (NAME IN USE)" and "LEGAL NAME (TRADE NAME)" each hold several names. */
    private static List<String> bracketed(String name) {
        return Words.distinct(BRACKETS.splitAsStream(name).map(String::strip));
    }

    private static Optional<String> published(@Nullable String text) {
        return Optional.ofNullable(text)
                .filter(value -> !value.contains(MASK) && !Words.spaced(value).isEmpty());
    }
}
