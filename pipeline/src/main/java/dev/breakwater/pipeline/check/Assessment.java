package dev.breakwater.pipeline.check;

import static java.util.Objects.requireNonNullElse;

import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.report.RecordFinding;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Result;
import dev.breakwater.pipeline.judge.Draft;
import dev.breakwater.pipeline.judge.Findings;
import dev.breakwater.pipeline.judge.GapWording;
import dev.breakwater.pipeline.judge.SearchDone;
import dev.breakwater.pipeline.judge.Shortfall;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects what one check learns. The judge derives its status from that. */
public final class Assessment {
    private final CheckId id;
    private final Set<Check.AttemptSummary> attempts = new LinkedHashSet<>();
    private final List<Finding> findings = new ArrayList<>();
    private final Set<Shortfall> gaps = new LinkedHashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final List<SearchDone> searches = new ArrayList<>();
    private int lowestTier;
    private @Nullable String source;
    private @Nullable String notApplicable;

    public Assessment(CheckId id) {
        this.id = id;
    }

    public CheckId id() {
        return id;
    }

    public void tried(Attempt<?> attempt) {
        attempts.add(Check.AttemptSummary.of(attempt));
    }

    void answeredBy(Attempt<?> attempt) {
        answeredBy(attempt, 1);
    }

    /** Where subjects were answered by different tiers, the lowest is named. */
    public void answeredBy(Attempt<?> attempt, int tier) {
        if (tier >= lowestTier) {
            lowestTier = tier;
            source = attempt.source();
        }
    }

    public void searched(SearchDone search) {
        searches.add(search);
    }

    /** The source has looked at everything that it could flag in this check, so its earlier findings are replaced. */
    void examined(Attempt<?> attempt) {
        searched(new SearchDone.OfRecord(
                Set.of(attempt.source()), attempt.at(), EnumSet.allOf(RecordFinding.Concern.class)));
    }

    public void note(String note) {
        notes.add(note);
    }

    void notApplicable(String reason) {
        notApplicable = reason;
    }

    public void flag(Finding finding) {
        findings.add(finding);
    }

    void flag(RecordFinding.Concern concern, @Nullable Object about, Attempt<?> attempt, String summary) {
        flag(Findings.onRecord(concern, Objects.toString(about, null), attempt, summary));
    }

    boolean hasFlagged(RecordFinding.Concern concern) {
        return findings.stream()
                .anyMatch(finding -> finding instanceof RecordFinding entry && entry.concern() == concern);
    }

    public void gap(Shortfall gap) {
        gaps.add(gap);
    }

    public List<Shortfall> gaps() {
        return List.copyOf(gaps);
    }

    /** What this check cannot know because of those gaps in other checks, if there are any. */
    public void inherit(Gap.Kind kind, List<Shortfall> roots) {
        if (!roots.isEmpty()) {
            gap(Shortfall.of(kind).following(roots));
        }
    }

    /** The last tier. It gives facts and names to screen, and never closes the gap. */
    void usedStored(Gap.Kind kind, Report stored, List<? extends Attempt<?>> failures, Instant now) {
        tried(new Attempt<>(EarlierReports.ID, EarlierReports.ID, Result.answered(stored), now, false, 0, null));
        Check then = stored.check(id).orElseThrow();
        Instant at = requireNonNullElse(then.asOf(), stored.createdAt());
        Duration age = Duration.between(at, now);
        gap(Shortfall.of(
                        kind,
                        String.valueOf(then.source()),
                        at.truncatedTo(ChronoUnit.SECONDS),
                        age.toHours(),
                        age.toMinutesPart(),
                        stored.id())
                .following(List.of(Shortfall.of(kind).leftBy(failures))));
    }

    /** {@code givenUp} are the breakers whose failures this case no longer retries. */
    public Draft.Learned learned(boolean required, Set<String> givenUp) {
        return new Draft.Learned(
                source,
                notApplicable,
                List.copyOf(notes),
                List.copyOf(attempts),
                List.copyOf(findings),
                List.copyOf(searches),
                gaps.stream()
                        .map(gap -> GapWording.word(id, required, gap, givenUp))
                        .toList());
    }
}
