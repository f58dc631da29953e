package dev.breakwater.clients.sk;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** RPO's replies, as far as we read them. Each list is a history in no reliable order. */
final class RpoWire {
    private RpoWire() {}

    /** A row of a history. */
    sealed interface Dated {
        @Nullable
        String validTo();
    }

    record Results(List<Entity> results) {}

    record Entity(
            Long id,
            @Nullable List<Text> identifiers,
            List<Text> fullNames,
            @Nullable List<Address> addresses,
            @Nullable String termination,
            @Nullable List<Status> legalStatuses,
            @Nullable List<Holder> statutoryBodies,
            @Nullable List<Holder> stakeholders) {}

    record Text(String value, @Nullable String validTo) implements Dated {}

    record Code(@Nullable String value, @Nullable String code) {}

    record Address(
            @Nullable String street,
            @Nullable String buildingNumber,
            @Nullable Code municipality,
            @Nullable Code country,
            @Nullable String validTo)
            implements Dated {}

    record Status(Code value, @Nullable String validTo) implements Dated {}

    record Holder(
            @Nullable Code stakeholderType,
            @Nullable PersonName personName,
            @Nullable String fullName,
            @Nullable String identifier,
            @Nullable Address address,
            @Nullable String validTo)
            implements Dated {}

    record PersonName(
            @Nullable String formatedName,
            @Nullable List<String> givenNames,
            @Nullable List<String> familyNames) {}
}
