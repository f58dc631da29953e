package dev.breakwater.app.db;

import dev.breakwater.app.support.Logs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/**
 * Keeps two nodes from paying for the same calls. A claim ends with its work, its lease or its node's connections.
 * Nothing that is stored depends on one: every save is a compare-and-set.
 */
@ApplicationScoped
public class Claims {
    private static final Duration LEASE = Duration.ofMinutes(1);
    private static final Duration LOOK_AGAIN = Duration.ofMillis(100);
    private static final Duration LEAD_LEASE = Duration.ofSeconds(5);

    private final Database database;
    private final Claim lead = new Claim("lead", UUID.randomUUID());
    private final Queue<Claim> unreleased = new ConcurrentLinkedQueue<>();

    private record Claim(String name, UUID token) {}

    @Inject
    Claims(Database database) {
        this.database = database;
    }

    /** Waits until no other node serves a request with this key. A server that runs alone just does the work. */
    public <T> T onKey(String idempotencyKey, Supplier<T> work) {
        return holding("key " + idempotencyKey, work);
    }

    /** Whether this node is the first to ask for the probe of a breaker that was open until that time. */
    public boolean takeProbe(String breaker, Instant openUntil, Duration lease) {
        var claim = new Claim("probe " + breaker + " " + openUntil, UUID.randomUUID());
        return take(database.shared().orElseThrow(), claim, lease);
    }

    /** The number of nodes if this is the one that picks jobs, which it stays for as long as it keeps asking; else 0. */
    public int lead() {
        SharedTables shared = database.shared().orElseThrow();
        return take(shared, lead, LEAD_LEASE)
                ? shared.use(handle -> handle.select(
                                "select count(distinct application_name) from pg_stat_activity where application_name like 'breakwater-%' and datname = current_database()")
                        .mapTo(int.class)
                        .one())
                : 0;
    }

    /** Ends the claims that could not be released in time, and removes what dead nodes have left. */
    public void tidy() {
        SharedTables shared = database.shared().orElseThrow();
        for (int left = unreleased.size(); left > 0; left--) {
            release(shared, unreleased.remove());
        }
        shared.use(handle -> handle.execute("delete from claim where ends_at < now()")
                + handle.execute("delete from receipt where written_at < now() - interval '1 day'"));
    }

    private <T> T holding(String name, Supplier<T> work) {
        SharedTables shared = database.shared().orElse(null);
        if (shared == null) {
            return work.get();
        }
        shared.requireReachable();
        var claim = new Claim(name, UUID.randomUUID());
        try {
            while (!take(shared, claim, LEASE)) {
                LockSupport.parkNanos(LOOK_AGAIN.toNanos());
            }
            return work.get();
        } finally {
            release(shared, claim);
        }
    }

    private static boolean take(SharedTables shared, Claim claim, Duration lease) {
        shared.requireReachable();
        return shared.use(handle -> handle.execute("""
                insert into claim (name, token, node, ends_at) values (?, ?, ?, now() + ? * interval '1 millisecond')
                on conflict (name) do update set token = excluded.token, node = excluded.node, ends_at = excluded.ends_at
                where claim.ends_at < now() or claim.token = excluded.token
                    or not exists (select 1 from pg_stat_activity where application_name = claim.node)""", claim.name, claim.token, shared.node, lease.toMillis())) > 0;
    }

    private void release(SharedTables shared, Claim claim) {
        boolean released = shared.isReachable()
                && Logs.succeeds(
                        "Releasing a claim",
                        () -> shared.use(handle -> handle.execute(
                                "delete from claim where name = ? and token = ?", claim.name, claim.token)));
        if (!released) {
            unreleased.add(claim);
        }
    }
}
