package dev.breakwater.app.cases;

import static java.util.Objects.requireNonNull;

import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.HeldLists;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.app.support.Series;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.metrics.Counter;
import org.eclipse.microprofile.metrics.MetricRegistry;
import org.eclipse.microprofile.metrics.Tag;

/** Counts how first reports and reruns end, and how often they fall back. */
@ApplicationScoped
class CaseMetrics {
    private static final List<CheckId> WITH_TIERS =
            List.of(CheckId.IDENTITY, CheckId.PARTIES, CheckId.SANCTIONS, CheckId.MEDIA);

    private final Map<Recommendation, Counter> investigations = new EnumMap<>(Recommendation.class);
    private final Map<CheckId, Counter> fallbacks = new EnumMap<>(CheckId.class);

    @Inject
    CaseMetrics(MetricRegistry metrics) {
        for (Recommendation recommendation : Recommendation.values()) {
            investigations.put(
                    recommendation,
                    metrics.counter(
                            Series.named("investigations", "First reports and reruns"),
                            new Tag("recommendation", recommendation.name())));
        }
        for (CheckId check : WITH_TIERS) {
            fallbacks.put(
                    check,
                    metrics.counter(
                            Series.named(
                                    "fallbacks", "Checks that a lower tier answered because a higher one could not"),
                            new Tag("check", check.toString())));
        }
    }

    /** So that the series are there from the first scrape. */
    void register(@Observes @Initialized(ApplicationScoped.class) Object beforeListening) {}

    void count(Report report) {
        requireNonNull(investigations.get(report.recommendation())).inc();
        fallbacks.forEach(
                (id, counter) -> report.check(id).filter(CaseMetrics::fellBack).ifPresent(check -> counter.inc()));
    }

    /** A tier that has no key was never a choice, and the lists are no tier above anything. */
    private static boolean fellBack(Check check) {
        return check.source() != null
                && check.attempts().stream()
                        .anyMatch(attempt -> attempt.cause() != null
                                && attempt.outcome() != Outcome.NOT_CONFIGURED
                                && !attempt.source().equals(HeldLists.ID)
                                && !attempt.source().equals(check.source()));
    }
}
