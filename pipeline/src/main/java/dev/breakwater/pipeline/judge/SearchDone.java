package dev.breakwater.pipeline.judge;

import dev.breakwater.api.fact.Edition;
import dev.breakwater.api.fact.Subject;
import dev.breakwater.api.report.ListHit;
import dev.breakwater.api.report.RecordFinding;
import dev.breakwater.api.source.HeldLists;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/** Something that a source has answered in full, so that an earlier finding which it did not repeat can end. */
public sealed interface SearchDone {

    /**
     * The company's record was read, or that of one of its identifiers.
     *
     * @param sources the one that was read, and the lower tiers whose word it replaces
     * @param concerns those that it would have shown
     */
    record OfRecord(Set<String> sources, Instant at, Set<RecordFinding.Concern> concerns) implements SearchDone {

        /** Passes can overlap, so the answer that is saved last may be older than the finding. */
        boolean ends(RecordFinding finding) {
            return sources.contains(finding.source())
                    && concerns.contains(finding.concern())
                    && !at.isBefore(finding.at());
        }
    }

    /**
     * A party was screened.
     *
     * @param editions none if the source does not say what it searched
     */
    record OfLists(String source, Instant at, Subject subject, List<Edition> editions) implements SearchDone {

        /** Whether it would have found the record again, had the record still been there. */
        boolean wasLaterThan(ListHit.Sighting sighting) {
            Edition then = sighting.hit().edition();
            return source.equals(sighting.source())
                    && !at.isBefore(sighting.at())
                    && (!source.equals(HeldLists.ID)
                            || editions.stream()
                                    .anyMatch(now -> then == null
                                            ? now.list().equals(sighting.hit().list())
                                            : now.isSameOrLaterThan(then)));
        }
    }
}
