package dev.breakwater.pipeline.fake;

import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.Screening;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Result;
import dev.breakwater.api.source.Screener;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/** OpenSanctions. */
public final class FakeScreener extends FakeSource implements Screener {
    public final List<Listed> records = new CopyOnWriteArrayList<>();

    FakeScreener(FakeWorld world) {
        super(world, "opensanctions");
    }

    @Override
    public Set<Hit.Risk> covers() {
        return EnumSet.allOf(Hit.Risk.class);
    }

    @Override
    public Attempt<List<Result<Screening>>> screen(List<Subject> subjects) {
        return answer(
                subjects,
                () -> Result.answered(subjects.stream()
                        .map(subject ->
                                Result.answered(new Screening(Listed.hits(records, subject, "world", null), null)))
                        .toList()));
    }
}
