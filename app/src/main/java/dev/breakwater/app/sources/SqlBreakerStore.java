package dev.breakwater.app.sources;

import dev.breakwater.api.source.BreakerStore;
import dev.breakwater.api.source.Outcome;
import dev.breakwater.app.db.Database;
import dev.breakwater.app.support.Ids;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@ApplicationScoped
class SqlBreakerStore implements BreakerStore {
    private final Database database;

    @Inject
    SqlBreakerStore(Database database) {
        this.database = database;
    }

    @Override
    public Optional<Instant> openUntil(String breaker) {
        return database.read(handle -> handle.select("select open_until from breaker where name = ?", breaker)
                        .mapTo(long.class)
                        .findOne())
                .map(Instant::ofEpochMilli);
    }

    @Override
    public void opened(String breaker, Instant until) {
        database.writeSoon(handle -> handle.execute(
                "insert into breaker (name, open_until) values (?, ?) on conflict (name) do update set open_until = excluded.open_until",
                breaker,
                until.toEpochMilli()));
    }

    @Override
    public void closed(String breaker) {
        database.writeSoon(handle -> handle.execute("delete from breaker where name = ?", breaker));
    }

    @Override
    public boolean isInOutage(String breaker) {
        return database.read(
                        handle -> handle.select("select id from outage where source = ? and ended_at is null", breaker)
                                .mapTo(String.class)
                                .findOne())
                .isPresent();
    }

    @Override
    public void outageBegan(String breaker, Instant at, Outcome outcome, String cause) {
        database.writeSoon(handle -> handle.execute(
                "insert into outage (id, source, started_at, outcome, cause) values (?, ?, ?, ?, ?) on conflict do nothing",
                Ids.at(at),
                breaker,
                at.toEpochMilli(),
                outcome.name(),
                cause));
    }

    @Override
    public void outageEnded(String breaker, Instant at) {
        database.writeSoon(handle -> handle.execute(
                "update outage set ended_at = ? where source = ? and ended_at is null", at.toEpochMilli(), breaker));
    }

    @Override
    public Optional<Refusal> refusal(String breaker) {
        return database.read(handle -> handle.select(
                        "select refusal, refused_at from outage where source = ? and ended_at is null and refusal is not null",
                        breaker)
                .map((row, context) ->
                        new Refusal(row.getString("refusal"), Instant.ofEpochMilli(row.getLong("refused_at"))))
                .findOne());
    }

    @Override
    public void keyRefused(String breaker, @Nullable Refusal refusal) {
        database.writeSoon(handle -> handle.execute(
                "update outage set refusal = ?, refused_at = ? where source = ? and ended_at is null",
                refusal == null ? null : refusal.cause(),
                refusal == null ? null : refusal.at().toEpochMilli(),
                breaker));
    }

    @Override
    public void becameUnusable(String breaker, Instant at) {
        database.writeSoon(handle -> handle.execute(
                "update outage set unusable_from = ? where source = ? and ended_at is null and unusable_from is null",
                at.toEpochMilli(),
                breaker));
    }
}
