package dev.breakwater.app.cli;

import dev.breakwater.api.report.Submission;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/**
 * Starts a server and sends it a request. The launcher runs this once, to fill the JVM's class cache for quick starts.
 */
@Command(name = "trial-run", hidden = true)
@SuppressWarnings("NullAway.Init") // Picocli fills the field.
public final class TrialRunCommand implements Callable<Integer> {
    @Parameters
    Path scratchFolder;

    @Override
    public Integer call() throws IOException, InterruptedException {
        // All sources point at this socket, which never answers, so nothing leaves the machine.
        try (var silent = new ServerSocket(0, 100, InetAddress.getLoopbackAddress())) {
            var settings = new SettingOptions();
            settings.settings.putAll(Map.of(
                    "server.port",
                    "0",
                    "breakwater.data",
                    scratchFolder.toString(),
                    "breakwater.sandbox.url",
                    "http://localhost:" + silent.getLocalPort(),
                    "breakwater.time-limit",
                    "PT1S"));
            settings.apply();
            try (var server = new ServerConnection(new PrintWriter(new StringWriter()))) {
                server.get("/health/ready");
                server.post(
                        "/api/investigations", new Submission("FR", "990000010", null, null, null, null, null, null));
                server.get("/cases");
            }
        }
        return 0;
    }
}
