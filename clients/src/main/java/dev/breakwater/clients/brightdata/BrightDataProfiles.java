package dev.breakwater.clients.brightdata;

import com.fasterxml.jackson.databind.JsonNode;
import dev.breakwater.api.fact.Profile;
import dev.breakwater.api.identifier.LinkedinUrl;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.api.source.ProfileSource;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.CircuitSource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Reads a LinkedIn company page with a dataset job. Jobs are billed and can take minutes, so one that outlasts its
 * caller is remembered, and the next caller waits for it instead of starting another.
 */
@ApplicationScoped
public class BrightDataProfiles extends CircuitSource<BrightDataApi> implements ProfileSource {
    private static final String DATASET = "gd_l1vikfnt1wgvvqz95w";
    private static final List<Duration> PAUSES = Stream.of(250, 500, 1000, 2000, 2000, 2000, 2000, 2000)
            .map(Duration::ofMillis)
            .toList();
    private static final Duration FORGET_AFTER = Duration.ofHours(6);

    /** After these outcomes, the job may still be running. */
    private static final Set<Outcome> UNFINISHED =
            Set.of(Outcome.PENDING, Outcome.THROTTLED, Outcome.TIMED_OUT, Outcome.UNAVAILABLE);

    private final Clock clock;
    private final Map<LinkedinUrl, Attempt<String>> jobs = new ConcurrentHashMap<>();

    @Inject
    BrightDataProfiles(CircuitRegistry circuits, Clock clock) {
        super(circuits.circuit(BrightDataClient.class));
        this.clock = clock;
    }

    @Override
    public Attempt<Profile> profile(LinkedinUrl page) {
        jobs.values().removeIf(job -> job.at().plus(FORGET_AFTER).isBefore(clock.instant()));
        Attempt<String> job = Objects.requireNonNullElseGet(jobs.get(page), () -> trigger(page));
        if (job.value().isEmpty()) {
            return job.unanswered();
        }
        jobs.put(page, job);
        Attempt<Profile> profile = waitFor(job.value().get());
        // A BAD_REPLY without evidence was not JSON at all, so the job itself may still be running.
        boolean mayBeAlive = UNFINISHED.contains(profile.outcome())
                || (profile.outcome() == Outcome.BAD_REPLY && profile.evidence() == null);
        if (!mayBeAlive
                || profile.failure().filter(BrightDataErrors.JOB_FAILED::equals).isPresent()) {
            jobs.remove(page);
        }
        return profile;
    }

    private Attempt<String> trigger(LinkedinUrl page) {
        var job = new BrightDataApi.Job(List.of(Map.of("url", page.toString())));
        return circuit.call(
                api -> api.trigger(bearer(), DATASET, true, job),
                BrightDataWire.Triggered.class,
                BrightDataMapper::snapshotId);
    }

    private Attempt<Profile> waitFor(String snapshot) {
        Attempt<Profile> profile = poll(snapshot);
        for (int i = 0; i < PAUSES.size() && profile.outcome() == Outcome.PENDING; i++) {
            try {
                Thread.sleep(PAUSES.get(i));
            } catch (InterruptedException stopping) {
                Thread.currentThread().interrupt();
                break;
            }
            profile = poll(snapshot);
        }
        return profile;
    }

    private Attempt<Profile> poll(String snapshot) {
        Attempt<Boolean> ready = circuit.call(
                api -> api.progress(bearer(), snapshot), BrightDataWire.Progress.class, BrightDataMapper::progress);
        return ready.value().isPresent()
                ? circuit.call(
                        api -> api.snapshot(bearer(), snapshot, "json"), JsonNode.class, BrightDataMapper::profile)
                : ready.unanswered();
    }

    private String bearer() {
        return "Bearer " + circuit.key();
    }
}
