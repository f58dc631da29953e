package dev.breakwater.api.source;

import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.fact.Screening;
import dev.breakwater.api.fact.Subject;
import java.util.List;
import java.util.Set;

/** Screens people and companies against lists. Every screener is asked, and their hits are added together. */
public interface Screener extends Source {
    /** The most subjects in one call to an outside service. */
    int BATCH = 50;

    /** The risks of which its full answer, with no hit, clears a subject. */
    Set<Hit.Risk> covers();

    /** One result for each subject, in order. A subject's query can fail while the others succeed. */
    Attempt<List<Result<Screening>>> screen(List<Subject> subjects);
}
