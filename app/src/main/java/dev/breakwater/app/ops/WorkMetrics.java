package dev.breakwater.app.ops;

import static dev.breakwater.app.support.Series.named;

import dev.breakwater.app.cases.Admission;
import dev.breakwater.app.cases.Backlog;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.support.StoreUnavailable;
import dev.breakwater.pipeline.heal.Healing;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.Initialized;
import jakarta.enterprise.event.Observes;
import java.time.Clock;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.eclipse.microprofile.metrics.MetricRegistry;
import org.eclipse.microprofile.metrics.Tag;

/** The series about the work that is still open. */
@ApplicationScoped
public class WorkMetrics {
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

        metrics.gauge(
                named("store.damaged", "1 once the database's file is known to be damaged"),
                () -> database.isDamaged() ? 1 : 0);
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
