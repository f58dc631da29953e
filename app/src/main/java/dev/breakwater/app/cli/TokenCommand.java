package dev.breakwater.app.cli;

import dev.breakwater.api.identifier.InvalidInput;
import dev.breakwater.app.access.Caller;
import dev.breakwater.app.access.OwnKey;
import dev.breakwater.app.decisions.Decisions;
import dev.breakwater.app.settings.Settings;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.Callable;
import org.eclipse.microprofile.config.ConfigProvider;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints a token. It needs only access to the data folder, since that already gives access to every report. */
@Command(name = "token", description = "Prints a token for signing in, made with the key in the data folder.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
public final class TokenCommand implements Callable<Integer> {
    private static final Duration LONGEST = Duration.ofDays(366);

    @Parameters(
            paramLabel = "NAME",
            arity = "0..1",
            defaultValue = "${sys:user.name}",
            description = "Who it is for, as decisions will show it. The default is your user name.")
    String name;

    @Option(
            names = "--role",
            split = ",",
            paramLabel = "ROLE",
            defaultValue = Caller.ANALYST,
            description = "analyst (the default), operator, or both.")
    Set<String> roles;

    @Option(
            names = "--valid",
            paramLabel = "DURATION",
            defaultValue = "PT12H",
            description = "How long it lasts: PT12H (the default), P30D.")
    Duration valid;

    @Mixin
    SettingOptions settings;

    @Spec
    CommandLine.Model.CommandSpec spec;

    @Override
    public Integer call() {
        if (!Caller.LOCAL.roles().containsAll(roles)) {
            throw new InvalidInput("--role", "The roles are analyst and operator.");
        } else if (valid.toSeconds() < 1 || valid.compareTo(LONGEST) > 0) {
            throw new InvalidInput("--valid", "A token lasts from a second to %d days.".formatted(LONGEST.toDays()));
        }
        String person = Decisions.decider(name, null);
        settings.apply();
        var key = new OwnKey(Settings.read(ConfigProvider.getConfig()).signIn().keyFile());
        spec.commandLine().getOut().println(key.issue(person, roles, valid));
        return 0;
    }
}
