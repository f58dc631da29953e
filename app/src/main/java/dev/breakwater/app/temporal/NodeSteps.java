package dev.breakwater.app.temporal;

import static java.util.Objects.requireNonNull;

import dev.breakwater.app.healing.Healer;
import dev.breakwater.app.jobs.AcceptedWork;
import dev.breakwater.app.support.Logs;
import dev.breakwater.app.support.StoreUnavailable;
import dev.breakwater.app.webhook.WebhookSender;
import io.temporal.activity.Activity;
import io.temporal.failure.ApplicationFailure;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Runs each step with the code that a server which runs alone uses, and tells Temporal meanwhile that it is alive. */
public final class NodeSteps implements Steps {
    private static final Duration HEARTBEAT = Duration.ofSeconds(1);

    private final AcceptedWork accepted;
    private final Healer healer;
    private final @Nullable WebhookSender webhooks;
    private final Duration shift;

    public NodeSteps(AcceptedWork accepted, Healer healer, @Nullable WebhookSender webhooks, Duration shift) {
        this.accepted = accepted;
        this.healer = healer;
        this.webhooks = webhooks;
        this.shift = shift;
    }

    @Override
    public void investigateCase(String id) {
        investigate(id, accepted::runSingle);
    }

    @Override
    public void investigateRow(String id) {
        investigate(id, accepted::runRow);
    }

    @Override
    public List<String> nextRows(String batch, int most) {
        return beating("", onDuty -> accepted.nextRows(batch, most));
    }

    @Override
    public Optional<Healer.Pace> heal(String source, Healer.Pace pace) {
        return beating("", onDuty -> healer.takeShift(source, pace, onDuty));
    }

    /** A node with no webhook leaves the messages to one that has. */
    @Override
    public boolean deliverWebhooks() {
        return webhooks != null && beating("", webhooks::takeShift);
    }

    private void investigate(String id, Consumer<String> firstPass) {
        beating(id, onDuty -> {
            firstPass.accept(id);
            return true;
        });
    }

    /** The work has a thread of its own, which is never interrupted: that would count against a healthy source. */
    private <T> T beating(String investigation, Function<BooleanSupplier, T> work) {
        long start = System.nanoTime();
        var wanted = new AtomicBoolean(true);
        CompletableFuture<T> result = CompletableFuture.supplyAsync(
                () -> work.apply(() -> wanted.get() && System.nanoTime() - start < shift.toNanos()),
                Logs.threadsOf(investigation));
        try {
            while (true) {
                try {
                    return result.get(HEARTBEAT.toMillis(), TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillRunning) {
                    Activity.getExecutionContext().heartbeat(null);
                }
            }
        } catch (InterruptedException stopping) {
            throw ApplicationFailure.newFailure("The node is stopping", "NodeStopping");
        } catch (ExecutionException failed) {
            throw withoutDetails(investigation, requireNonNull(failed.getCause()));
        } finally {
            wanted.set(false);
        }
    }

    /** A message or a cause can quote a name, and would go into the history. */
    private static ApplicationFailure withoutDetails(String investigation, Throwable failure) {
        if (!(failure instanceof StoreUnavailable)) {
            Logger.getLogger(NodeSteps.class.getName())
                    .severe(() -> "A step failed " + investigation + Logs.describe(failure));
        }
        return ApplicationFailure.newFailure(
                "The node's log says more", failure.getClass().getSimpleName());
    }
}
