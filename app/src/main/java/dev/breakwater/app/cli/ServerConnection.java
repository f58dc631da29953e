package dev.breakwater.app.cli;

import dev.breakwater.app.CannotRun;
import dev.breakwater.app.Json;
import dev.breakwater.app.Server;
import dev.breakwater.app.ops.Logs;
import dev.breakwater.app.ops.ServerHealth;
import dev.breakwater.app.settings.Settings;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import org.eclipse.microprofile.config.ConfigProvider;
import org.jspecify.annotations.Nullable;

/** A command's way to the server: the one that is running, or else one of its own that ends with the command. */
final class ServerConnection implements AutoCloseable {
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final Duration patience;
    private final URI url;
    private final @Nullable Server own;

    ServerConnection(PrintWriter notices) {
        Settings settings = Settings.read(ConfigProvider.getConfig());
        patience = settings.policy().timeLimit().plusSeconds(30);
        URI configured = settings.url(settings.port());
        own = isBreakwater(configured) ? null : startOwn(configured, notices);
        url = own == null ? configured : own.url();
    }

    HttpResponse<byte[]> post(String path, Object body) throws InterruptedException {
        return send(
                HttpRequest.newBuilder(url.resolve(path))
                        .timeout(patience)
                        .header("Content-Type", "application/json")
                        .POST(HttpRequest.BodyPublishers.ofByteArray(Json.write(body))),
                HttpResponse.BodyHandlers.ofByteArray());
    }

    HttpResponse<Path> download(String path, Path file) throws InterruptedException {
        return send(
                HttpRequest.newBuilder(url.resolve(path)).POST(HttpRequest.BodyPublishers.noBody()),
                HttpResponse.BodyHandlers.ofFile(file));
    }

    private <T> HttpResponse<T> send(HttpRequest.Builder request, HttpResponse.BodyHandler<T> body)
            throws InterruptedException {
        try {
            return http.send(request.build(), body);
        } catch (IOException lost) {
            throw new CannotRun("The exchange with the server at %s failed: %s".formatted(url, lost), lost);
        }
    }

    @Override
    public void close() {
        http.close();
        if (own != null) {
            own.close();
        }
    }

    /** Some other program on the port must not be sent a company's details. */
    private boolean isBreakwater(URI candidate) {
        var live = HttpRequest.newBuilder(candidate.resolve("/health/live"))
                .timeout(Duration.ofSeconds(5))
                .build();
        return http.sendAsync(live, HttpResponse.BodyHandlers.ofString())
                .thenApply(reply -> reply.body().contains('"' + ServerHealth.NAME + '"'))
                .exceptionally(nobody -> false)
                .join();
    }

    private static Server startOwn(URI configured, PrintWriter notices) {
        notices.println("No server answers at " + configured + ", so this command starts its own.");
        Logs.keepOnlyErrors();
        System.setProperty("server.port", "0");
        return Server.start();
    }
}
