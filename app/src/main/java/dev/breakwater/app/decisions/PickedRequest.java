package dev.breakwater.app.decisions;

import dev.breakwater.api.fact.Company;
import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.api.identifier.Lei;
import dev.breakwater.api.identifier.RegistrationNumber;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.report.Submission;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The request that a picked candidate's own case starts from. */
final class PickedRequest {

    private PickedRequest() {}

    /** Refuses a candidate whose case could only ask the same question again. */
    static Submission of(Company picked, Report ambiguous) {
        Submission request = request(picked, ambiguous.request());
        if (picked.number().isEmpty() && request.lei() == null) {
            throw new InvalidInput("candidate", "This candidate has no number by which to look it up.");
        } else if (!isUnique(picked)
                && request.lei() == null
                && ambiguous.candidates().stream()
                                .filter(other ->
                                        request(other, ambiguous.request()).equals(request))
                                .count()
                        > 1) {
            throw new InvalidInput(
                    "candidate",
                    "Another candidate has the same name and number. Start a new case with the number and its court, or with the LEI.");
        }
        return request;
    }

    private static Submission request(Company picked, Submission asked) {
        Optional<String> lei = Optional.ofNullable(picked.lei())
                .filter(needed -> !isUnique(picked))
                .flatMap(text -> InvalidInput.ifValid(() -> Lei.parse(text)))
                .map(Lei::toString);
        // Without a unique number the company is searched for again, and only its own name is sure to find it.
        String name = asked.name() != null && isUnique(picked) && !CompanyName.conflicts(asked.name(), picked.names())
                ? asked.name()
                : picked.name();
        List<Submission.@Nullable DeclaredParty> parties = new ArrayList<>();
        if (asked.parties() != null) {
            parties.addAll(asked.parties());
        }
        // The person has seen both names, so their difference is no finding. The one that was asked for is still
        // screened.
        if (asked.name() != null && !Words.key(asked.name()).equals(Words.key(Objects.toString(name, "")))) {
            parties.add(Submission.DeclaredParty.company(asked.name(), "Name that was asked for"));
        }
        return new Submission(
                picked.country(),
                picked.number().map(RegistrationNumber::toString).orElse(null),
                name,
                asked.vatNumber(),
                Optional.ofNullable(asked.lei()).or(() -> lei).orElse(null),
                asked.reference(),
                asked.linkedinUrl(),
                parties);
    }

    private static boolean isUnique(Company candidate) {
        return candidate.number().filter(RegistrationNumber::isUnique).isPresent();
    }
}
