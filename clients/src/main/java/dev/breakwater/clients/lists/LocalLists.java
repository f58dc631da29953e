package dev.breakwater.clients.lists;

import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.Screening;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Evidence;
import dev.breakwater.api.source.Result;
import dev.breakwater.api.source.SanctionsLists;
import dev.breakwater.clients.guard.CircuitRegistry;
import dev.breakwater.clients.guard.WireJson;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.TreeMap;

/** Screens against every enabled list. A hit counts however old its list is; a clean result needs them all fresh. */
public final class LocalLists implements SanctionsLists, AutoCloseable {
    private static final Duration FRESH = Duration.ofHours(24);

    private final List<ListKeeper> keepers;
    private final List<Thread> threads;
    private final Clock clock;

    /** Which lists are used, where each comes from, and how often. */
    public record Setup(SequencedMap<OfficialList, URI> urls, Duration refresh) {}

    /** What a result rests on. The files themselves are named by their hashes. */
    private record Basis(List<Map<String, String>> lists, List<Hit> hits) {}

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
        List<String> notes = new ArrayList<>();
        List<String> lacking = new ArrayList<>();
        List<Map<String, String>> used = new ArrayList<>();
        for (ListKeeper keeper : keepers) {
            String name =
                    "%s list (%s)".formatted(keeper.list().title, keeper.list().id());
            keeper.edition()
                    .ifPresentOrElse(
                            edition -> {
                                LoadedList list = edition.content();
                                hits.addAll(list.hits(query));
                                notes.add("The " + name + " of " + list.published + ", fetched at "
                                        + edition.fetchedAt().truncatedTo(ChronoUnit.SECONDS) + ".");
                                used.add(new TreeMap<>(Map.of(
                                        "list", list.list.id(), "published", list.published, "sha256", list.sha256)));
                                if (edition.fetchedAt().plus(FRESH).isBefore(now)) {
                                    lacking.add("the " + name + " was last fetched over 24 hours ago");
                                }
                            },
                            () -> lacking.add("the " + name + " is not loaded"));
        }
        if (query.names().stream().anyMatch(name -> name.name().parts().isEmpty())) {
            lacking.add("a name has no letters that can be compared");
        }
        hits.sort(Comparator.comparingDouble(Hit::score)
                .reversed()
                .thenComparing(Hit::list)
                .thenComparing(Hit::entryId));
        return new Attempt<>(
                id(),
                id(),
                Result.answered(new Screening(hits, lacking.isEmpty() ? null : String.join(", ", lacking), notes)),
                now,
                true,
                Duration.between(now, clock.instant()).toMillis(),
                Evidence.of("Local screening of " + subject, 200, WireJson.bytes(new Basis(used, hits))));
    }

    @Override
    public void close() {
        threads.forEach(Thread::interrupt);
    }
}
