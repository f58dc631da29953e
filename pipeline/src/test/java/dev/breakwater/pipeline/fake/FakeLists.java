package dev.breakwater.pipeline.fake;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breakwater.api.fact.Edition;
import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.Screening;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Evidence;
import dev.breakwater.api.source.HeldLists;
import dev.breakwater.api.source.Result;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/** The held lists, as one list with editions. */
public final class FakeLists extends FakeSource implements HeldLists {
    private static final String LIST = "ofac-sdn";

    /** A stale list gives hits, and clears nobody. */
    public volatile boolean isStale;

    private volatile Edition edition;
    private volatile List<Listed> records;
    private volatile Instant changedAt;

    FakeLists(FakeWorld world) {
        super(world, ID);
        publish();
    }

    public List<Listed> records() {
        return records;
    }

    /** Loads a new edition with just these records. */
    public void publish(Listed... listed) {
        load(world.clock.instant(), listed);
    }

    /** Loads an edition of any date, as another node of a cluster may hold one. */
    public void load(Instant published, Listed... listed) {
        records = List.of(listed);
        edition = new Edition(LIST, published, Evidence.sha256((published + " " + records).getBytes(UTF_8)));
        changedAt = world.clock.instant();
    }

    @Override
    public boolean isEnabled() {
        return mode == Mode.UP;
    }

    @Override
    public List<Edition> editions() {
        return isEnabled() ? List.of(edition) : List.of();
    }

    @Override
    public boolean areWhole() {
        return !isStale;
    }

    @Override
    public Instant changedAt() {
        return changedAt;
    }

    @Override
    public Set<Hit.Risk> covers() {
        return Set.of(Hit.Risk.SANCTIONED);
    }

    @Override
    public Attempt<List<Result<Screening>>> screen(List<Subject> subjects) {
        return answer(
                subjects,
                () -> Result.answered(subjects.stream()
                        .map(subject -> Result.answered(new Screening(
                                Listed.hits(records, subject, LIST, edition),
                                null,
                                isStale ? "the list is stale" : null,
                                List.of(),
                                editions())))
                        .toList()));
    }
}
