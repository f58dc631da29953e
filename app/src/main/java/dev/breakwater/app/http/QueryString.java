package dev.breakwater.app.http;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.CaseState;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.app.batches.Batch;
import dev.breakwater.app.batches.Batches;
import dev.breakwater.app.cases.CaseList;
import dev.breakwater.app.db.Page;
import dev.breakwater.app.db.Window;
import dev.breakwater.clients.guard.Circuit;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.pipeline.heal.Healing;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.UriInfo;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A list's query parameters. An unknown one is refused, because a misspelt filter would show every case as a match. */
public final class QueryString {
    private static final int USUAL_LIMIT = 50;
    private static final int LARGEST_LIMIT = 500;
    private static final String DATE = "a date such as 2027-01-31, or a time such as 2027-01-31T09:00:00Z";

    private final MultivaluedMap<String, String> given;
    private final Set<String> known = new TreeSet<>();

    public QueryString(UriInfo uri) {
        this.given = uri.getQueryParameters();
    }

    public <T> @Nullable T value(String name, String expected, Function<String, @Nullable T> parse) {
        known.add(name);
        List<String> values = given.getOrDefault(name, List.of()).stream()
                .filter(text -> !text.isBlank())
                .toList();
        try {
            if (values.size() <= 1) {
                return values.isEmpty()
                        ? null
                        : requireNonNull(parse.apply(values.getFirst().strip()));
            }
        } catch (RuntimeException unreadable) {
            // Refused below, in the same words.
        }
        throw new InvalidInput(name, "Give one value: " + expected + ".");
    }

    public @Nullable String text(String name) {
        return value(name, "a text", text -> text.contains("\0") ? null : text);
    }

    @Nullable
    Boolean flag(String name) {
        return value(
                name,
                "true or false",
                text -> Map.of("true", true, "false", false).get(text));
    }

    public CaseList.Filter caseFilter(CircuitRegistry circuits) {
        return new CaseList.Filter(
                choice("recommendation", Recommendation.class),
                flag("complete"),
                choice("healing", Healing.class),
                value("country", "a two-letter ISO code", Country::parse),
                text("reference"),
                name("name"),
                source("affectedBy", circuits),
                id("outage"),
                text("search"),
                choice("decision", CaseState.class),
                flag("undecided"),
                id("batch"),
                name("party"));
    }

    private @Nullable String name(String parameter) {
        return value(
                parameter,
                "a text with a letter or a digit",
                text -> Words.key(text).isEmpty() ? null : text);
    }

    <E extends Enum<E>> @Nullable E choice(String name, Class<E> type) {
        return value(name, "one of " + EnumSet.allOf(type), text -> Enum.valueOf(type, text.toUpperCase(Locale.ROOT)));
    }

    @Nullable
    String id(String name) {
        return value(
                name,
                "an id",
                text -> text.length() == 36 ? UUID.fromString(text).toString() : null);
    }

    @Nullable
    String source(String name, CircuitRegistry circuits) {
        return value(
                name,
                "an id from /api/sources",
                text -> circuits.named(text).map(Circuit::name).orElse(null));
    }

    /** The page of a batch's rows that this asks for. */
    public Page<Batches.Result> rowsOf(Batch batch, Batches batches) {
        boolean onlyErrors = Boolean.TRUE.equals(flag("errors"));
        int after = requireNonNullElse(value("after", "a row's number", Integer::valueOf), 0);
        int limit = limit();
        refuseUnknown();
        return Page.of(
                batches.results(batch, onlyErrors, after, limit + 1),
                limit,
                result -> String.valueOf(result.row().row()));
    }

    private int limit() {
        Integer limit = value(
                "limit",
                "a number from 1 to " + LARGEST_LIMIT,
                text -> Optional.of(Integer.valueOf(text))
                        .filter(n -> n >= 1 && n <= LARGEST_LIMIT)
                        .orElse(null));
        return requireNonNullElse(limit, USUAL_LIMIT);
    }

    /** Read this last: it also refuses the parameters that nothing asked for. Dates are whole days in UTC. */
    public Window window() {
        var window = new Window(
                value("from", DATE, text -> time(text, 0)),
                value("to", DATE, text -> time(text, 1)),
                id("after"),
                limit());
        refuseUnknown();
        return window;
    }

    void refuseUnknown() {
        for (String name : given.keySet()) {
            if (!known.contains(name)) {
                throw new InvalidInput(
                        name, "There is no such parameter. The parameters are " + String.join(", ", known) + ".");
            }
        }
    }

    private static @Nullable Instant time(String text, int daysLater) {
        if (!text.matches("\\d{4}-.*")) {
            return null;
        }
        // A plus sign that was not encoded arrives as a space.
        return text.contains("T")
                ? OffsetDateTime.parse(text.replace(' ', '+')).toInstant()
                : LocalDate.parse(text)
                        .plusDays(daysLater)
                        .atStartOfDay(ZoneOffset.UTC)
                        .toInstant();
    }
}
