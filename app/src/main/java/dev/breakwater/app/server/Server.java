package dev.breakwater.app.server;

import dev.breakwater.app.access.Tokens;
import dev.breakwater.app.settings.Settings;
import dev.breakwater.app.support.CannotRun;
import dev.breakwater.clients.http.Route;
import dev.breakwater.clients.http.Trust;
import io.helidon.config.mp.MpConfigSources;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.logging.Logger;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.ConfigProvider;
import org.eclipse.microprofile.config.spi.ConfigProviderResolver;

/** The running Helidon server. */
public final class Server implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Server.class.getName());

    private final io.helidon.microprofile.server.Server helidon;
    private final Settings settings;

    private Server(io.helidon.microprofile.server.Server helidon, Settings settings) {
        this.helidon = helidon;
        this.settings = settings;
    }

    /** Checks the settings, starts the server, and returns when it listens. */
    public static Server start() {
        Settings settings = Settings.read(ConfigProvider.getConfig());
        settings.cluster().requireBothOrNeither();
        Route.install(settings.network().proxies());
        Trust.install(settings.network().trusted());
        Tokens.requireWayToSignIn(settings.signIn());
        requireFreePort(settings);
        Config config = withOverrides(settings);
        try {
            var server = new Server(
                    io.helidon.microprofile.server.Server.builder()
                            .config(config)
                            .host(settings.host())
                            .port(settings.port())
                            .build()
                            .start(),
                    settings);
            if (server.helidon.port() <= 0) {
                throw portInUse(settings);
            }
            LOG.info(() -> "Breakwater is listening on " + server.url()
                    + (settings.policy().sandbox() ? ", with sandbox sources" : "")
                    + (settings.signIn().isRequired() ? ", behind sign-in" : ""));
            return server;
        } catch (RuntimeException failure) {
            for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
                if (cause instanceof CannotRun known) {
                    throw known;
                }
            }
            throw failure;
        }
    }

    public URI url() {
        return settings.url(helidon.port());
    }

    @Override
    public void close() {
        helidon.stop();
    }

    /** Helidon only logs a failure to bind, and runs on with no socket. */
    private static void requireFreePort(Settings settings) {
        try {
            new ServerSocket(settings.port(), 1, InetAddress.getByName(settings.host())).close();
        } catch (IOException taken) {
            throw portInUse(settings);
        }
    }

    private static CannotRun portInUse(Settings settings) {
        return new CannotRun(
                "Port %d is in use, or not allowed. Choose another with SERVER_PORT.".formatted(settings.port()));
    }

    /** Rest Client and Fault Tolerance read their own keys, so each source's settings are restated in those. */
    private static Config withOverrides(Settings settings) {
        Map<String, String> overrides = new HashMap<>(Map.of("config_ordinal", "1000"));
        settings.services().forEach(service -> overrides.putAll(service.asOverrides()));
        ConfigProviderResolver resolver = ConfigProviderResolver.instance();
        Config config = resolver.getBuilder()
                .addDefaultSources()
                .addDiscoveredSources()
                .addDiscoveredConverters()
                .withSources(MpConfigSources.create(overrides))
                .build();
        resolver.registerConfig(config, Thread.currentThread().getContextClassLoader());
        return config;
    }
}
