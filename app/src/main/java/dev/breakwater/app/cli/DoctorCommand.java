package dev.breakwater.app.cli;

import static java.util.Objects.requireNonNullElse;

import dev.breakwater.app.access.Tokens;
import dev.breakwater.app.settings.ClusterSettings;
import dev.breakwater.app.settings.NetworkSettings;
import dev.breakwater.app.settings.Settings;
import dev.breakwater.app.settings.SignIn;
import dev.breakwater.app.sources.SourceTrials;
import dev.breakwater.app.support.CannotRun;
import dev.breakwater.app.support.Json;
import dev.breakwater.clients.Services;
import dev.breakwater.clients.guard.ServiceSettings;
import dev.breakwater.clients.http.NetworkFault;
import dev.breakwater.clients.http.Proxies;
import dev.breakwater.clients.http.ProxyServer;
import dev.breakwater.clients.lists.OfficialList;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.ConfigProvider;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Checks the settings, and on request the sources behind them. It prints no key. */
@Command(
        name = "doctor",
        description = "Checks the settings and, with --call, each enabled source.",
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {"0:nothing is wrong", "1:something is wrong, or a call could not confirm its source"})
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
public final class DoctorCommand implements Callable<Integer> {
    private enum Mark {
        OK,
        OFF,
        NOTE,
        WRONG,
        UNSURE
    }

    @Option(names = "--call", description = "Asks each enabled source one question. Paid sources bill it.")
    boolean call;

    @Mixin
    SettingOptions options;

    @Spec
    CommandLine.Model.CommandSpec spec;

    private final Set<Mark> given = EnumSet.noneOf(Mark.class);

    @Override
    public Integer call() throws InterruptedException {
        options.apply();
        Settings settings = Settings.read(ConfigProvider.getConfig());
        say(
                Mark.OK,
                "settings",
                "Each is known and well formed." + (settings.sandbox() == null ? "" : " The sources are a sandbox's."));
        checkFolder(settings.data().toAbsolutePath());
        checkAccess(settings);
        checkCluster(settings.cluster());
        describe(settings.network());
        settings.services()
                .forEach(source -> describe(source, settings.network().proxies()));
        settings.lists().urls().forEach(this::checkListFile);
        if (call && !given.contains(Mark.WRONG)) {
            callSources(settings.sandbox() != null);
        } else {
            spec.commandLine()
                    .getOut()
                    .println(
                            call
                                    ? "\nNo source was called. Mend what is wrong first."
                                    : "\nNo source was called. --call asks each one question.");
        }
        return given.contains(Mark.WRONG) || given.contains(Mark.UNSURE) ? 1 : 0;
    }

    private void checkFolder(Path data) {
        Path nearest = Stream.iterate(data, Objects::nonNull, Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElse(data);
        if (Files.isDirectory(nearest) && Files.isWritable(nearest)) {
            say(
                    Mark.OK,
                    "data",
                    "%s, with %d MB free.".formatted(data, nearest.toFile().getUsableSpace() >> 20));
        } else {
            say(Mark.WRONG, "data", data + " (breakwater.data) cannot be written.");
        }
    }

    private void checkAccess(Settings settings) {
        SignIn signIn = settings.signIn();
        try {
            Tokens.requireWayToSignIn(signIn);
            new Tokens(signIn);
            say(
                    Mark.OK,
                    "access",
                    settings.url(settings.port())
                            + (signIn.isRequired() ? ", behind sign-in." : ", for this machine only."));
        } catch (CannotRun wrong) {
            say(Mark.WRONG, "access", String.valueOf(wrong.getMessage()));
        }
    }

    private void checkCluster(ClusterSettings cluster) {
        try {
            cluster.requireBothOrNeither();
            if (cluster.database() != null) {
                say(
                        Mark.NOTE,
                        "cluster",
                        "PostgreSQL at %s, and Temporal at %s. Neither was tried."
                                .formatted(cluster.database(), cluster.temporal()));
            }
        } catch (CannotRun wrong) {
            say(Mark.WRONG, "cluster", String.valueOf(wrong.getMessage()));
        }
    }

    private void describe(NetworkSettings network) {
        for (ProxyServer proxy : network.proxies().all()) {
            say(Mark.NOTE, "proxy", "At %s%s.".formatted(proxy, proxy.user() == null ? "" : ", with a password"));
        }
        if (!network.trusted().isEmpty()) {
            say(
                    Mark.OK,
                    "trust",
                    "Certificates beside the JDK's: %d."
                            .formatted(network.trusted().size()));
        }
    }

    private void describe(ServiceSettings source, Proxies proxies) {
        String way = source.service().equals(Services.WEBHOOK)
                ? ""
                : proxies.to(source.url()).map(NetworkFault::through).orElse("");
        String id = source.service().id();
        // A webhook's address may hold a secret, so only hosts are shown.
        String host = requireNonNullElse(source.url().getHost(), "their publishers");
        source.notConfigured()
                .ifPresentOrElse(
                        why -> say(Mark.OFF, id, "Not called: " + why + "."),
                        () -> say(
                                Mark.OK,
                                id,
                                "At %s%s%s.".formatted(host, source.key() == null ? "" : ", with a key", way)));
    }

    private void checkListFile(OfficialList list, URI url) {
        if (url.getScheme().equals("file") && !Files.isReadable(Path.of(url))) {
            say(Mark.WRONG, "lists-" + list.id(), Path.of(url) + " cannot be read.");
        }
    }

    private void callSources(boolean sandbox) throws InterruptedException {
        try (var server = new ServerConnection(spec.commandLine().getErr())) {
            spec.commandLine()
                    .getOut()
                    .println("\nCalls, made by the server with the settings that it was started with:");
            for (var trial : Json.read(server.post("/api/sources/trials", Map.of()), SourceTrials.Trial[].class)) {
                judge(trial, sandbox);
            }
        }
    }

    private void judge(SourceTrials.Trial trial, boolean sandbox) {
        String id = trial.source();
        String cause = trial.cause() == null ? "" : " (" + trial.cause() + ")";
        boolean isList = id.startsWith("lists-");
        String setting = isList ? "breakwater.lists." + id.substring("lists-".length()) : "breakwater.sources." + id;
        if (NetworkFault.namesProxy(cause)) {
            say(
                    Mark.WRONG,
                    id,
                    "It is not reached%s. Check breakwater.proxy or HTTPS_PROXY, NO_PROXY, and what the proxy allows."
                            .formatted(cause));
            return;
        } else if (NetworkFault.namesCertificate(cause)) {
            say(
                    Mark.WRONG,
                    id,
                    "It is not trusted%s. Check %s.url, and that breakwater.trust holds its authority, or that of a proxy which inspects TLS."
                            .formatted(cause, setting));
            return;
        }
        switch (trial.outcome()) {
            case ANSWERED -> say(Mark.OK, id, "It answers, lets us in, and its reply has the right shape.");
            // The doctor asks for a real company, which the sandbox does not have.
            case NOT_FOUND ->
                say(
                        sandbox ? Mark.OK : Mark.UNSURE,
                        id,
                        "It answers and lets us in, but had no record to show its reply's shape.");
            case CREDENTIALS ->
                say(
                        Mark.WRONG,
                        id,
                        "The address answers, and the key is refused%s. Check %s.key and the account."
                                .formatted(cause, setting));
            case BAD_REPLY ->
                say(
                        Mark.WRONG,
                        id,
                        "The reply's shape is wrong%s. Check %s.url; if that is right, the service has changed."
                                .formatted(cause, setting));
            case REFUSED -> say(Mark.WRONG, id, "The request is refused%s. Check %s.url.".formatted(cause, setting));
            case UNAVAILABLE, TIMED_OUT ->
                say(
                        Mark.WRONG,
                        id,
                        "%s%s. Check %s.url."
                                .formatted(
                                        isList
                                                ? "It has no current edition"
                                                : "The address is wrong, or the service is down",
                                        cause,
                                        setting));
            case THROTTLED, PENDING, NOT_CONFIGURED ->
                say(Mark.UNSURE, id, "No answer for now%s. Try again later.".formatted(cause));
            case BREAKER_OPEN -> say(Mark.UNSURE, id, "Not called: its breaker is open or held.");
        }
    }

    private void say(Mark mark, String about, String text) {
        given.add(mark);
        spec.commandLine().getOut().println(ReportText.printable("%-7s%-16s%s".formatted(mark, about, text)));
    }
}
