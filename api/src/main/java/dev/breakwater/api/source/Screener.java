package dev.breakwater.api.source;

import dev.breakwater.api.fact.Screening;
import dev.breakwater.api.fact.Subject;
import java.util.List;

/** Screens against sanctions and PEP lists. */
public interface Screener extends Source {
    /** The most subjects in one call. */
    int BATCH = 50;

    /** One result for each subject, in order. A subject's query can fail while the others succeed. */
    Attempt<List<Result<Screening>>> screen(List<Subject> subjects);
}
