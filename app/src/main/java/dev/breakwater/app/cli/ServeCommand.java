package dev.breakwater.app.cli;

import dev.breakwater.app.server.Server;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Runs the server until the process is stopped. */
@Command(name = "serve", description = "Starts the server.")
public final class ServeCommand implements Callable<Integer> {
    @Mixin
    SettingOptions settings = new SettingOptions();

    @Override
    public Integer call() throws InterruptedException {
        settings.apply();
        Server.start();
        Thread.currentThread().join();
        return 0;
    }
}
