package dev.breakwater.app.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.breakwater.app.support.CannotRun;
import dev.breakwater.app.support.Logs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamagedStoreTest {
    private static final int PAGE = 32 << 10;

    @TempDir
    Path data;

    private Path file;

    @BeforeEach
    void fillAStore() {
        Logs.keepOnlyErrors();
        file = data.resolve("sandbox.db");
        try (var database = Database.open(data, true)) {
            database.write(
                    handle -> handle.execute(
                            "create table filler as with recursive n(i) as (select 1 union all select i + 1 from n where i < 5000) select hex(randomblob(100)) as text from n"));
        }
    }

    @Test
    void aSoundStoreIsNotCalledDamaged() {
        try (var database = Database.open(data, true)) {
            assertThat(database.erase(handle -> handle.execute("delete from filler") > 0))
                    .isTrue();
            assertThat(database.isDamaged()).isFalse();
            assertThat(database.isWritable()).isTrue();
        }
    }

    @Test
    void zeroedPagesAreFoundAtTheStartAndNamedByEveryRefusal() throws IOException, InterruptedException {
        zeroTheLastPages();

        try (var database = Database.open(data, true)) {
            for (int waits = 0; !database.isDamaged() && waits < 100; waits++) {
                Thread.sleep(100);
            }
            assertThat(database.isWritable()).isFalse();
            assertThatThrownBy(database::requireWritable).hasMessageContaining("damaged");
            assertThatThrownBy(database::snapshot).hasMessageContaining("damaged");
            assertThatThrownBy(() -> database.write(handle -> handle.execute("delete from hold")))
                    .hasMessageContaining("damaged");
            boolean sandbox = database.read(handle -> handle.select("select sandbox from store")
                    .mapTo(boolean.class)
                    .one());
            assertThat(sandbox).as("what is whole can still be read").isTrue();
        }
    }

    @Test
    void damageThatComesLaterIsFoundByTheReadThatMeetsIt() throws IOException {
        try (var database = Database.open(data, true)) {
            zeroTheLastPages();

            assertThatThrownBy(() -> database.read(handle -> handle.select("select text from filler")
                            .mapTo(String.class)
                            .list()))
                    .hasMessageContaining("damaged");
            assertThat(database.isDamaged()).isTrue();
        }
    }

    @Test
    void anEmptiedOrMissingFileIsNoNewStore() throws IOException {
        Files.write(file, new byte[0]);
        assertThatThrownBy(() -> Database.open(data, true))
                .isInstanceOf(CannotRun.class)
                .hasMessageContaining("is empty");
        assertThat(file).isEmptyFile();

        Files.delete(file);
        assertThatThrownBy(() -> Database.open(data, true))
                .isInstanceOf(CannotRun.class)
                .hasMessageContaining("is missing");

        Files.delete(data.resolve("sandbox.db-exists"));
        try (var afresh = Database.open(data, true)) {
            assertThat(afresh.isWritable()).isTrue();
        }
    }

    private void zeroTheLastPages() throws IOException {
        try (var channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.write(ByteBuffer.allocate(3 * PAGE), channel.size() - 3L * PAGE);
        }
    }
}
