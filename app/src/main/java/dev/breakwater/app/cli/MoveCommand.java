package dev.breakwater.app.cli;

import dev.breakwater.app.db.Move;
import dev.breakwater.app.settings.ClusterSettings;
import dev.breakwater.app.settings.Settings;
import dev.breakwater.app.support.CannotRun;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.eclipse.microprofile.config.ConfigProvider;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Spec;

/** Moves one server's store into a cluster's database. */
@Command(
        name = "move-to-postgresql",
        description = "Copies the data folder's store into the empty database at breakwater.database.url.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
public final class MoveCommand implements Callable<Integer> {
    @Mixin
    SettingOptions options;

    @Spec
    CommandLine.Model.CommandSpec spec;

    @Override
    public Integer call() {
        options.apply();
        Settings settings = Settings.read(ConfigProvider.getConfig());
        ClusterSettings.DatabaseAccess target = settings.cluster().database();
        if (target == null) {
            throw new CannotRun("Name the database to move to in breakwater.database.url (BREAKWATER_DATABASE_URL).");
        }
        PrintWriter out = spec.commandLine().getOut();
        Move.run(settings.data(), settings.policy().sandbox(), target)
                .forEach((table, rows) -> out.printf("%-18s %9d%n", table, rows));
        out.printf(
                "Copied to %s, and verified. The SQLite file in %s still holds personal data: delete it once the nodes run.%n",
                target, settings.data());
        return 0;
    }
}
