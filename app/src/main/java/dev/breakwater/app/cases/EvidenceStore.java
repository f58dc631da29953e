package dev.breakwater.app.cases;

import dev.breakwater.api.source.Attempt;
import dev.breakwater.api.source.Evidence;
import dev.breakwater.app.db.Database;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** Each answer's raw reply, kept with the case that asked for it. */
@ApplicationScoped
public class EvidenceStore {
    private final Database database;

    /** A reply without its body. Two requests can get the same bytes, and so the same {@code sha256}. */
    public record Exhibit(String sha256, String source, Instant at, String request, int status, long bytes) {}

    @Inject
    EvidenceStore(Database database) {
        this.database = database;
    }

    public List<Exhibit> list(String investigation) {
        return database.read(handle -> handle.select("""
                        select sha256, source, asked_at, request, status, length(body) as bytes
                        from evidence where investigation_id = ? order by revision, position""", investigation)
                .map((row, context) -> new Exhibit(
                        row.getString("sha256"),
                        row.getString("source"),
                        Instant.ofEpochMilli(row.getLong("asked_at")),
                        row.getString("request"),
                        row.getInt("status"),
                        row.getLong("bytes")))
                .list());
    }

    public Optional<byte[]> body(String investigation, String sha256) {
        return database.read(handle -> handle.select(
                        "select body from evidence where investigation_id = ? and sha256 = ? limit 1",
                        investigation,
                        sha256)
                .mapTo(byte[].class)
                .findOne());
    }

    static void add(Handle handle, String investigation, int revision, List<Attempt<?>> attempts) {
        // One reply serves every subject of a batch.
        Set<Evidence> added = Collections.newSetFromMap(new IdentityHashMap<>());
        try (var batch = handle.prepareBatch("""
                insert into evidence (investigation_id, revision, position, sha256, source, asked_at, status, request, body)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?)""")) {
            for (Attempt<?> attempt :
                    attempts.stream().sorted(Comparator.comparing(Attempt::at)).toList()) {
                for (Evidence reply : Stream.ofNullable(attempt.evidence())
                        .flatMap(Evidence::chain)
                        .filter(step -> !added.contains(step))
                        .toList()) {
                    added.add(reply);
                    batch.add(
                            investigation,
                            revision,
                            added.size(),
                            reply.sha256(),
                            attempt.source(),
                            attempt.at().toEpochMilli(),
                            reply.status(),
                            reply.request(),
                            reply.body());
                }
            }
            batch.execute();
        }
    }
}
