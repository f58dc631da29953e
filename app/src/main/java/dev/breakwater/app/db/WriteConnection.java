package dev.breakwater.app.db;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/** The writer's one connection, opened when it is needed. */
final class WriteConnection {
    private final Supplier<Handle> connect;
    private @Nullable Handle open;

    WriteConnection(Supplier<Handle> connect) {
        this.connect = connect;
    }

    /** After a failure the connection's state is unknown, so the next transaction gets a new one. */
    <T> T inTransaction(Function<Handle, T> work) {
        try {
            open = open == null ? connect.get() : open;
            return open.inTransaction(work::apply);
        } catch (Throwable failure) {
            close();
            throw failure;
        }
    }

    void close() {
        try (Handle old = open) {
            open = null;
        } catch (JdbiException alreadyBroken) { // Closing has rolled back whatever was left.
        }
    }
}
