package dev.breakwater.clients.northdata;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** North Data's replies, as far as we read them. */
final class NorthDataWire {
    private NorthDataWire() {}

    record Entry(
            Name name,
            @Nullable Address address,
            @Nullable Register register,
            @Nullable String lei,
            @Nullable String status,
            @Nullable Boolean terminated,
            @Nullable History history,
            @Nullable Events events,
            @Nullable Relations relatedPersons,
            @Nullable Relations relatedCompanies) {}

    record Name(String name) {}

    record Address(
            @Nullable String street,
            @Nullable String postalCode,
            @Nullable String city,
            @Nullable String country) {}

    record Register(
            String id, @Nullable String city, @Nullable String country) {}

    record History(@Nullable List<FormerName> names) {}

    record FormerName(@Nullable Name name) {}

    record Events(@Nullable List<Event> items) {}

    record Event(@Nullable String type) {}

    record Relations(@Nullable List<Relation> items) {}

    record Relation(@Nullable Person person, @Nullable Entry company, List<Role> roles) {}

    record Person(
            PersonName name,
            @Nullable String birthDate,
            @Nullable Integer birthYear,
            @Nullable Integer birthMonth) {}

    record PersonName(@Nullable String firstName, String lastName) {}

    record Role(
            String type,
            String name,
            String group,
            @Nullable String dir,
            @Nullable String date,
            @Nullable Boolean demotion) {}

    record Suggestions(@Nullable List<Suggestion> results) {}

    record Suggestion(@Nullable Entry company) {}
}
