package dev.breakwater.clients.fi;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** PRH's reply, as far as we read it. */
final class PrhWire {
    private PrhWire() {}

    record Results(int totalResults, List<Row> companies) {}

    record Row(
            Id businessId,
            List<Name> names,
            @Nullable List<Address> addresses,
            @Nullable List<Entry> registeredEntries,
            @Nullable List<Entry> companySituations,
            @Nullable String tradeRegisterStatus,
            @Nullable String status,
            @Nullable String endDate) {}

    record Id(String value) {}

    record Name(String name, String type, int version) {}

    record Address(
            @Nullable String street,
            @Nullable String buildingNumber,
            @Nullable String postCode,
            @Nullable List<PostOffice> postOffices) {}

    record PostOffice(@Nullable String city, @Nullable String languageCode) {}

    record Entry(
            String type,
            @Nullable String register,
            @Nullable String endDate) {}
}
