package dev.breakwater.api.fact;

import dev.breakwater.api.identifier.RegistrationNumber;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A person or a company to screen, under every name that we know for it. The first name is the main one. */
public record Subject(
        Party.Kind kind,
        List<String> names,
        @Nullable String birthDate,
        @Nullable String country,
        @Nullable String registrationNumber,
        @Nullable String lei) {

    public static Subject of(Party party) {
        return new Subject(
                party.kind(),
                party.names(),
                party.birthDate(),
                party.country(),
                party.number().map(RegistrationNumber::value).orElse(null),
                party.lei());
    }

    public String name() {
        return names.getFirst();
    }
}
