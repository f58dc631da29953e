package dev.breakwater.pipeline.screening;

import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.Screening;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Gap;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.Result;
import dev.breakwater.pipeline.check.Assessment;
import dev.breakwater.pipeline.judge.Findings;
import dev.breakwater.pipeline.judge.SearchDone;
import dev.breakwater.pipeline.judge.Shortfall;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The sanctions check or the PEP check. Its hits are those of all screeners together, and a subject is covered once
 * any screener that covers the risk has answered in full.
 *
 * @param covered the risk that must be covered for the check to pass
 * @param flagged the risks of the hits that belong to this check
 */
public record ScreeningCheck(CheckId id, Hit.Risk covered, Set<Hit.Risk> flagged) {
    public static final ScreeningCheck SANCTIONS = new ScreeningCheck(
            CheckId.SANCTIONS, Hit.Risk.SANCTIONED, Set.of(Hit.Risk.SANCTIONED, Hit.Risk.WATCHLISTED));
    public static final ScreeningCheck PEP =
            new ScreeningCheck(CheckId.PEP, Hit.Risk.POLITICAL, Set.of(Hit.Risk.POLITICAL));

    public Assessment assess(List<ScreeningRun.Screened> subjects, List<PartySubject> overLimit) {
        var check = new Assessment(id);
        Map<PartySubject, List<Attempt<Screening>>> uncovered = new LinkedHashMap<>();
        for (ScreeningRun.Screened screened : subjects) {
            screened.answers().forEach(answer -> flagHits(check, screened.who(), answer.attempt()));
            screened.earlier().forEach(attempt -> flagHits(check, screened.who(), attempt));
            List<Attempt<Screening>> covering = screened.answers().stream()
                    .filter(answer -> answer.screener().covers().contains(covered))
                    .map(ScreeningRun.Answer::attempt)
                    .toList();
            if (!cover(check, screened.who().subject(), covering)) {
                uncovered.put(screened.who(), covering);
            }
        }
        if (!uncovered.isEmpty()) {
            check.gap(Shortfall.of(
                            Gap.Kind.NOT_SCREENED,
                            uncovered.size(),
                            subjects.size(),
                            PartySubject.namesOf(uncovered.keySet()))
                    .leftBy(uncovered.values().stream()
                            .flatMap(List::stream)
                            .map(ScreeningCheck::asAwaited)
                            .toList()));
        }
        if (!overLimit.isEmpty()) {
            check.gap(Shortfall.of(
                    Gap.Kind.OVER_SCREENING_LIMIT,
                    overLimit.size(),
                    ScreeningRun.MOST_SUBJECTS,
                    PartySubject.namesOf(overLimit)));
        }
        return check;
    }

    private void flagHits(Assessment check, PartySubject who, Attempt<Screening> attempt) {
        for (Hit hit : attempt.value().map(Screening::hits).orElse(List.of())) {
            if (!Collections.disjoint(hit.risks(), flagged)) {
                check.flag(Findings.onList(id, who.party(), who.subject().names(), attempt, hit));
            }
        }
    }

    /** False if the subject must wait for a screener that has failed. */
    private static boolean cover(Assessment check, Subject subject, List<Attempt<Screening>> attempts) {
        boolean isCovered = false;
        for (int tier = 1; tier <= attempts.size(); tier++) {
            Attempt<Screening> attempt = attempts.get(tier - 1);
            check.tried(asAwaited(attempt));
            if (attempt.result() instanceof Result.Answered<Screening>(Screening screening)) {
                screening.notes().forEach(check::note);
                if (!isCovered
                        && (screening.awaited() == null || !screening.hits().isEmpty())) {
                    check.answeredBy(attempt, tier);
                }
                if (screening.isComplete()) {
                    check.searched(
                            new SearchDone.OfLists(attempt.source(), attempt.at(), subject, screening.editions()));
                    isCovered = true;
                }
            }
        }
        if (isCovered) {
            return true;
        }
        attempts.stream()
                .flatMap(attempt -> attempt.value().map(Screening::shortfall).stream())
                .forEach(why -> check.gap(Shortfall.of(Gap.Kind.SCREENED_IN_PART, subject.name(), why)
                        .about(subject.name())));
        return !attempts.isEmpty()
                && attempts.stream()
                        .map(ScreeningCheck::asAwaited)
                        .allMatch(attempt -> attempt.value().isPresent());
    }

    /** A search while a list is missing or stale shows as a failure, so that it is made again. Its hits count anyway. */
    private static Attempt<Screening> asAwaited(Attempt<Screening> attempt) {
        return attempt.value()
                .map(Screening::awaited)
                .map(cause -> attempt.<Screening>with(Result.failed(Outcome.UNAVAILABLE, cause)))
                .orElse(attempt);
    }
}
