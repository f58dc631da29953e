package dev.breakwater.app.cli;

import dev.breakwater.app.CannotRun;
import dev.breakwater.app.Json;
import dev.breakwater.app.http.Problem;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Saves a copy of the database. The file appears only once it is whole, and never replaces another. */
@Command(name = "backup", description = "Saves a copy of the database, while the server runs.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
public final class BackupCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A file that does not exist yet.")
    Path file;

    @Mixin
    SettingOptions settings;

    @Spec
    CommandLine.Model.CommandSpec spec;

    @Override
    public Integer call() throws InterruptedException {
        if (Files.exists(file)) {
            throw new CannotRun(file + " already exists.");
        }
        settings.apply();
        try (var server = new ServerConnection(spec.commandLine().getErr())) {
            Path partial = Files.createTempFile(file.toAbsolutePath().getParent(), ".backup", ".partial");
            try (var channel = FileChannel.open(partial, StandardOpenOption.WRITE)) {
                if (server.download("/api/backup", partial).statusCode() != 200) {
                    throw new CannotRun(Json.read(Files.readAllBytes(partial), Problem.class)
                            .detail());
                }
                channel.force(true);
                Files.move(partial, file);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException unwritable) {
            throw new CannotRun("%s cannot be written: %s".formatted(file, unwritable), unwritable);
        }
        spec.commandLine().getOut().println("Saved " + file);
        return 0;
    }
}
