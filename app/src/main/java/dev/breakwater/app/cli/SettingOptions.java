package dev.breakwater.app.cli;

import dev.breakwater.app.support.Logs;
import java.util.HashMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** Settings on the command line. */
public final class SettingOptions {
    @Option(names = "-D", paramLabel = "KEY=VALUE", description = "A setting, such as -Dserver.port=9000.")
    Map<String, String> settings = new HashMap<>();

    /** Passes the settings to MicroProfile Config, and starts logging. */
    public void apply() {
        settings.forEach(System::setProperty);
        Logs.configure();
    }
}
