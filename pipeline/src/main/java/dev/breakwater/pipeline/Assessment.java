package dev.breakwater.pipeline;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.breakwater.api.fact.Articles;
import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.name.Words;
import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Result;
import dev.breakwater.api.source.StoredAnswers;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects what one check learns. Its status follows from that and is never set, so no check can pass by default. */
final class Assessment {
    static final String AFTER_RECOVERY = "Breakwater tries again by itself when the source recovers.";

    /** Keeps a report readable when hundreds of names fail for the same reason. */
    private static final int MOST_CAUSES = 6;

    private record Shortfall(String reason, String nextStep) {}

    /** What a source was asked about and answered in full. {@code lists} is absent where it names none. */
    private record Look(
            String source,
            Instant at,
            List<String> nameKeys,
            List<String> details,
            @Nullable List<String> lists) {
        boolean couldRaise(Finding finding) {
            // Passes can overlap, so the answer that is saved last may be older than the finding.
            return source.equals(finding.source())
                    && !at.isBefore(finding.at())
                    && (lists == null
                            || finding.hit() == null
                            || lists.contains(finding.hit().list()));
        }

        /** Another party's birth date does not count. */
        boolean had(String detail, List<String> names) {
            return details.contains(detail)
                    && (!detail.equals(Subject.BIRTH_DATE) || !Collections.disjoint(nameKeys, names));
        }
    }

    private final CheckId id;
    private final Set<Check.AttemptSummary> attempts = new LinkedHashSet<>();
    private final List<Finding> findings = new ArrayList<>();
    private final Set<Shortfall> gaps = new LinkedHashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final List<Look> looks = new ArrayList<>();
    private int lowestTier;
    private @Nullable String source;
    private @Nullable String notApplicable;

    Assessment(CheckId id) {
        this.id = id;
    }

    CheckId id() {
        return id;
    }

    void tried(Attempt<?> attempt) {
        attempts.add(Check.AttemptSummary.of(attempt));
    }

    void answeredBy(Attempt<?> attempt) {
        answeredBy(attempt, 1);
    }

    /** Where subjects were answered by different tiers, the lowest is named. */
    void answeredBy(Attempt<?> attempt, int tier) {
        if (tier >= lowestTier) {
            lowestTier = tier;
            source = attempt.source();
        }
    }

    /** The source looked at everything that it could flag under these names, so its earlier findings are replaced. */
    void examined(Attempt<?> attempt, List<String> names) {
        examined(attempt, names, List.of(), null);
    }

    /** The same for a screening, which also goes by a subject's details, and may say which lists it searched. */
    void examined(Attempt<?> attempt, List<String> names, List<String> details, @Nullable List<String> lists) {
        looks.add(new Look(
                attempt.source(), attempt.at(), names.stream().map(Words::key).toList(), details, lists));
    }

    void note(String note) {
        notes.add(note);
    }

    void notApplicable(String reason) {
        notApplicable = reason;
    }

    void flag(Finding.Kind kind, Attempt<?> attempt, String summary) {
        flag(kind, attempt, summary, List.of(), null, null);
    }

    void flag(
            Finding.Kind kind,
            Attempt<?> attempt,
            String summary,
            List<String> names,
            @Nullable Hit hit,
            Articles.@Nullable Article article) {
        add(new Finding(
                id,
                kind,
                names.isEmpty() ? null : names.getFirst(),
                names,
                summary,
                attempt.source(),
                attempt.at(),
                Check.AttemptSummary.of(attempt).evidence(),
                hit,
                article,
                null,
                null));
    }

    void gap(String reason, String nextStep) {
        gaps.add(new Shortfall(reason, nextStep));
    }

    /** A gap that these attempts left, with what each source did and what would help. */
    void unanswered(String what, List<? extends Attempt<?>> tried) {
        Stream<String> causes = tried.stream()
                .filter(attempt -> attempt.value().isEmpty())
                .map(attempt ->
                        attempt.source() + ": " + attempt.failure().orElse("it does not know the company") + ".")
                .distinct()
                .limit(MOST_CAUSES);
        String steps = tried.stream()
                .flatMap(attempt -> nextStep(attempt).stream())
                .distinct()
                .collect(joining(" "));
        gap(
                Stream.concat(Stream.of(what), causes).collect(joining(" ")),
                steps.isEmpty() ? "Check this by hand." : steps);
    }

    /** The last tier. It gives facts and names to screen, and never closes the gap. */
    void usedStored(StoredAnswers.Stored<?> stored, String what, Instant now) {
        tried(new Attempt<>(StoredAnswers.ID, StoredAnswers.ID, Result.answered(stored), now, false, 0, null));
        Duration age = Duration.between(stored.at(), now);
        gap(
                "%s from the answer that %s gave on %s, %d h %d min ago, in investigation %s."
                        .formatted(
                                what,
                                stored.source(),
                                stored.at().truncatedTo(ChronoUnit.SECONDS),
                                age.toHours(),
                                age.toMinutesPart(),
                                stored.investigation()),
                "Treat stored facts as unconfirmed.");
    }

    /** What this check cannot know because {@code other} has a gap. */
    void inherit(Assessment other, String reason) {
        if (!other.gaps.isEmpty()) {
            gap(reason, "Close the gap in the " + other.id + " check.");
        }
    }

    /** Missing evidence never lowers risk: an earlier finding stays until its own source has looked again. */
    void keepUncleared(List<Finding> earlier) {
        for (Finding finding : earlier) {
            if (finding.check() == id
                    && (!wasLookedAtAgain(finding)
                            || findings.stream().anyMatch(now -> lacksOnlyTheProofOf(finding, now)))) {
                add(finding);
            }
        }
    }

    /** Under each of its names, and with each detail that it rests on. */
    private boolean wasLookedAtAgain(Finding finding) {
        List<Look> since =
                looks.stream().filter(look -> look.couldRaise(finding)).toList();
        List<String> names = finding.names().stream().map(Words::key).toList();
        List<String> details =
                Optional.ofNullable(finding.hit()).map(Hit::restsOn).orElse(List.of());
        return !since.isEmpty()
                && names.stream().allMatch(name -> since.stream().anyMatch(look -> look.nameKeys.contains(name)))
                && details.stream().allMatch(detail -> since.stream().anyMatch(look -> look.had(detail, names)));
    }

    /** A hit by name that an LEI confirmed afterwards. The record still has it, so it is ours that is missing. */
    private static boolean lacksOnlyTheProofOf(Finding confirmed, Finding now) {
        return confirms(confirmed, now)
                && requireNonNull(now.hit())
                        .identifiers()
                        .containsAll(requireNonNull(confirmed.hit()).identifiers());
    }

    List<Finding> findings() {
        return findings;
    }

    List<Gap> gaps(boolean required) {
        return gaps.stream()
                .map(gap -> new Gap(id, required, gap.reason, gap.nextStep))
                .toList();
    }

    Check check() {
        Check.Status status;
        if (!findings.isEmpty()) {
            status = Check.Status.FLAGGED;
        } else if (!gaps.isEmpty()) {
            status = Check.Status.NOT_ASSESSED;
        } else {
            status = notApplicable == null ? Check.Status.PASSED : Check.Status.NOT_APPLICABLE;
        }
        return new Check(
                status,
                source,
                gaps.isEmpty()
                        ? notApplicable
                        : gaps.stream().map(Shortfall::reason).collect(joining(" ")),
                gaps.isEmpty()
                        ? null
                        : gaps.stream().map(Shortfall::nextStep).distinct().collect(joining(" ")),
                List.copyOf(notes),
                List.copyOf(attempts));
    }

    private void add(Finding finding) {
        if (findings.stream().noneMatch(known -> finding.repeats(known) || confirms(known, finding))) {
            findings.removeIf(known -> confirms(finding, known));
            findings.add(finding);
        }
    }

    private static boolean confirms(Finding confirmed, Finding match) {
        return confirmed.kind() == Finding.Kind.SANCTIONS_CONFIRMED
                && match.kind() == Finding.Kind.SANCTIONS_MATCH
                && confirmed.sharesGroundWith(match);
    }

    private static Optional<String> nextStep(Attempt<?> attempt) {
        String settings = "breakwater.sources." + attempt.source();
        return Optional.ofNullable(
                switch (attempt.outcome()) {
                    case ANSWERED, NOT_FOUND -> null;
                    case UNAVAILABLE, TIMED_OUT, BAD_REPLY, THROTTLED, BREAKER_OPEN, PENDING -> AFTER_RECOVERY;
                    case CREDENTIALS -> "Ask an operator to check " + settings + ".key and the account.";
                    case NOT_CONFIGURED -> "Ask an operator to set up " + settings + ".";
                    case REFUSED ->
                        Check.AttemptSummary.of(attempt).isFinalRefusal()
                                ? "Check the input, which " + attempt.source() + " does not accept."
                                : AFTER_RECOVERY;
                });
    }
}
