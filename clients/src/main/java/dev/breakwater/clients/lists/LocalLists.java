package dev.breakwater.clients.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breakwater.api.fact.Edition;
import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.Screening;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.EditionLog;
import dev.breakwater.api.source.Evidence;
import dev.breakwater.api.source.HeldLists;
import dev.breakwater.api.source.Result;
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
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Screens against every enabled list. A hit counts however old its list is; a clean result needs them all fresh. */
public final class LocalLists implements HeldLists, AutoCloseable {
    /** From this many names on, matching is worth spreading over the processors. */
    private static final int MANY_SUBJECTS = 32;

    private static final Comparator<Hit> BEST_FIRST = Comparator.comparingDouble(Hit::score)
            .reversed()
            .thenComparing(Hit::list)
            .thenComparing(Hit::entryId);

    private final List<ListKeeper> keepers;
    private final List<Thread> threads;
    private final Clock clock;

    /** Which lists are used, where each comes from, and how often. */
    public record Setup(SequencedMap<OfficialList, URI> urls, Duration refresh) {}

    /** The evidence of a search: the files, which their hashes name, and the entries that were found. */
    private record Basis(List<Searched> lists, List<Found> hits) {}

    private record Found(
            String subject,
            String list,
            String entryId,
            String name,
            double score,
            String programme,
            List<String> birthDates,
            @Nullable String reason) {}

    private record Searched(String list, String published, String sha256) {}

    /** Loads and downloads in the background, from now until it is closed. */
    public LocalLists(Setup setup, Path folder, CircuitRegistry circuits, EditionLog editions, Clock clock) {
        this.clock = clock;
        this.keepers = setup.urls.entrySet().stream()
                .map(list -> new ListKeeper(
                        list.getKey(),
                        list.getValue(),
                        folder,
                        circuits.circuit(ListsClient.class, list.getKey().id()),
                        editions,
                        clock))
                .toList();
        this.threads = keepers.stream()
                .map(keeper -> Thread.startVirtualThread(() -> keeper.keep(setup.refresh)))
                .toList();
    }

    public List<ListKeeper> keepers() {
        return keepers;
    }

    @Override
    public Set<Hit.Risk> covers() {
        return Set.of(Hit.Risk.SANCTIONED);
    }

    @Override
    public boolean isEnabled() {
        return !keepers.isEmpty();
    }

    @Override
    public List<Edition> editions() {
        return keepers.stream()
                .flatMap(keeper -> keeper.copy().stream())
                .map(copy -> copy.content().edition)
                .toList();
    }

    @Override
    public boolean areWhole() {
        return keepers.stream().allMatch(keeper -> keeper.whyItClearsNobody().isEmpty());
    }

    @Override
    public Instant changedAt() {
        return keepers.stream()
                .map(ListKeeper::loadedAt)
                .max(Comparator.naturalOrder())
                .orElse(Instant.EPOCH);
    }

    @Override
    public Attempt<List<Result<Screening>>> screen(List<Subject> subjects) {
        Instant start = clock.instant();
        List<ListCopy> copies = new ArrayList<>();
        List<String> awaited = new ArrayList<>();
        for (ListKeeper keeper : keepers) {
            // Read once, since a download can replace it at any moment.
            Optional<ListCopy> copy = keeper.copy();
            copy.ifPresent(copies::add);
            keeper.whyItClearsNobody(copy.orElse(null)).ifPresent(awaited::add);
        }
        List<String> notes = copies.stream().map(ListCopy::note).toList();
        List<Screening> screenings = (subjects.size() < MANY_SUBJECTS ? subjects.stream() : subjects.parallelStream())
                .map(subject -> search(subject, copies, joined(awaited), notes))
                .toList();
        return new Attempt<>(
                id(),
                id(),
                Result.answered(screenings.stream().map(Result::answered).toList()),
                start,
                true,
                Duration.between(start, clock.instant()).toMillis(),
                evidence(subjects, copies, screenings));
    }

    @Override
    public void close() {
        threads.forEach(Thread::interrupt);
    }

    private static Screening search(
            Subject subject, List<ListCopy> copies, @Nullable String awaited, List<String> notes) {
        if (copies.isEmpty()) {
            return new Screening(List.of(), null, awaited, notes, List.of());
        }
        var query = LoadedList.Query.of(subject);
        return new Screening(
                copies.stream()
                        .flatMap(copy -> copy.content().hits(query).stream())
                        .sorted(BEST_FIRST)
                        .toList(),
                joined(query.names().stream()
                        .flatMap(name -> name.name().shortfall().stream())
                        .distinct()
                        .toList()),
                awaited,
                notes,
                copies.stream().map(copy -> copy.content().edition).toList());
    }

    private static Evidence evidence(List<Subject> subjects, List<ListCopy> copies, List<Screening> screenings) {
        var basis = new Basis(
                copies.stream()
                        .map(copy -> new Searched(
                                copy.content().list.id(),
                                copy.date(),
                                copy.content().edition.sha256()))
                        .toList(),
                IntStream.range(0, subjects.size())
                        .boxed()
                        .flatMap(i -> screenings.get(i).hits().stream()
                                .map(hit -> new Found(
                                        subjects.get(i).name(),
                                        hit.list(),
                                        hit.entryId(),
                                        hit.name(),
                                        hit.score(),
                                        hit.programme(),
                                        hit.birthDates(),
                                        hit.reason())))
                        .toList());
        return Evidence.of(
                "Local screening\n" + new String(WireJson.bytes(subjects), UTF_8), 200, WireJson.bytes(basis));
    }

    private static @Nullable String joined(List<String> causes) {
        return causes.isEmpty() ? null : String.join(", ", causes);
    }
}
