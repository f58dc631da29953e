package dev.breakwater.app.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.breakwater.api.report.Recommendation;
import dev.breakwater.api.report.Report;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.app.cases.ReportStore;
import dev.breakwater.app.jobs.Job;
import dev.breakwater.app.jobs.JobHandler;
import dev.breakwater.app.jobs.JobStore;
import dev.breakwater.app.jobs.UnderWay;
import dev.breakwater.app.settings.Settings;
import dev.breakwater.app.support.Json;
import dev.breakwater.clients.guard.BreakerState;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.SourceStatus;
import dev.breakwater.clients.webhook.Webhook;
import dev.breakwater.pipeline.heal.HealingPolicy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.faulttolerance.exceptions.CircuitBreakerOpenException;
import org.jspecify.annotations.Nullable;

/** Announces each version at least once. Messages can arrive out of order. */
@ApplicationScoped
class WebhookSender implements JobHandler {
    private static final int AT_ONCE = 8;

    private final @Nullable Webhook webhook;
    private final JobStore jobs;
    private final ReportStore reports;
    private final HealingPolicy policy;
    private final Clock clock;

    /** It holds no name: the receiver fetches the report if it wants it. */
    private record Message(String type, Instant timestamp, Data data) {}

    private record Data(
            String id,
            int version,
            boolean sandbox,
            @Nullable String reference,
            Recommendation recommendation,
            boolean complete) {}

    @Inject
    WebhookSender(CircuitRegistry circuits, JobStore jobs, ReportStore reports, Settings settings, Clock clock) {
        this.webhook = settings.hasWebhook() ? new Webhook(circuits, clock) : null;
        this.jobs = jobs;
        this.reports = reports;
        this.policy = settings.healing();
        this.clock = clock;
    }

    @Override
    public Job.Kind kind() {
        return Job.Kind.WEBHOOK;
    }

    /** While no webhook is set, earlier messages are kept for the day that one is. */
    @Override
    public List<Job> pick(UnderWay underWay) {
        SourceStatus receiver = webhook == null ? null : webhook.status();
        if (receiver == null || !receiver.takesCalls()) {
            return List.of();
        }
        Instant now = clock.instant();
        return underWay.fill(
                receiver.state() == BreakerState.CLOSED && receiver.unanswered() == 0 ? AT_ONCE : 1,
                limit -> jobs.dueForRetry(kind(), "", Job.Awaits.TURN, now, now, limit));
    }

    @Override
    public void run(Job job) {
        reports.version(job.requiredCase(), (int) job.number()).ifPresent(report -> deliver(job, report));
    }

    private void deliver(Job job, Report report) {
        var data = new Data(
                report.id(),
                report.version(),
                report.sandbox(),
                report.reference(),
                report.recommendation(),
                report.complete());
        String body =
                new String(Json.write(new Message("investigation.version.created", report.createdAt(), data)), UTF_8);
        try {
            Attempt<Boolean> attempt = requireNonNull(webhook, "The nodes differ in breakwater.webhook.url")
                    .deliver("msg_" + report.id() + "_" + report.version(), body);
            if (attempt.value().isPresent()) {
                jobs.remove(job);
            } else if (attempt.sent()) {
                jobs.failed(job, clock.instant(), clock.instant().plus(policy.backOff(job.tries() + 1)));
            }
        } catch (CircuitBreakerOpenException open) {
            // That was no try. The message is still due when the breaker admits its probe.
        }
    }
}
