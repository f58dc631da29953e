package dev.breakwater.clients.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.Screening;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Evidence;
import dev.breakwater.api.source.Result;
import dev.breakwater.api.source.SanctionsLists;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.http.WireJson;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/** Screens against every enabled list. A hit counts however old its list is; a clean result needs them all fresh. */
public final class LocalLists implements SanctionsLists, AutoCloseable {
    /** An older list no longer clears a name. */
    public static final Duration FRESH = Duration.ofHours(24);

    private final List<ListKeeper> keepers;
    private final List<Thread> threads;
    private final Clock clock;

    /** Which lists are used, where each comes from, and how often. */
    public record Setup(SequencedMap<OfficialList, URI> urls, Duration refresh) {}

    /** What a result rests on. The files themselves are named by their hashes. */
    private record Basis(List<LoadedList.Identity> lists, List<Hit> hits) {}

    /** Loads and downloads in the background, from now until it is closed. */
    public LocalLists(Setup setup, Path folder, CircuitRegistry circuits, Clock clock) {
        this.clock = clock;
        this.keepers = setup.urls.entrySet().stream()
                .map(list -> new ListKeeper(
                        list.getKey(),
                        list.getValue(),
                        folder,
                        circuits.circuit(ListsClient.class, list.getKey().id()),
                        clock))
                .toList();
        this.threads = keepers.stream()
                .map(keeper -> Thread.startVirtualThread(() -> keeper.keep(setup.refresh)))
                .toList();
    }

    @Override
    public String id() {
        return "lists";
    }

    @Override
    public boolean isEnabled() {
        return !keepers.isEmpty();
    }

    public List<ListKeeper> keepers() {
        return keepers;
    }

    @Override
    public Attempt<Screening> screen(Subject subject) {
        Instant now = clock.instant();
        var query = LoadedList.Query.of(subject);
        List<Hit> hits = new ArrayList<>();
        List<ListKeeper.Edition> used = new ArrayList<>();
        List<String> awaited = new ArrayList<>();
        for (ListKeeper keeper : keepers) {
            ListKeeper.Edition edition = keeper.edition().orElse(null);
            if (edition == null) {
                awaited.add("the " + keeper.list().label() + " is not loaded");
                continue;
            }
            used.add(edition);
            hits.addAll(edition.content().hits(query));
            if (edition.fetchedAt().isBefore(now.minus(FRESH))) {
                awaited.add("the " + keeper.list().label() + " was last fetched over 24 hours ago");
            } else if (edition.fetchedAt().isAfter(now.plus(FRESH))) {
                awaited.add("the " + keeper.list().label() + " is dated in the future, so its age is unknown");
            }
        }
        List<LoadedList.Identity> editions =
                used.stream().map(edition -> edition.content().identity).toList();
        hits.sort(Comparator.comparingDouble(Hit::score)
                .reversed()
                .thenComparing(Hit::list)
                .thenComparing(Hit::entryId));
        return new Attempt<>(
                id(),
                id(),
                Result.answered(new Screening(
                        hits,
                        joined(query.names().stream()
                                .flatMap(name -> name.name().shortfall().stream())
                                .distinct()
                                .toList()),
                        joined(awaited),
                        used.stream().map(ListKeeper.Edition::note).toList(),
                        editions.stream().map(LoadedList.Identity::list).toList())),
                now,
                true,
                Duration.between(now, clock.instant()).toMillis(),
                Evidence.of(
                        "Local screening\n" + new String(WireJson.bytes(subject), UTF_8),
                        200,
                        WireJson.bytes(new Basis(editions, hits))));
    }

    @Override
    public void close() {
        threads.forEach(Thread::interrupt);
    }

    private static @Nullable String joined(List<String> causes) {
        return causes.isEmpty() ? null : String.join(", ", causes);
    }
}
