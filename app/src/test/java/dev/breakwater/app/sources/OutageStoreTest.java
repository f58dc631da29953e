package dev.breakwater.app.sources;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.breakwater.api.source.BreakerStore;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.db.Window;
import dev.breakwater.app.support.Ids;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The record of holds and outages, on SQLite. */
class OutageStoreTest {
    private static final Instant NOW = Instant.ofEpochMilli(5000);

    @TempDir
    Path data;

    @Test
    void anEarlierStoresHoldsGetTheirEndsAndItsRefusedKeyIsKept() {
        String url = "jdbc:sqlite:" + data.resolve("breakwater.db");
        Flyway.configure()
                .dataSource(url, "", "")
                .placeholders(Map.of("bytes", "blob"))
                .target("3")
                .load()
                .migrate();
        Jdbi.create(url).useHandle(handle -> handle.createScript("""
                insert into outage values
                    ('released', 'gleif', 1000, null, 'BREAKER_OPEN', 'held'),
                    ('expired', 'vies', 1000, null, 'BREAKER_OPEN', 'held'),
                    ('inForce', 'gdelt', 1000, null, 'BREAKER_OPEN', 'held'),
                    ('key', 'tavily', 1000, null, 'CREDENTIALS', 'HTTP 401');
                insert into operator_action values ('a', 'vies', 'HOLD', 'Why', 3000, null), ('b', 'gdelt', 'HOLD', 'Why', 9000, null);
                insert into hold values ('vies', 'a'), ('gdelt', 'b');
                insert into missed_answer values ('case', 'gleif', 1500, 1600);""").execute());

        try (var database = Database.open(data, false)) {
            OutageStore outages = at(NOW, database);
            assertThat(Stream.of("released", "expired", "inForce", "key"))
                    .map(id -> outages.one(id).orElseThrow().endedAt())
                    .containsExactly(Instant.ofEpochMilli(1600), Instant.ofEpochMilli(3000), null, null);
            assertThat(at(NOW.plusSeconds(4), database)
                            .one("inForce")
                            .orElseThrow()
                            .endedAt())
                    .isEqualTo(Instant.ofEpochMilli(9000));
            assertThat(new SqlBreakerStore(database).refusal("tavily").map(BreakerStore.Refusal::cause))
                    .contains("HTTP 401");
        }
    }

    @Test
    void aHoldDuringAFailureHasItsOwnOutageAndItsReleaseEndsOnlyThat() {
        try (var database = Database.open(data, false)) {
            var log = new ActionLog(database);
            new SqlBreakerStore(database).outageBegan("gleif", NOW, Outcome.UNAVAILABLE, "HTTP 503");
            log.add(action(1, ActionLog.Kind.HOLD, NOW.plusSeconds(60)), inForce -> {});
            log.add(action(2, ActionLog.Kind.RELEASE, null), inForce -> {});

            assertThat(at(NOW.plusSeconds(3), database)
                            .list("gleif", new Window(null, null, null, 9))
                            .items())
                    .extracting(OutageStore.Outage::outcome, OutageStore.Outage::endedAt)
                    .containsExactly(tuple(Outcome.BREAKER_OPEN, NOW.plusSeconds(2)), tuple(Outcome.UNAVAILABLE, null));
        }
    }

    private static ActionLog.Action action(int second, ActionLog.Kind kind, Instant until) {
        Instant at = NOW.plusSeconds(second);
        return new ActionLog.Action(Ids.at(at), at, "gleif", kind, "Why", until, null);
    }

    private static OutageStore at(Instant now, Database database) {
        return new OutageStore(database, Clock.fixed(now, ZoneOffset.UTC));
    }
}
