package dev.breakwater.app.sheet;

import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.identifier.VatNumber;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.InvestigationRequest;
import dev.breakwater.api.report.Submission;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns one row's cells into a request. */
final class RowReader {

    // The labels of a row of totals, in several languages. The list is model-written.
    private static final Pattern TOTAL = Pattern.compile(
            "(?iu)(?:(?:grand |sub-?)?totals?|sum|count|summe|gesamt(?:summe)?|totaal|totale|razem|suma|celkem|spolu|yhteensä)\\b[\\s:\\d]*");

    private final Layout layout;
    private final @Nullable Country fallback;

    RowReader(Layout layout, @Nullable Country fallback) {
        this.layout = layout;
        this.fallback = fallback;
    }

    /** Adds its corrections to {@code notes}. Throws {@link InvalidInput} for the first invalid cell. */
    Submission read(Line line, List<String> notes) {
        Map<Field, String> values = new EnumMap<>(Field.class);
        Set<Integer> filled = new HashSet<>();
        for (int column = 0; column < line.cells().size(); column++) {
            Field field = layout.fieldOf(column);
            String value = field == null ? "" : CellText.read(field, line.cell(column), notes);
            if (field != null && !value.isEmpty()) {
                filled.add(column);
                if (field == Field.NAME_CONTINUED) {
                    values.merge(field, value, (start, end) -> start + " " + end);
                } else if (values.put(field, value) != null) {
                    throw new InvalidInput(field.key, "The row has numbers of two countries. Keep one of them.");
                }
            }
        }
        String country = values.get(Field.COUNTRY);
        if (isTotals(line, country)) {
            throw new InvalidInput("row", "This looks like a row of totals. If it is a company, give its country.");
        }
        Submission given = submission(
                (country == null ? impliedCountry(values, filled, notes) : CountryNames.parse(country)).code(), values);
        Submission request = InvestigationRequest.parse(given).asSubmission();
        if (values.containsKey(Field.NAME_CONTINUED)) {
            notes.add(
                    Objects.equals(given.name(), values.get(Field.NAME))
                            ? "the name's further lines left out"
                            : "the name's lines joined");
        }
        if (gainedZeros(given, request, Submission::registrationNumber)
                || gainedZeros(given, request, Submission::vatNumber)) {
            notes.add("leading zeros restored");
        }
        return request;
    }

    /** A row that cannot be read, with the country that the file or the options gave it, so that it stands alone. */
    Submission asWritten(Line line) {
        Map<Field, String> values = new EnumMap<>(Field.class);
        Set<Integer> filled = new HashSet<>();
        for (int column = 0; column < line.cells().size(); column++) {
            Field field = layout.fieldOf(column);
            String cell = line.cell(column);
            String value = field == null
                    ? ""
                    : InvalidInput.ifValid(() -> CellText.read(field, cell, new ArrayList<>()))
                            .orElse(cell);
            if (field != null && !value.isEmpty()) {
                filled.add(column);
                values.merge(
                        field, value, (one, other) -> one + (field == Field.NAME_CONTINUED ? " " : " or ") + other);
            }
        }
        String country = values.get(Field.COUNTRY);
        if (country != null) {
            return submission(
                    InvalidInput.ifValid(() -> CountryNames.parse(country).code())
                            .orElse(country),
                    values);
        } else if (isTotals(line, null)) {
            return submission(null, values);
        }
        // Left empty where two countries contradict, the cell would let the VAT number's win in the next upload.
        return submission(
                InvalidInput.ifValid(() -> impliedCountry(values, filled, new ArrayList<>())
                                .code())
                        .orElse(fallback == null ? null : fallback + " or the VAT number's"),
                values);
    }

    private static Submission submission(@Nullable String country, Map<Field, String> values) {
        String firstLine = values.get(Field.NAME);
        String name = wholeName(firstLine, values.get(Field.NAME_CONTINUED));
        // The further lines may be a department or an address after all, so the first is screened by itself too.
        List<Submission.@Nullable DeclaredParty> parties = new ArrayList<>();
        if (firstLine != null && !firstLine.equals(name)) {
            parties.add(Submission.DeclaredParty.company(firstLine, "First line of the name"));
        }
        return new Submission(
                country,
                values.get(Field.REGISTRATION_NUMBER),
                name,
                values.get(Field.VAT_NUMBER),
                values.get(Field.LEI),
                values.get(Field.REFERENCE),
                values.get(Field.LINKEDIN_URL),
                parties.isEmpty() ? null : parties);
    }

    /** A name ends with its legal form. What follows that is a department or an address, unless it is as in "& Co. KG". */
    private static @Nullable String wholeName(@Nullable String firstLine, @Nullable String rest) {
        if (firstLine == null || rest == null) {
            return firstLine == null ? rest : firstLine;
        }
        String joined = firstLine + " " + rest;
        return endsInLegalForm(firstLine) && !endsInLegalForm(joined) ? firstLine : joined;
    }

    private static boolean endsInLegalForm(String name) {
        CompanyName read = CompanyName.of(name);
        return !read.legalForm().isEmpty() && Words.spaced(name).startsWith(String.join(" ", read.words()));
    }

    private Country impliedCountry(Map<Field, String> values, Set<Integer> filled, List<String> notes) {
        Optional<Country> byHeading = layout.countryOf(
                column -> filled.contains(column) && layout.fieldOf(column) == Field.REGISTRATION_NUMBER);
        if (byHeading.isPresent()) {
            return byHeading.get();
        }
        Optional<Country> byVat = VatNumber.countryOf(values.getOrDefault(Field.VAT_NUMBER, ""));
        if (byVat.isPresent()) {
            // The VAT number may be a foreign one. In that country, the register number would belong to another
            // company.
            if (fallback != null && !fallback.equals(byVat.get()) && values.containsKey(Field.REGISTRATION_NUMBER)) {
                throw new InvalidInput(
                        Field.COUNTRY.key,
                        "The batch's country is %s, but the VAT number is from %s. Give this row's country."
                                .formatted(fallback, byVat.get()));
            }
            notes.add("country taken from the VAT number");
            return byVat.get();
        }
        boolean hasCountryColumn = !layout.columnsOf(Field.COUNTRY).isEmpty();
        if (hasCountryColumn && fallback != null) {
            notes.add("the batch's country used");
        }
        return layout.countryOf(filled::contains)
                .or(() -> Optional.ofNullable(fallback))
                .or(() -> layout.countryOf(column -> !hasCountryColumn))
                .orElseThrow(() -> new InvalidInput(
                        Field.COUNTRY.key, "The country is missing. Give its name or its two-letter ISO code."));
    }

    /** A row that names its country is a company, even one called Total. */
    private boolean isTotals(Line line, @Nullable String country) {
        Stream<String> labels = Stream.concat(
                line.cells().stream().filter(cell -> !cell.isEmpty()).limit(1),
                layout.columnsOf(Field.NAME).stream().map(line::cell));
        return country == null
                ? labels.anyMatch(TOTAL.asMatchPredicate())
                : TOTAL.matcher(country).matches();
    }

    private static boolean gainedZeros(
            Submission given, Submission request, Function<Submission, @Nullable String> number) {
        String before = number.apply(given);
        String after = number.apply(request);
        return before != null && after != null && CellText.gainedZeros(before, after);
    }
}
