package dev.breakwater.app.cases;

import static java.util.stream.Collectors.joining;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.identifier.Country;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.identifier.VatNumber;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.db.Conditions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds cases by what an analyst types, and says what is stored with a case for that. */
public final class CaseSearch {
    /** A batch's duplicate row has no case of its own, but may have a reference of its own. */
    private static final String DUPLICATE_ROWS = "select investigation_id from batch_row where reference is not null";

    /** Each word is a condition. Those past this many could only narrow the search. */
    private static final int MOST_WORDS = 12;

    private CaseSearch() {}

    /** The value of {@code search_name}. */
    static String names(Submission request, @Nullable String found) {
        return Stream.of(found, request.name())
                .map(text -> Words.key(Objects.toString(text, "")))
                .distinct()
                .collect(joining(" "));
    }

    /** The value of {@code search_ids}: each number and reference, between spaces. */
    public static String ids(Submission request, @Nullable Company found) {
        Stream<@Nullable String> ofCompany = found == null
                ? Stream.empty()
                : Stream.of(
                        found.registrationNumber(),
                        found.number().map(RegistrationNumber::value).orElse(null),
                        found.vatNumber(),
                        found.lei());
        return Stream.concat(
                        Stream.of(
                                request.registrationNumber(), request.vatNumber(), request.lei(), request.reference()),
                        ofCompany)
                .map(text -> idKey(Objects.toString(text, "")))
                .filter(key -> !key.isEmpty())
                .distinct()
                .collect(joining(" ", " ", " "));
    }

    static void narrowToReference(Conditions where, String reference) {
        where.addAll(
                "id in (select id from investigation where reference = ? union all " + DUPLICATE_ROWS
                        + " and reference = ?)",
                reference,
                reference);
    }

    /** A key holds only letters and digits, so it cannot act as a pattern. */
    static void narrow(Conditions where, String typed) {
        Conditions name = new Conditions();
        CompanyName.of(typed).distinctive().stream()
                .limit(MOST_WORDS)
                .forEach(word -> name.add("search_name like ?", "%" + word + "%"));
        List<Conditions> ways = new ArrayList<>(List.of(new Conditions().add("id = ?", typed)));
        if (!Words.key(typed).isEmpty()) {
            ways.add(name);
            Conditions number = new Conditions()
                    .addAny(idPatterns(typed)
                            .map(pattern -> new Conditions().add("search_ids like ?", pattern))
                            .toList());
            ways.add(number);
            ways.add(new Conditions()
                    .addAll("id in (" + DUPLICATE_ROWS + " and " + number.sql() + ")", number.values()));
        }
        where.addAny(ways);
    }

    private static Stream<String> idPatterns(String typed) {
        String key = Words.key(typed);
        String id = idKey(typed);
        // Leading zeros are not stored, so a part that has them can also be a beginning.
        Stream<String> parts = id.isEmpty() || id.equals(key)
                ? Stream.of("%" + key + "%")
                : Stream.of("%" + key + "%", "% " + id + "%");
        return Stream.concat(
                parts,
                numbersIn(typed)
                        .map(CaseSearch::idKey)
                        .filter(number -> !number.equals(id))
                        .distinct()
                        .map(number -> "% " + number + " %"));
    }

    /** What the text is as any country's number, such as the SIREN inside a SIRET or a VAT number. */
    private static Stream<String> numbersIn(String typed) {
        return typed.chars().noneMatch(Character::isDigit)
                ? Stream.empty()
                : Country.all().stream().flatMap(country -> {
                    Optional<VatNumber> vat = InvalidInput.ifValid(() -> VatNumber.parse(country, typed));
                    return Stream.concat(
                            Stream.of(
                                            RegistrationNumber.tryParse(country.code(), typed),
                                            vat.flatMap(VatNumber::registrationNumber))
                                    .flatMap(Optional::stream)
                                    .map(RegistrationNumber::value),
                            vat.map(VatNumber::toString).stream());
                });
    }

    /** Spreadsheets drop leading zeros, and so do people. */
    private static String idKey(String text) {
        String key = Words.key(text);
        return key.substring((int) key.chars().takeWhile(digit -> digit == '0').count());
    }
}
