package dev.breakwater.pipeline;

import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.Screening;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Finding;
import dev.breakwater.api.source.Attempt;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Supplier;

/** The sanctions and PEP checks, which share each request. */
final class ScreeningCheck {
    /** Each name is a billed query, so a runaway list must not be sent whole. */
    private static final int MOST_SUBJECTS = 1000;

    private final Questions ask;
    private final Map<Subject, Supplier<Attempt<Screening>>> started = new LinkedHashMap<>();
    private int overCap;

    ScreeningCheck(Questions ask) {
        this.ask = ask;
    }

    /** Returns at once. */
    synchronized void start(List<Subject> subjects) {
        List<Subject> within =
                subjects.stream().limit(MOST_SUBJECTS - started.size()).toList();
        overCap += subjects.size() - within.size();
        Function<Subject, Attempt<Screening>> results = ask.screen(within);
        within.forEach(subject -> started.put(subject, () -> results.apply(subject)));
    }

    /** Waits for the results. {@code isProof} says whether a hit has one of a subject's unique identifiers. */
    List<Assessment> finish(BiPredicate<Subject, Hit> isProof) {
        var sanctions = new Assessment(CheckId.SANCTIONS);
        var pep = new Assessment(CheckId.PEP);
        List<Assessment> both = List.of(sanctions, pep);
        List<Attempt<?>> failed = new ArrayList<>();
        started.forEach((subject, result) -> {
            Attempt<Screening> attempt = result.get();
            both.forEach(check -> check.tried(attempt));
            attempt.value()
                    .ifPresentOrElse(
                            screening -> {
                                both.forEach(check -> cover(check, subject, attempt, screening));
                                screening
                                        .hits()
                                        .forEach(hit -> flag(
                                                sanctions, pep, subject, attempt, hit, isProof.test(subject, hit)));
                            },
                            () -> failed.add(attempt));
        });
        for (Assessment check : both) {
            if (!failed.isEmpty()) {
                check.unanswered("%d of %d names were not screened.".formatted(failed.size(), started.size()), failed);
            }
            if (overCap > 0) {
                check.gap(
                        "%d names are over the limit of %d, and were not screened.".formatted(overCap, MOST_SUBJECTS),
                        "Screen them by hand.");
            }
        }
        return both;
    }

    private static void cover(Assessment check, Subject subject, Attempt<?> attempt, Screening screening) {
        check.answeredBy(attempt);
        if (screening.shortfall() == null) {
            check.examined(attempt, subject.names());
        } else {
            check.gap(
                    "%s was screened only in part: %s.".formatted(subject.name(), screening.shortfall()),
                    "Screen this name by hand.");
        }
    }

    private static void flag(
            Assessment sanctions, Assessment pep, Subject subject, Attempt<?> attempt, Hit hit, boolean proven) {
        String match = subject.name() + " matches " + hit.name();
        if (hit.risks().contains(Hit.Risk.SANCTIONED)) {
            sanctions.flag(
                    proven ? Finding.Kind.SANCTIONS_CONFIRMED : Finding.Kind.SANCTIONS_MATCH,
                    attempt,
                    match + ", who is sanctioned. "
                            + (proven ? "A unique identifier confirms it." : "No unique identifier confirms it."),
                    subject.names(),
                    hit,
                    null);
        } else if (hit.risks().contains(Hit.Risk.WATCHLISTED)) {
            sanctions.flag(
                    Finding.Kind.WATCHLIST_MATCH,
                    attempt,
                    match + ", who is not sanctioned but is listed as " + String.join(", ", hit.topics()) + ".",
                    subject.names(),
                    hit,
                    null);
        }
        if (hit.risks().contains(Hit.Risk.POLITICAL)) {
            pep.flag(
                    Finding.Kind.PEP_MATCH,
                    attempt,
                    match + ", who is politically exposed or close to someone who is.",
                    subject.names(),
                    hit,
                    null);
        }
    }
}
