package dev.breakwater.app.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breakwater.app.support.StoreUnavailable;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.logging.Logger;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

// On a separate thread, because a write that hangs cannot be interrupted.
@Timeout(value = 10, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FailedWriteTest {
    private static final Logger WRITERS_LOG = Logger.getLogger(GroupWriter.class.getName());

    private final List<String> logged = new CopyOnWriteArrayList<>();
    private Database database;

    @BeforeEach
    void open(@TempDir Path data) {
        database = Database.open(data, true);
        database.write(handle -> handle.execute("create table note (text text primary key)"));
        WRITERS_LOG.setFilter(line -> !logged.add(line.getMessage()));
    }

    @AfterEach
    @Timeout(value = 10, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void close() {
        WRITERS_LOG.setFilter(null);
        database.close();
    }

    @Test
    void anErrorRollsItsWriteBackAndLaterWritesSucceed() {
        var error = new OutOfMemoryError();

        assertThatThrownBy(() -> database.write(insert("lost").andThen(rows -> {
                    throw error;
                })))
                .isInstanceOf(IllegalStateException.class)
                .hasCauseReference(error);
        database.write(insert("kept"));

        assertThat(notes()).containsExactly("kept");
        assertThat(database.isWritable()).isTrue();
    }

    @Test
    void aBugReachesTheCallerAndDoesNotMarkTheStoreAsFailing() {
        var bug = new IllegalArgumentException();

        assertThatThrownBy(() -> database.write(handle -> {
                    throw bug;
                }))
                .isSameAs(bug);

        // A store that is marked as failing would try a write here, which the trigger would refuse.
        refuseTheWriteProbe();
        assertThat(database.isWritable()).isTrue();
        assertThat(logged).isEmpty();
    }

    @Test
    void anSqlErrorMakesTheStoreUnavailableUntilAWriteProbeSucceeds() {
        refuseTheWriteProbe();

        assertThatThrownBy(() -> database.write(handle -> handle.execute("insert into missing values (1)")))
                .isInstanceOf(StoreUnavailable.class);
        assertThat(database.isWritable()).isFalse();

        database.write(handle -> handle.execute("drop trigger refuse"));
        assertThat(database.isWritable()).isTrue();
    }

    @Test
    void aBugInAWriteThatNobodyWaitsForIsLoggedWithoutItsMessage() {
        var release = holdTheWriter(() -> {});
        database.writeSoon(handle -> {
            throw new IllegalArgumentException("Jane Doe");
        });
        release.complete(true);
        database.write(insert("later"));

        assertThat(logged)
                .singleElement()
                .asString()
                .contains("IllegalArgumentException")
                .doesNotContain("Jane Doe", "refused");
    }

    @Test
    void anErrorDoesNotFailTheOtherWritesOfItsTransaction() {
        var release = holdTheWriter(() -> {});
        database.writeSoon(insert("before"));
        database.writeSoon(insert("lost").andThen(rows -> {
            throw new StackOverflowError();
        }));
        database.writeSoon(insert("after"));
        release.complete(true);
        database.write(insert("later"));

        assertThat(notes()).containsExactlyInAnyOrder("before", "after", "later");
    }

    @Test
    void aWriteInsideAWriteFailsInsteadOfWaitingForItself() {
        assertThatThrownBy(() -> database.write(handle -> database.write(insert("inner"))))
                .isInstanceOf(IllegalStateException.class);
        database.write(insert("later"));

        assertThat(notes()).containsExactly("later");
    }

    @Test
    void whenTheWriterStopsWaitingAndLaterWritesFailAndTheStoreIsNotWritable() {
        var release = holdTheWriter(() -> Thread.currentThread().interrupt());
        var waiting = new CompletableFuture<Integer>();
        Thread caller = Thread.startVirtualThread(
                () -> waiting.completeAsync(() -> database.write(insert("waiting")), Runnable::run));
        while (caller.getState() != Thread.State.WAITING) {
            Thread.onSpinWait();
        }
        release.complete(true);

        assertThatThrownBy(waiting::join).hasCauseInstanceOf(StoreUnavailable.class);
        assertThatThrownBy(() -> database.write(insert("later"))).isInstanceOf(StoreUnavailable.class);
        assertThat(database.isWritable()).isFalse();
        assertThat(notes()).isEmpty();
    }

    /** Keeps the writer busy until the returned future is completed, and then runs {@code last} on its thread. */
    private CompletableFuture<Boolean> holdTheWriter(Runnable last) {
        var held = new CompletableFuture<Boolean>();
        var release = new CompletableFuture<Boolean>();
        database.writeSoon(handle -> {
            held.complete(true);
            release.join();
            last.run();
            return 0;
        });
        held.join();
        return release;
    }

    private void refuseTheWriteProbe() {
        database.write(handle ->
                handle.execute("create trigger refuse before update on store begin select raise(abort, 'full'); end"));
    }

    private static Function<Handle, Integer> insert(String text) {
        return handle -> handle.execute("insert into note values (?)", text);
    }

    private List<String> notes() {
        return database.read(handle ->
                handle.select("select text from note").mapTo(String.class).list());
    }
}
