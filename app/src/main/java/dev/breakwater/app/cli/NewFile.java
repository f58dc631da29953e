package dev.breakwater.app.cli;

import dev.breakwater.app.support.CannotRun;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** The target of a download. The file appears only when it is complete, and never replaces an existing one. */
record NewFile(Path path) {

    /** Checks the path now, so that a bad one is refused before any work is done. */
    NewFile {
        if (Files.exists(path)) {
            throw new CannotRun(path + " already exists.");
        } else if (!Files.isWritable(path.toAbsolutePath().getParent())) {
            throw new CannotRun(path + " cannot be written: its folder is missing or read-only.");
        }
    }

    void save(InputStream download) {
        try (download) {
            Path partial = Files.createTempFile(path.toAbsolutePath().getParent(), ".download", ".partial");
            try (var channel = FileChannel.open(partial, StandardOpenOption.WRITE)) {
                download.transferTo(Channels.newOutputStream(channel));
                channel.force(true);
                Files.move(partial, path);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException unwritable) {
            throw new CannotRun("%s cannot be written: %s".formatted(path, unwritable), unwritable);
        }
    }
}
