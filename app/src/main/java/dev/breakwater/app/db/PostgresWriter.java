package dev.breakwater.app.db;

import dev.breakwater.app.support.StoreUnavailable;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/**
 * Commits a transaction, retrying after a deadlock or a brief loss of the connection. Each transaction writes a serial
 * number to the {@code receipt} table. If the connection breaks during a commit, that number shows whether it went
 * through.
 */
final class PostgresWriter {
    private static final Duration RETRY_FOR = Duration.ofSeconds(5);
    private static final Duration PAUSE = Duration.ofMillis(100);

    private final WriteConnection connection;
    private final String node;
    private long serial;
    private boolean gaveUpLastTime;

    /** The result of a transaction whose commit was sent. */
    private record Sent<T>(long serial, T result) {}

    PostgresWriter(Jdbi jdbi, String node) {
        this.node = node;
        this.connection = new WriteConnection(() -> {
            Handle handle = jdbi.open();
            handle.execute(PostgresConnections.LIMIT_IDLING);
            // Whatever the server's default is, a compare-and-set must see the other nodes' commits.
            handle.execute("set session characteristics as transaction isolation level read committed");
            return handle;
        });
    }

    <T> T commit(Function<Handle, T> work) {
        long start = System.nanoTime();
        AtomicReference<@Nullable Sent<T>> unconfirmed = new AtomicReference<>();
        while (true) {
            try {
                T result = connection.inTransaction(handle -> {
                    Sent<T> earlier = unconfirmed.get();
                    if (earlier != null && lastCommitted(handle) == earlier.serial) {
                        return earlier.result;
                    }
                    unconfirmed.set(null);
                    var sent = new Sent<>(++serial, work.apply(handle));
                    leaveReceipt(handle, sent.serial);
                    unconfirmed.set(sent);
                    return sent.result;
                });
                gaveUpLastTime = false;
                return result;
            } catch (JdbiException failure) {
                boolean isUnknown = unconfirmed.get() != null;
                boolean isGone = PostgresConnections.isOutOfReach(failure);
                if (!isUnknown && !isGone && !PostgresConnections.isDeadlock(failure)) {
                    throw failure;
                } else if (System.nanoTime() - start > RETRY_FOR.toNanos()
                        || (isGone && gaveUpLastTime && !isUnknown)) {
                    gaveUpLastTime = isGone;
                    throw isUnknown ? StoreUnavailable.duringCommit(failure) : new StoreUnavailable(failure);
                }
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
    }

    void close() {
        connection.close();
    }

    private void leaveReceipt(Handle handle, long number) {
        handle.execute(
                "insert into receipt (node, serial) values (?, ?) on conflict (node) do update set serial = excluded.serial, written_at = now()",
                node,
                number);
    }

    /** Reads the receipt with an upsert, whose row lock waits for an earlier commit that is still in progress. */
    private long lastCommitted(Handle handle) {
        return handle.select(
                        "insert into receipt (node, serial) values (?, 0) on conflict (node) do update set written_at = now() returning serial",
                        node)
                .mapTo(long.class)
                .one();
    }
}
