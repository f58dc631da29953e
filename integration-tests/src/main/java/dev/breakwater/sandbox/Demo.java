package dev.breakwater.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.breakwater.app.Main;
import dev.breakwater.app.cli.SettingOptions;
import dev.breakwater.app.server.Server;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Starts the sandbox and a server that uses it, in one process, and prints what to try. */
@Command(name = "breakwater demo", description = "Starts the server on a sandbox of invented companies.")
public final class Demo implements Callable<Integer> {
    private static final int USUAL_SANDBOX_PORT = 8089;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    @CommandLine.Mixin
    SettingOptions settings = new SettingOptions();

    private Demo() {}

    public static void main(String... args) {
        Main.run(new Demo(), args);
    }

    @Override
    public Integer call() throws InterruptedException, IOException {
        settings.apply();
        useScratchFolder();
        boolean takesAnyPort = "0".equals(System.getenv("SERVER_PORT"));
        var sandbox = new Sandbox(!takesAnyPort && isFree(USUAL_SANDBOX_PORT) ? USUAL_SANDBOX_PORT : 0);
        System.setProperty("breakwater.sandbox.url", sandbox.url());
        URI server = Server.start().url();
        sandbox.serves(server);
        new PrintWriter(System.out, true, UTF_8).println(tour(server, sandbox.url()));
        Thread.currentThread().join();
        return 0;
    }

    /** Each demo starts afresh, and can run beside a real server. */
    private static void useScratchFolder() throws IOException {
        if (System.getenv("BREAKWATER_DATA") == null && System.getProperty("breakwater.data") == null) {
            System.setProperty(
                    "breakwater.data",
                    Files.createTempDirectory("breakwater-demo").toString());
        }
    }

    private static boolean isFree(int port) {
        try (var probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return probe.isBound();
        } catch (IOException taken) {
            return false;
        }
    }

    private static String tour(URI server, String sandbox) {
        String companies = Arrays.stream(Invented.values())
                .map(company -> "  %s %-19s %-29s %s"
                        .formatted(
                                company.country,
                                company.number + (company == Invented.GERMAN ? " " + company.city : ""),
                                company.legalName,
                                company.story))
                .collect(joining("\n"));
        String investigate =
                (server.getPort() == 8080 ? "" : "SERVER_PORT=" + server.getPort() + " ") + "./breakwater investigate";
        return """

                Breakwater is running on invented sources.

                  The console:             <server>/
                  An outage in a minute:   <sandbox>/
                  The API:                 <server>/docs/

                Or try this in another terminal.

                1. Investigate a company, from the command line or over HTTP:
                   <investigate> FR 990000010
                   curl <server>/api/investigations -H 'Content-Type: application/json' -d '{"country":"FR","name":"Atelier Mistral"}'

                2. Break the French register. North Data answers instead, and after five failures the register is not called:
                   curl -X POST <sandbox>/_sandbox/registry-fr/fail
                   for i in 1 2 3 4 5 6; do <investigate> FR 990000010 | grep '^  identity'; done

                3. See the breaker open (1):
                   curl -s <server>/metrics | grep breakwater_breaker_state

                4. Repair the register. 30 s after it opened, the breaker closes and the reports get a version 2:
                   curl -X POST <sandbox>/_sandbox/registry-fr/recover
                   curl <server>/api/investigations

                Sources: %s
                Modes:   %s
                Companies:
                %s

                Press Ctrl-C to stop.""".formatted(String.join(" ", Sandbox.switchable()), String.join(" ", Sandbox.modeNames()), companies)
                .replace("<server>", server.toString())
                .replace("<sandbox>", sandbox)
                .replace("<investigate>", investigate);
    }
}
