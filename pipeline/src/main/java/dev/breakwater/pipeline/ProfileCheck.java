package dev.breakwater.pipeline;

import static java.util.stream.Collectors.joining;

import dev.breakwater.api.fact.Profile;
import dev.breakwater.api.identifier.LinkedinUrl;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Result;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds the LinkedIn page that the caller gave against the company. */
final class ProfileCheck {
    private ProfileCheck() {}

    static Assessment run(@Nullable LinkedinUrl page, Identity identity, Questions ask) {
        var check = new Assessment(CheckId.PROFILE);
        if (page == null) {
            check.notApplicable("No LinkedIn page was given.");
            return check;
        }
        Attempt<Profile> attempt = ask.profile(page);
        check.tried(attempt);
        switch (attempt.result()) {
            case Result.Failed<Profile> failed -> check.unanswered("The LinkedIn page was not read.", List.of(attempt));
            case Result.NotFound<Profile> dead -> {
                check.answeredBy(attempt);
                check.flag(Finding.Kind.NOT_REGISTERED, attempt, "The page %s does not exist.".formatted(page));
            }
            case Result.Answered<Profile>(Profile profile) -> assess(check, attempt, profile, identity);
        }
        return check;
    }

    private static void assess(Assessment check, Attempt<?> attempt, Profile profile, Identity identity) {
        check.answeredBy(attempt);
        check.note(Stream.of(
                        Optional.of("The page is named " + profile.name()),
                        Optional.ofNullable(profile.headquarters()).map("based in "::concat),
                        Optional.ofNullable(profile.founded()).map("founded in "::concat),
                        Optional.ofNullable(profile.size()),
                        Optional.ofNullable(profile.website()))
                .flatMap(Optional::stream)
                .collect(joining(", ", "", ".")));
        if (!identity.hasLegalName()) {
            check.gap(
                    "The page cannot be compared with the company, whose legal name is unknown.",
                    "Establish the company's identity.");
            return;
        }
        check.examined(attempt, List.of());
        if (CompanyName.conflicts(profile.name(), identity.company().names())) {
            check.flag(Finding.Kind.MISMATCH, attempt, "The LinkedIn page is that of %s.".formatted(profile.name()));
        }
    }
}
