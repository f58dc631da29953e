package dev.breakwater.api.report;

import dev.breakwater.api.fact.Party;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A request for an investigation, as the caller wrote it. {@link InvestigationRequest#parse} checks it. */
public record Submission(
        @Nullable String country,
        @Nullable String registrationNumber,
        @Nullable String name,
        @Nullable String vatNumber,
        @Nullable String lei,
        @Nullable String reference,
        @Nullable String linkedinUrl,
        @Nullable List<@Nullable DeclaredParty> parties) {

    /** Someone whom the caller wants screened. {@code kind} is PERSON unless it says COMPANY. */
    public record DeclaredParty(
            @Nullable String kind,
            @Nullable String name,
            @Nullable String birthDate,
            @Nullable List<@Nullable String> roles) {
        /** Another name under which the company itself is to be screened. */
        public static DeclaredParty company(String name, String role) {
            return new DeclaredParty(
                    Party.Kind.COMPANY.name(), name, null, new ArrayList<@Nullable String>(List.of(role)));
        }
    }
}
