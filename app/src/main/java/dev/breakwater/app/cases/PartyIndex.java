package dev.breakwater.app.cases;

import dev.breakwater.api.identifier.PartyId;
import dev.breakwater.api.report.Report;
import dev.breakwater.pipeline.judge.PartyIdentity;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Finds the cases in which a party has been screened, by any of its names or identifiers. */
public final class PartyIndex {
    /** The cases of the party with the given key. */
    static final String CASES = "select investigation_id from party where party_key = ?";

    /** One name or identifier of one party. */
    public record Entry(String key, PartyId party) {}

    private PartyIndex() {}

    /** Those that the version before did not have. A party that leaves stays in the index, as it does in that version. */
    public static List<Entry> entries(Report report, @Nullable Report previous) {
        Set<Entry> known = previous == null ? Set.of() : entriesOf(previous).collect(Collectors.toSet());
        return entriesOf(report)
                .filter(entry -> !known.contains(entry))
                .distinct()
                .toList();
    }

    public static void add(Handle handle, String investigation, List<Entry> entries) {
        try (var inserts = handle.prepareBatch(
                "insert into party (investigation_id, party_key, party_id) values (?, ?, ?) on conflict do nothing")) {
            entries.forEach(entry -> inserts.add(investigation, entry.key, entry.party.value()));
            inserts.execute();
        }
    }

    static List<String> casesOf(Handle handle, Set<String> keys) {
        return keys.stream()
                .flatMap(key -> handle.select(CASES, key).mapTo(String.class).list().stream())
                .distinct()
                .toList();
    }

    private static Stream<Entry> entriesOf(Report report) {
        return report.everyone().stream()
                .flatMap(party -> PartyIdentity.of(party, report.id()).keys().stream()
                        .map(key -> new Entry(key, party.requiredId())));
    }
}
