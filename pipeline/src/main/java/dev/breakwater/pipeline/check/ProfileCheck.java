package dev.breakwater.pipeline.check;

import static java.util.stream.Collectors.joining;

import dev.breakwater.api.fact.Profile;
import dev.breakwater.api.identifier.LinkedinUrl;
import dev.breakwater.api.name.CompanyName;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.RecordFinding;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Result;
import dev.breakwater.pipeline.ask.Inquiry;
import dev.breakwater.pipeline.judge.Shortfall;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds the LinkedIn page that the caller gave against the company. */
public final class ProfileCheck {
    private ProfileCheck() {}

    public static Assessment run(@Nullable LinkedinUrl page, Identity identity, Inquiry ask) {
        var check = new Assessment(CheckId.PROFILE);
        if (page == null) {
            check.notApplicable("No LinkedIn page was given.");
            return check;
        }
        Attempt<Profile> attempt = ask.profile(page);
        check.tried(attempt);
        switch (attempt.result()) {
            case Result.Failed<Profile> failed ->
                check.gap(Shortfall.of(Gap.Kind.PAGE_UNREAD).leftBy(List.of(attempt)));
            case Result.NotFound<Profile> dead -> {
                check.answeredBy(attempt);
                check.flag(
                        RecordFinding.Concern.DEAD_PAGE, page, attempt, "The page %s does not exist.".formatted(page));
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
            check.gap(Shortfall.of(Gap.Kind.PAGE_NOT_COMPARED)
                    .following(identity.assessment().gaps()));
            return;
        }
        check.examined(attempt);
        if (CompanyName.conflicts(profile.name(), identity.company().names())) {
            check.flag(
                    RecordFinding.Concern.OTHERS_PAGE,
                    profile.name(),
                    attempt,
                    "The LinkedIn page is that of %s.".formatted(profile.name()));
        }
    }
}
