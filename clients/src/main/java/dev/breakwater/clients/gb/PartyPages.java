package dev.breakwater.clients.gb;

import static dev.breakwater.clients.http.WireJson.orEmpty;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.breakwater.api.fact.Party;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.identifier.PartialDate;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.http.WireJson;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The paged lists of a company's parties, and how a page of each is read. */
enum PartyPages {
    OFFICERS("officers", "Companies House lists no officers."),
    OWNERS("persons-with-significant-control", "Companies House lists no person with significant control."),
    /** What the company has filed in place of an owner's name. */
    STATEMENTS("persons-with-significant-control-statements");

    /** Any other statement, even one that is new, means that there is or may be an owner who is not named. */
    private static final Pattern HIDES_NOBODY = Pattern.compile(
            "no-individual-or-entity-with-signi?ficant-control.*|psc-has-failed-to-confirm-changed-details.*|all-beneficial-owners-identified");

    private static final Pattern BRITISH = Pattern.compile(
            "(?i)\\b(?:uk-limited|u\\.?k\\b|united kingdom|great britain|england|(?<!south )wales|scotland|northern ireland|companies house|companies act (?:1985|2006))");
    private static final Pattern SHARES = Pattern.compile("ownership-of-shares-(\\d+)-to-(\\d+)-percent.*");

    final String path;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> noneListed;

    PartyPages(String path, String... noneListed) {
        this.path = path;
        this.noneListed = List.of(noneListed);
    }

    String part(int start) {
        return name() + " " + start;
    }

    /** A 404 on the first page means that the list is absent. On a later page, that page is missing. */
    Result<Roster> absent(int start) {
        return start == 0
                ? Result.answered(new Roster(List.of(), List.of(), 0, List.of(), noneListed))
                : Result.failed(Outcome.BAD_REPLY, "a page of the list is missing");
    }

    Result<Roster> read(int start, CompaniesHouseWire.Page page) {
        List<CompaniesHouseWire.Row> rows = orEmpty(page.items());
        if (rows.isEmpty() && start == 0 && page.total() == 0) {
            return absent(0);
        } else if (rows.isEmpty() || (page.start() != null && page.start() != start)) {
            return Result.failed(Outcome.BAD_REPLY, "a page of the list is missing");
        }
        // A dissolved company's last officers have no resignation date, and are counted as inactive.
        boolean nobodyServes = Objects.equals(page.active(), 0) && requireNonNullElse(page.inactive(), 0) > 0;
        List<Optional<Party>> current = rows.stream()
                .filter(row -> !nobodyServes
                        && row.resignedOn() == null
                        && row.ceasedOn() == null
                        && !Boolean.TRUE.equals(row.ceased()))
                .filter(row -> this != STATEMENTS
                        || (row.statement() != null
                                && !HIDES_NOBODY.matcher(row.statement()).matches()))
                .map(row -> Optional.ofNullable(row.name())
                        .filter(name -> !requireNonNullElse(row.kind(), "").startsWith("super-secure"))
                        .map(name -> this == OFFICERS ? officer(name, row) : owner(name, row)))
                .toList();
        List<Party> named = current.stream().flatMap(Optional::stream).toList();
        int next = start + rows.size();
        return Result.answered(new Roster(
                this == OFFICERS ? named : List.of(),
                this == OWNERS ? named : List.of(),
                current.size() - named.size(),
                next < page.total() ? List.of(part(next)) : List.of(),
                this == STATEMENTS && !current.isEmpty()
                        ? List.of("The company has filed that it cannot name everyone who has significant control.")
                        : List.of()));
    }

    private static Party officer(String name, CompaniesHouseWire.Row row) {
        String role = requireNonNullElse(row.role(), "officer");
        // Old rows give a company a person's role. People are written "SURNAME, Given names, Title".
        if (role.startsWith("corporate-")
                || (row.birth() == null
                        && !name.contains(",")
                        && !CompanyName.of(name).legalForm().isEmpty())) {
            return company(name, role, row.identification());
        }
        String[] parts = name.split(",", -1);
        return Party.person(parts.length > 1 ? parts[1] : "", List.of(parts[0]), role, birth(row));
    }

    private static Party owner(String name, CompaniesHouseWire.Row row) {
        String role = "person with significant control"
                + orEmpty(row.control()).stream()
                        .map(SHARES::matcher)
                        .filter(Matcher::matches)
                        .findFirst()
                        .map(band -> " (%s-%s%% of shares)".formatted(band.group(1), band.group(2)))
                        .orElse("");
        if (!requireNonNull(row.kind()).startsWith("individual")) {
            return company(name, role, row.identification());
        }
        CompaniesHouseWire.NameElements elements = row.nameElements();
        return elements == null || elements.surname() == null
                ? Party.person(
                        "", List.of(name.replaceFirst("^(?:Mrs?|Ms|Miss|Dr|Sir|Dame)\\.? ", "")), role, birth(row))
                : Party.person(
                        requireNonNullElse(WireJson.joined(elements.forename(), elements.middleName()), ""),
                        List.of(elements.surname()),
                        role,
                        birth(row));
    }

    /** The number is free text and may be a foreign register's, which must not be read as a UK one. */
    private static Party company(String name, String role, CompaniesHouseWire.@Nullable Identification id) {
        if (id == null) {
            return Party.company(name, role, null);
        }
        String where = id.country() != null ? id.country() : WireJson.joined(id.type(), id.place(), id.authority());
        return RegistrationNumber.tryParse(
                        where != null && BRITISH.matcher(where).find() ? "GB" : null, id.number())
                .map(number -> Party.company(name, role, number))
                .orElseGet(() -> Party.company(List.of(name), role, null, id.number(), null));
    }

    private static @Nullable String birth(CompaniesHouseWire.Row row) {
        return row.birth() == null
                ? null
                : PartialDate.of(row.birth().year(), row.birth().month());
    }
}
