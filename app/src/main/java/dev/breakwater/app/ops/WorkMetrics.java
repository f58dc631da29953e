package dev.breakwater.app.ops;

import static dev.breakwater.app.ops.SourceMetrics.named;
import static java.util.Objects.requireNonNull;

import dev.breakwater.api.report.Check;
import dev.breakwater.api.report.CheckId;
import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.app.cases.Admission;
import dev.breakwater.app.cases.Backlog;
import dev.breakwater.app.cases.Healing;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.support.StoreUnavailable;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.eclipse.microprofile.metrics.Counter;
import org.eclipse.microprofile.metrics.MetricRegistry;
import org.eclipse.microprofile.metrics.Tag;

/** The series about investigations: how they end, how often they fall back, and what is still open. */
@ApplicationScoped
public class WorkMetrics {
    private static final List<CheckId> WITH_TIERS =
            List.of(CheckId.IDENTITY, CheckId.PARTIES, CheckId.SANCTIONS, CheckId.MEDIA);

    private final Map<Recommendation, Counter> investigations = new EnumMap<>(Recommendation.class);
    private final Map<CheckId, Counter> fallbacks = new EnumMap<>(CheckId.class);

    @Inject
    WorkMetrics(MetricRegistry metrics) {
        for (Recommendation recommendation : Recommendation.values()) {
            investigations.put(
                    recommendation,
                    metrics.counter(
                            named("investigations", "First reports and reruns"),
                            new Tag("recommendation", recommendation.name())));
        }
        for (CheckId check : WITH_TIERS) {
            fallbacks.put(
                    check,
                    metrics.counter(
                            named("fallbacks", "Checks that a lower tier answered because a higher one could not"),
                            new Tag("check", check.toString())));
        }
    }

    public void count(Report report) {
        requireNonNull(investigations.get(report.recommendation())).inc();
        fallbacks.forEach((id, counter) -> {
            Check check = requireNonNull(report.checks().get(id));
            // A tier that has no key was never a choice.
            if (check.source() != null
                    && check.attempts().stream()
                            .anyMatch(attempt -> attempt.cause() != null
                                    && attempt.outcome() != Outcome.NOT_CONFIGURED
                                    && !attempt.source().equals(check.source()))) {
                counter.inc();
            }
        });
    }

    void registerGauges(
            @Observes @Initialized(ApplicationScoped.class) Object beforeListening,
            MetricRegistry metrics,
            Backlog backlog,
            Admission admission,
            Database database,
            Clock clock) {
        for (Healing healing : EnumSet.complementOf(EnumSet.of(Healing.NONE))) {
            var state = new Tag("healing", healing.name());
            metrics.gauge(
                    named("open.gaps", "Gaps that a source could still close"),
                    fromStore(() -> backlog.gaps(healing).count()),
                    state);
            metrics.gauge(
                    named("oldest.open.gap.age.seconds", "The age of the oldest case with such a gap"),
                    fromStore(() -> backlog.gaps(healing)
                            .oldest()
                            .map(began ->
                                    Duration.between(began, clock.instant()).toSeconds())
                            .orElse(0L)),
                    state);
        }
        Map.<String, LongSupplier>of(
                        "accepted", backlog::accepted, "healing", backlog::healing, "webhook", backlog::webhooks)
                .forEach((kind, count) -> metrics.gauge(
                        named("waiting.work", "Cases or messages that wait in the store"),
                        fromStore(count),
                        new Tag("kind", kind)));
        metrics.gauge(
                named("running.investigations", "Investigations that a caller is waiting for"), admission::running);

        metrics.gauge(named("store.writable", "1 while reports can be stored"), () -> database.isWritable() ? 1 : 0);
    }

    /** A broken store must not take the breakers' series down with it. */
    private static Supplier<Double> fromStore(LongSupplier query) {
        return () -> {
            try {
                return (double) query.getAsLong();
            } catch (StoreUnavailable unknown) {
                return Double.NaN;
            }
        };
    }
}
