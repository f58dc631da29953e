package dev.breakwater.clients.ie;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.http.WireJson;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

final class CroMapper {
    record Envelope(Boolean success, @Nullable Table result) {}

    record Table(List<Row> records, int total) {}

    record Row(
            @JsonProperty("company_num") String number,
            @JsonProperty("company_name") String name,
            @JsonProperty("company_status") @Nullable String status,
            @JsonProperty("company_address_1") @Nullable String line1,
            @JsonProperty("company_address_2") @Nullable String line2,
            @JsonProperty("company_address_3") @Nullable String line3,
            @JsonProperty("company_address_4") @Nullable String line4,
            @Nullable String eircode) {}

    private static final String STRIKE_OFF_LISTED = "strike off listed";

    private CroMapper() {}

    static Result<CompanyRecord> record(RegistrationNumber asked, Envelope reply) {
        return table(reply)
                .then(table -> Result.theOne(table.records, row -> row.number.equals(asked.value())))
                .then(row -> Result.answered(new CompanyRecord(
                        company(row),
                        Roster.noted("The Irish register's open data has no officers, owners or former names."),
                        state(row).equals(STRIKE_OFF_LISTED)
                                ? List.of(CompanyRecord.Warning.STRIKE_OFF_PROPOSED)
                                : List.of(),
                        List.of("The register's status is \"%s\"."
                                .formatted(requireNonNullElse(row.status, "").strip())))));
    }

    static Result<Matches> matches(Envelope reply) {
        return table(reply)
                .then(table -> Result.matches(
                        table.records.stream().map(CroMapper::company).toList(), table.total));
    }

    private static Result<Table> table(Envelope reply) {
        return reply.success
                ? Result.answered(requireNonNull(reply.result))
                : Result.failed(
                        Outcome.BAD_REPLY, "the query failed; breakwater.sources.registry-ie.resource may have moved");
    }

    private static Company company(Row row) {
        return new Company(
                row.name,
                List.of(),
                "IE",
                row.number,
                status(state(row)),
                null,
                WireJson.joined(row.line1, row.line2, row.line3, row.line4, row.eircode),
                null,
                null);
    }

    /** The CRO sends the status of an active company with a trailing space. */
    private static String state(Row row) {
        return requireNonNullElse(row.status, "").strip().toLowerCase(Locale.ROOT);
    }

    private static CompanyStatus status(String state) {
        if (state.matches("(?:dissolved|ceased|deleted|de-registered).*|struck off")) {
            return CompanyStatus.DISSOLVED;
        } else if (state.startsWith("liquidation")) {
            return CompanyStatus.LIQUIDATION;
        }
        return switch (state) {
            case "normal", STRIKE_OFF_LISTED -> CompanyStatus.ACTIVE;
            case "examinership", "administration" -> CompanyStatus.INSOLVENT;
            default -> CompanyStatus.UNKNOWN;
        };
    }
}
