package dev.breakwater.clients.fi;

import static dev.breakwater.clients.http.WireJson.orEmpty;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.fact.CompanyRecord;
import dev.breakwater.api.fact.CompanyStatus;
import dev.breakwater.api.fact.Matches;
import dev.breakwater.api.fact.Roster;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.source.Result;
import dev.breakwater.clients.http.Dates;
import dev.breakwater.clients.http.WireJson;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

final class PrhMapper {
    private static final String FINNISH = "1";
    private static final String MAIN_NAME = "1";
    private static final String VAT_REGISTER = "6";
    private static final String ORDINARY_VAT = "80";
    private static final String INVALIDATED_ID = "5";

    private PrhMapper() {}

    static Result<CompanyRecord> record(RegistrationNumber asked, PrhWire.Results reply, LocalDate today) {
        return Result.theOne(reply.companies(), row -> row.businessId().value().equals(asked.value()))
                .then(row -> Result.answered(CompanyRecord.of(
                        company(row, today),
                        Roster.noted("The Finnish register's open data has no officers or owners."))));
    }

    static Result<Matches> matches(PrhWire.Results reply, LocalDate today) {
        return Result.matches(
                reply.companies().stream().map(row -> company(row, today)).toList(), reply.totalResults());
    }

    private static Company company(PrhWire.Row row, LocalDate today) {
        String number = row.businessId().value();
        PrhWire.Address address =
                orEmpty(row.addresses()).stream().findFirst().orElse(new PrhWire.Address(null, null, null, null));
        String city = orEmpty(address.postOffices()).stream()
                .filter(office -> FINNISH.equals(office.languageCode()))
                .findFirst()
                .map(PrhWire.PostOffice::city)
                .orElse(null);
        boolean paysVat = open(row.registeredEntries())
                .anyMatch(entry ->
                        VAT_REGISTER.equals(entry.register()) && entry.type().equals(ORDINARY_VAT));
        return new Company(
                // Version 1 is the latest name of each type. End dates are ignored, since all of a ceased company's
                // names have one.
                row.names().stream()
                        .filter(name -> name.type().equals(MAIN_NAME) && name.version() == 1)
                        .findFirst()
                        .map(PrhWire.Name::name)
                        .orElse(null),
                row.names().stream().map(PrhWire.Name::name).toList(),
                "FI",
                number,
                status(row, today),
                city,
                WireJson.joined(address.street(), address.buildingNumber(), address.postCode(), city),
                null,
                paysVat ? "FI" + number.replace("-", "") : null);
    }

    /** The field called "status" is about the business ID, and reads the same for a ceased company. */
    private static CompanyStatus status(PrhWire.Row row, LocalDate today) {
        Set<String> situations =
                open(row.companySituations()).map(PrhWire.Entry::type).collect(Collectors.toSet());
        if (Dates.hasCome(row.endDate(), today) || "4".equals(row.tradeRegisterStatus())) {
            return CompanyStatus.DISSOLVED;
        } else if (situations.contains("KONK") || situations.contains("SANE")) {
            return CompanyStatus.INSOLVENT;
        } else if (situations.contains("SELTILA")) {
            return CompanyStatus.LIQUIDATION;
        }
        return situations.isEmpty() && "1".equals(row.tradeRegisterStatus()) && !INVALIDATED_ID.equals(row.status())
                ? CompanyStatus.ACTIVE
                : CompanyStatus.UNKNOWN;
    }

    private static Stream<PrhWire.Entry> open(@Nullable List<PrhWire.Entry> entries) {
        return orEmpty(entries).stream().filter(entry -> entry.endDate() == null);
    }
}
