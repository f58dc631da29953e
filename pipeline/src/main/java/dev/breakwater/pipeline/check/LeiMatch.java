package dev.breakwater.pipeline.check;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.LeiRecord;
import dev.breakwater.api.fact.LeiRecords;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.source.Result;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which of GLEIF's records, if any, describes our company. */
final class LeiMatch {
    private LeiMatch() {}

    static Stream<LeiRecord> usable(LeiRecords records) {
        return records.records().stream().filter(record -> !record.isErroneous());
    }

    /** The record of a given LEI stands for the company only if it also fits the given number. */
    static Optional<LeiRecord> byLei(LeiRecords records, @Nullable RegistrationNumber number, List<String> names) {
        if (number == null) {
            return usable(records).findFirst();
        }
        boolean nothingElseToGoBy = names.isEmpty() && number.court() == null;
        return (nothingElseToGoBy ? usable(records).findFirst() : byNumber(records, number, names))
                .filter(record ->
                        record.company().number().filter(number::hasSameValue).isPresent());
    }

    /** Where courts or states reuse numbers, the name must agree too, or with no name the court's city. */
    static Optional<LeiRecord> byNumber(LeiRecords records, RegistrationNumber number, List<String> names) {
        List<LeiRecord> fitting = usable(records)
                .filter(record ->
                        number.isNational() || (names.isEmpty() ? isAtCourt(record, number) : hasName(record, names)))
                .toList();
        return fitting.stream()
                .min(Comparator.comparing((LeiRecord record) -> !hasName(record, names))
                        .thenComparing(record -> !record.registration().equals("ISSUED")));
    }

    static Result<Matches> asMatches(LeiRecords records) {
        return Result.answered(
                new Matches(usable(records).map(LeiRecord::company).toList(), records.truncated()));
    }

    static List<String> notes(LeiRecord record) {
        return record.registration().equals("LAPSED")
                ? List.of("The LEI has lapsed: it was not renewed, so its record may be out of date.")
                : List.of();
    }

    private static boolean hasName(LeiRecord record, List<String> names) {
        return record.company().names().stream()
                .map(CompanyName::of)
                .anyMatch(listed -> names.stream().map(CompanyName::of).anyMatch(listed::resembles));
    }

    private static boolean isAtCourt(LeiRecord record, RegistrationNumber number) {
        String city = record.company().city();
        return city != null && number.court() != null && Words.key(city).equals(Words.key(number.court()));
    }

    /** Where no number ties an LEI's record to a company of its name, another town makes that a namesake. */
    static boolean isNamesake(Company listed, Company found) {
        return (listed.number().isEmpty() || found.number().isEmpty())
                && listed.city() != null
                && found.city() != null
                && Collections.disjoint(Words.of(listed.city()), Words.of(found.city()));
    }
}
