package dev.breakwater.api.report;

import dev.breakwater.api.fact.Hit;
import dev.breakwater.api.identifier.PartyId;
import dev.breakwater.api.source.HeldLists;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A party, and a listed person or company that it matches, however many sources report that.
 *
 * @param hit the record that was seen first, to which {@code source}, {@code at} and {@code evidence} belong
 * @param alsoListed the other lists' and sources' records of the same listed person or company
 */
public record ListHit(
        String id,
        CheckId check,
        Finding.Kind kind,
        PartyId party,
        String subject,
        List<String> names,
        String summary,
        String source,
        Instant at,
        @Nullable String evidence,
        Hit hit,
        List<Sighting> alsoListed,
        @Nullable Verdict verdict)
        implements PartyFinding {

    /** One source's record of the listed person or company. */
    public record Sighting(
            String source, Instant at, @Nullable String evidence, Hit hit) {

        /** Within one list, two records are two people. OpenSanctions has one record for a person, on any lists. */
        public boolean isOnListOf(Sighting other) {
            return source.equals(other.source)
                    && (!source.equals(HeldLists.ID) || hit.list().equals(other.hit.list()));
        }

        public boolean isRecordOf(Sighting other) {
            return isOnListOf(other) && hit.entryId().equals(other.hit.entryId());
        }
    }

    public List<Sighting> sightings() {
        return Stream.concat(Stream.of(new Sighting(source, at, evidence, hit)), alsoListed.stream())
                .toList();
    }

    @Override
    public Instant lastSeenAt() {
        return Collections.max(sightings().stream().map(Sighting::at).toList());
    }

    @Override
    public ListHit with(String newId, @Nullable Verdict decided) {
        return new ListHit(
                newId, check, kind, party, subject, names, summary, source, at, evidence, hit, alsoListed, decided);
    }
}
