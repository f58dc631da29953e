package dev.breakwater.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.app.cli.BackupCommand;
import dev.breakwater.app.cli.BatchCommand;
import dev.breakwater.app.cli.DoctorCommand;
import dev.breakwater.app.cli.InvestigateCommand;
import dev.breakwater.app.cli.MoveCommand;
import dev.breakwater.app.cli.ServeCommand;
import dev.breakwater.app.cli.TokenCommand;
import dev.breakwater.app.cli.TrialRunCommand;
import dev.breakwater.app.support.CannotRun;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point behind the {@code breakwater} launcher. */
@Command(
        name = "breakwater",
        description = "Investigates a company, and keeps working when its sources fail.",
        subcommands = {
            ServeCommand.class,
            InvestigateCommand.class,
            BatchCommand.class,
            TokenCommand.class,
            DoctorCommand.class,
            BackupCommand.class,
            MoveCommand.class,
            TrialRunCommand.class
        },
        footer = {
            "  demo         Starts the server on a sandbox of invented companies.",
            "  prepare      Makes the cache for quick starts, as the first serve does."
        })
public final class Main {
    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    private Main() {}

    public static void main(String... args) {
        run(new Main(), args);
    }

    /** Runs a picocli command, and ends the process with its status. */
    public static void run(Object root, String... args) {
        configureHttpConnections();
        System.exit(new CommandLine(root)
                // A company's name may start with @, and is not a file to read arguments from.
                .setExpandAtFiles(false)
                .setOut(new PrintWriter(System.out, true, UTF_8))
                .setErr(new PrintWriter(System.err, true, UTF_8))
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (failure instanceof InvalidInput invalid) {
                        command.getErr().println(invalid.field() + ": " + invalid.getMessage());
                        return CommandLine.ExitCode.USAGE;
                    } else if (!(failure instanceof CannotRun)) {
                        throw failure;
                    }
                    command.getErr().println(failure.getMessage());
                    return CommandLine.ExitCode.SOFTWARE;
                })
                .execute(args));
    }

    /**
     * By default the JDK keeps only five idle connections to a host, and silently resends a POST, which a paid source
     * would bill twice. It reads these properties once, at the process's first HTTP call.
     */
    private static void configureHttpConnections() {
        System.getProperties().putIfAbsent("http.maxConnections", "4096");
        System.getProperties().putIfAbsent("sun.net.http.retryPost", "false");
    }
}
