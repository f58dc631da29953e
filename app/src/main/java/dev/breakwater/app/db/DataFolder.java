package dev.breakwater.app.db;

import dev.breakwater.app.support.CannotRun;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;

/** The data folder, locked for this process. The operating system frees the lock however the process ends. */
public final class DataFolder implements AutoCloseable {
    final Path path;
    private final FileChannel lock;

    DataFolder(Path path) {
        this.path = path.toAbsolutePath();
        try {
            create(this.path);
            lock = FileChannel.open(this.path.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw new CannotRun(
                        "Another server is using the data folder %s. Stop it, or choose another with BREAKWATER_DATA."
                                .formatted(this.path));
            }
        } catch (IOException unusable) {
            throw new CannotRun(
                    "The data folder %s (breakwater.data) cannot be written: %s".formatted(this.path, unusable),
                    unusable);
        }
    }

    /** Reports hold personal data, so only its owner may read a new folder. */
    public static Path create(Path folder) throws IOException {
        return Files.createDirectories(
                folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }

    /** Only the owner may read it. SQLite gives its side files the same permissions. */
    Path privateFile(String name) throws IOException {
        Path file = path.resolve(name);
        return Files.exists(file)
                ? file
                : Files.createFile(
                        file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException harmless) {
            // The lock is freed when the process ends.
        }
    }
}
